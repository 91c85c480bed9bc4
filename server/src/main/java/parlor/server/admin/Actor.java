package parlor.server.admin;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;

import java.util.UUID;

/**
 * Who does something as an administrator.
 *
 * @param id null for the command line, which may do all that the console may and more
 * @param name their username
 */
public record Actor(@Nullable UUID id, @Nullable String name) {
    public static final Actor COMMAND_LINE = new Actor(null, null);

    /** Throws {@code not_admin} unless the database says just now that they are one. */
    static Actor require(Handle handle, UUID id) {
        return handle.select(
                        "SELECT username FROM account WHERE id = ? AND admin AND banned_at IS NULL",
                        id)
                .mapTo(String.class)
                .findOne()
                .map(name -> new Actor(id, name))
                .orElseThrow(() ->
                        new Refusal("not_admin", "That is only for this server's administrators."));
    }

    /** For what only the console does. */
    UUID account() {
        return requireNonNull(id);
    }
}
