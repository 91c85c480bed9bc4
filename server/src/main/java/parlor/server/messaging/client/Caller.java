package parlor.server.messaging.client;

import com.fasterxml.jackson.annotation.JsonInclude;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * Who sent a message, and where to answer.
 *
 * @param address the client's IP address, or the /64 of an IPv6 one, for rate limits
 * @param tv whether the connection is a TV, which is sent only what is public
 * @param fromConsole whether it is a TV of an administrator who watches from the console
 * @param patches whether it asked for patches in place of views
 * @param hidden whether its page has said that nobody can see it
 * @param baseUrl the start of the links shown to this connection and no other; null from a node of
 *     an earlier release
 */
public record Caller(
        ConnectionId connection,
        User user,
        String address,
        Blocks blocks,
        boolean tv,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean fromConsole,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean patches,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean hidden,
        @Nullable String baseUrl) {
    /** The same connection, after a change of name or of blocks. */
    public Caller with(User newUser, Blocks newBlocks) {
        return new Caller(
                connection, newUser, address, newBlocks, tv, fromConsole, patches, hidden, baseUrl);
    }

    public Caller withHidden(boolean nowHidden) {
        return new Caller(
                connection, user, address, blocks, tv, fromConsole, patches, nowHidden, baseUrl);
    }
}
