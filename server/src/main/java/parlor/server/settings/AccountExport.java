package parlor.server.settings;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Page;
import parlor.protocol.http.PastGame;
import parlor.server.clubs.ClubPages;
import parlor.server.errors.Refusal;
import parlor.server.history.PastGames;
import parlor.server.http.Download;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.packs.PackExport;
import parlor.server.social.ContactRepository;
import parlor.server.standings.Profiles;
import parlor.server.tournaments.results.PastTournaments;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Everything that is kept about one person, as one JSON file that is never in memory whole. */
public record AccountExport(
        ContactRepository contacts,
        Profiles profiles,
        PastGames pastGames,
        PastTournaments pastEvents,
        ClubPages clubs,
        NoticeExport notices,
        PackExport packs,
        RateLimits limits) {
    private static final int RATINGS_PER_PIECE = 1000;
    private static final int GAMES_PER_PIECE = 10;

    Download.Pieces of(Account account) {
        User me = account.user();
        var moderation = new ModerationExport(pastEvents.jdbi());
        limits.spend(Rate.EXPORTS, me.id());
        var sections = new ArrayList<PagedJson.Section>();
        sections.add(new PagedJson.Section(
                "contacts", cursor -> new Page<>(contacts.contacts(me.id()), null)));
        sections.addAll(notices.sections(me));
        sections.addAll(List.of(
                new PagedJson.Section(
                        "addresses", cursor -> new Page<>(moderation.addresses(me), null)),
                new PagedJson.Section(
                        "reports", cursor -> new Page<>(moderation.reports(me), null)),
                new PagedJson.Section(
                        "moderation", cursor -> new Page<>(moderation.actions(me), null)),
                new PagedJson.Section("totals", cursor -> new Page<>(totals(me), null)),
                new PagedJson.Section(
                        "ratings", cursor -> profiles.allRatings(me, cursor, RATINGS_PER_PIECE)),
                new PagedJson.Section("packs", cursor -> packs.packs(me, cursor)),
                new PagedJson.Section("photos", cursor -> packs.photos(me, cursor)),
                new PagedJson.Section("clubs", cursor -> new Page<>(clubs.of(me), null)),
                new PagedJson.Section("events", cursor -> pastEvents.page(me, cursor)),
                new PagedJson.Section("games", cursor -> games(me, cursor))));
        return new PagedJson(new Codec(), "account", account, sections);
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
