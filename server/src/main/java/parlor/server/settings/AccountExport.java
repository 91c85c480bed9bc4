package parlor.server.settings;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Page;
import parlor.protocol.http.PastGame;
import parlor.server.errors.Refusal;
import parlor.server.history.PastGames;
import parlor.server.http.Download;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.notices.Inbox;
import parlor.server.notices.NoticePreferences;
import parlor.server.packs.PackExport;
import parlor.server.push.Subscriptions;
import parlor.server.social.ContactRepository;
import parlor.server.standings.Profiles;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Everything that is kept about one person, as one JSON file that is never in memory whole. */
public record AccountExport(
        ContactRepository contacts,
        Profiles profiles,
        PastGames pastGames,
        Inbox inbox,
        NoticePreferences preferences,
        Subscriptions subscriptions,
        PackExport packs,
        RateLimits limits) {
    private static final int RATINGS_PER_PIECE = 1000;
    private static final int GAMES_PER_PIECE = 10;

    Download.Pieces of(Account account) {
        User me = account.user();
        var moderation = new ModerationExport(inbox.jdbi());
        limits.spend(Rate.EXPORTS, me.id());
        return new PagedJson(
                new Codec(),
                "account",
                account,
                List.of(
                        new PagedJson.Section(
                                "contacts", cursor -> new Page<>(contacts.contacts(me.id()), null)),
                        new PagedJson.Section("notices", cursor -> new Page<>(inbox.all(me), null)),
                        new PagedJson.Section(
                                "noticeSettings",
                                cursor -> new Page<>(List.of(preferences.of(me)), null)),
                        new PagedJson.Section(
                                "devices",
                                cursor -> new Page<>(subscriptions.devices(me, null), null)),
                        new PagedJson.Section(
                                "addresses", cursor -> new Page<>(moderation.addresses(me), null)),
                        new PagedJson.Section(
                                "reports", cursor -> new Page<>(moderation.reports(me), null)),
                        new PagedJson.Section(
                                "moderation", cursor -> new Page<>(moderation.actions(me), null)),
                        new PagedJson.Section("totals", cursor -> new Page<>(totals(me), null)),
                        new PagedJson.Section(
                                "ratings",
                                cursor -> profiles.allRatings(me, cursor, RATINGS_PER_PIECE)),
                        new PagedJson.Section("packs", cursor -> packs.packs(me, cursor)),
                        new PagedJson.Section("photos", cursor -> packs.photos(me, cursor)),
                        new PagedJson.Section("games", cursor -> games(me, cursor))));
    }

    private List<GameStats> totals(User me) {
        return profiles.find(UUID.fromString(me.id()), 0)
                .orElseThrow(Refusal::signedOut)
                .games();
    }

    private Page<Object> games(User me, @Nullable String cursor) {
        Page<PastGame> page =
                pastGames.page(me, new PastGames.Filter(null, null, true, cursor, GAMES_PER_PIECE));
        var games = new ArrayList<Object>();
        for (PastGame game : page.items()) {
            try {
                games.add(pastGames.whole(me, game));
            } catch (Refusal refusal) {
                // A game that was deleted since it was listed is rightly left out.
                if (!refusal.code().equals("game_not_found")) {
                    throw refusal;
                }
            }
        }
        return new Page<>(games, page.next());
    }
}
