package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * The answer to {@code GET /api/server}: how the server is run. What is absent has its default.
 *
 * @param registrationOpen whether anyone may register
 * @param guestsOpen whether anyone may become a guest
 * @param mail true if the server sends mail
 * @param invitationOnly true if registering takes an invitation link
 * @param uploadsClosed true if players cannot make packs or add to them
 * @param contact how to reach whoever runs it
 * @param houseRules plain text, which may have several lines
 * @param withdrawnGames the ids of games in the catalog that cannot be started
 * @param wordFilter absent for {@code strangers}
 */
public record ServerInfo(
        boolean registrationOpen,
        boolean guestsOpen,
        @Nullable Boolean mail,
        @Nullable Boolean invitationOnly,
        @Nullable Boolean uploadsClosed,
        @Nullable String name,
        @Nullable String contact,
        @Nullable String houseRules,
        @Nullable List<String> withdrawnGames,
        @Nullable FilterScope wordFilter,
        @Nullable Announcement announcement) {}
