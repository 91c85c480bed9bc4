package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

/**
 * The body of a mute or a ban. With neither days nor hours it has no end.
 *
 * @param user an id, a username or an email address
 * @param holdDays for a ban, how long new sign-ups are held from their address
 * @param keepEnd whether it ends when the one that it replaces would have
 */
public record RestrictionForm(
        @Nullable String user,
        @Nullable String reason,
        @Nullable Integer days,
        @Nullable Integer hours,
        @Nullable Integer holdDays,
        @Nullable Boolean keepEnd) {}
