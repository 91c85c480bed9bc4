package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The answer to {@code GET /api/server}: which ways in the host has left open.
 *
 * @param registrationOpen whether anyone may register
 * @param guestsOpen whether anyone may become a guest
 * @param mail true if the server sends mail, and otherwise absent
 */
public record ServerInfo(
        boolean registrationOpen,
        boolean guestsOpen,
        @Nullable Boolean mail) {}
