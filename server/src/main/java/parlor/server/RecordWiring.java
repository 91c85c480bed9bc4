package parlor.server;

import org.jdbi.v3.core.Jdbi;

import parlor.server.clubs.ClubPages;
import parlor.server.community.StrangerNames;
import parlor.server.concurrent.WorkerPool;
import parlor.server.history.HistoryRoutes;
import parlor.server.history.PastGames;
import parlor.server.http.Router;
import parlor.server.limits.RateLimits;
import parlor.server.memes.PictureRoutes;
import parlor.server.packs.OwnPacks;
import parlor.server.packs.PackExport;
import parlor.server.packs.PackRoutes;
import parlor.server.review.ReviewQueue;
import parlor.server.review.ReviewRepository;
import parlor.server.review.ReviewRoutes;
import parlor.server.settings.AccountExport;
import parlor.server.settings.NoticeExport;
import parlor.server.settings.SettingsRoutes;
import parlor.server.standings.Leaderboards;
import parlor.server.standings.Profiles;
import parlor.server.standings.StandingRoutes;
import parlor.server.time.TimeSource;
import parlor.server.tournaments.results.PastTournaments;
import parlor.server.tournaments.results.TournamentRoutes;

import java.util.List;

/**
 * Connects what is kept about people: history, reviews, leaderboards, packs, and the settings that
 * export or delete it.
 */
record RecordWiring(
        Storage storage,
        Messaging messaging,
        Pools pools,
        RateLimits limits,
        TimeSource time,
        PeopleWiring people,
        ClubPages clubs) {
    List<Runnable> chores() {
        return List.of(
                () -> new Leaderboards(storage.jdbi(), time).forgetOldWeeks(storage.uptime()));
    }

    PastGames pastGames() {
        return new PastGames(
                storage.jdbi(),
                storage.games(),
                storage.records(),
                new StrangerNames(storage.community(), people.contacts::friendsOf));
    }

    void addTo(Router router, Router.Gate counted) {
        Jdbi jdbi = storage.jdbi();
        WorkerPool sql = pools.sql();
        PastGames pastGames = pastGames();
        var profiles = new Profiles(jdbi, storage.games());
        var reviews = new ReviewQueue(
                new ReviewRepository(jdbi), pools.search(), sql, messaging.node() != null);
        new HistoryRoutes(pastGames, storage.games(), people.accounts).addTo(router, counted, sql);
        var pastEvents = new PastTournaments(jdbi, storage.community());
        new TournamentRoutes(pastEvents, people.accounts).addTo(router, counted, sql);
        new ReviewRoutes(reviews, pastGames, people.accounts, limits).addTo(router, counted, sql);
        new StandingRoutes(
                        new Leaderboards(jdbi, time),
                        profiles,
                        storage.games(),
                        people.accounts,
                        storage.community(),
                        people.contacts::friendsOf)
                .addTo(router, counted, sql);
        var ownPacks = new OwnPacks(jdbi);
        new PackRoutes(storage.packs(), ownPacks, people.accounts, storage.community(), limits)
                .addTo(router, sql, pools.uploads());
        new PictureRoutes(jdbi, ownPacks::photoFile).addTo(router, sql);
        new SettingsRoutes(
                        people.settings,
                        people.notifier,
                        new AccountExport(
                                people.contacts,
                                profiles,
                                pastGames,
                                pastEvents,
                                clubs,
                                new NoticeExport(
                                        people.notices.inbox,
                                        people.notices.preferences,
                                        people.notices.subscriptions),
                                new PackExport(jdbi),
                                limits),
                        people.deletion,
                        people.notices.mailRequests,
                        people.accounts)
                .addTo(router, counted, sql, pools.hashing());
    }
}
