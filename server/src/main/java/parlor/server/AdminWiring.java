package parlor.server;

import org.jdbi.v3.core.Jdbi;

import parlor.server.accounts.AddressHolds;
import parlor.server.accounts.Revocations;
import parlor.server.admin.AdminRouter;
import parlor.server.admin.AuditFollower;
import parlor.server.admin.AuditLog;
import parlor.server.admin.OverviewRoutes;
import parlor.server.admin.PackAdmin;
import parlor.server.admin.PeopleAdmin;
import parlor.server.admin.PeopleRoutes;
import parlor.server.admin.ReportAdmin;
import parlor.server.admin.SettingsAdmin;
import parlor.server.admin.TableAdmin;
import parlor.server.community.CommunityLoader;
import parlor.server.history.PastGames;
import parlor.server.http.Addresses;
import parlor.server.http.Router;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.overview.OverviewReader;
import parlor.server.overview.Sampler;
import parlor.server.packs.UploadedPacks;
import parlor.server.reports.EvidenceGatherer;
import parlor.server.reports.ReportReader;
import parlor.server.reports.ReportRoutes;
import parlor.server.reports.Reports;
import parlor.server.time.TimeSource;
import parlor.server.websocket.WatchRights;

import java.time.Duration;
import java.util.List;

/**
 * Connects reports, the console, and following what administrators do on any node or from the
 * command line.
 */
final class AdminWiring {
    /** How soon after its end a ban is lifted. */
    private static final Duration LIFT_INTERVAL = Duration.ofSeconds(10);

    private final Storage storage;
    private final Messaging messaging;
    private final TimeSource time;
    private final PeopleWiring people;
    private final PeopleAdmin peopleAdmin;
    private final Reports reports;
    private final CommunityLoader loader;
    private final AuditFollower follower;
    private final Sampler sampler;

    AdminWiring(
            Storage storage,
            Messaging messaging,
            TimeSource time,
            PeopleWiring people,
            Revocations revocations,
            LoadMonitor load) {
        this.storage = storage;
        this.messaging = messaging;

        this.time = time;
        this.people = people;
        Jdbi jdbi = storage.jdbi();
        peopleAdmin = new PeopleAdmin(jdbi, time);
        reports = new Reports(jdbi, messaging.users(), time);
        loader = new CommunityLoader(jdbi, storage.community(), messaging.connections());
        loader.run();
        follower = new AuditFollower(
                jdbi,
                revocations,
                messaging.connections(),
                messaging.rooms(),
                people.notifier,
                messaging.localUsers()::refreshAll);
        sampler = new Sampler(
                jdbi,
                new Sampler.Gauges(
                        messaging.node() == null ? "" : messaging.node().address(),
                        messaging.localUsers()::count,
                        messaging.connections()::count,
                        messaging.localRooms()::count,
                        messaging.connections().moveMicros(),
                        people.notices.mails,
                        people.notices.pushes,
                        load::whyFull),
                time);
    }

    /** Acts on whatever administrators have done since it last ran. It blocks. */
    void catchUp() {
        loader.run();
        follower.run();
    }

    void schedule(Housekeeping housekeeping) {
        housekeeping.everyMinute(List.of(sampler::store), () -> true);
        housekeeping.everyMinute(
                List.of(
                        () -> reports.forgetOld(storage.uptime()),
                        () -> new AddressHolds(storage.jdbi(), time).forgetOld(storage.uptime())),
                messaging::isHousekeeper);
        housekeeping.repeat(LIFT_INTERVAL, peopleAdmin::liftEnded, messaging::isHousekeeper);
    }

    /** Gives what decides who may watch a table from the console. */
    WatchRights addTo(
            Router router,
            Router.Gate counted,
            Settings settings,
            Pools pools,
            RateLimits limits,
            RoomEvidence evidence,
            PastGames pastGames,
            Addresses addresses) {
        Jdbi jdbi = storage.jdbi();
        var audit = new AuditLog(jdbi, time);
        var packs = new UploadedPacks(jdbi, storage.packs());
        new ReportRoutes(
                        new EvidenceGatherer(
                                peopleAdmin.members(), evidence, pastGames, packs, jdbi),
                        reports,
                        people.accounts,
                        limits)
                .addTo(router, counted, pools.sql());

        var console = new AdminRouter(
                router,
                jdbi,
                people.accounts,
                people.settings,
                pools.sql(),
                pools.hashing(),
                this::catchUp);
        var setup = new OverviewReader.Setup(
                settings.cluster() != null,
                settings.mail() != null,
                settings.publicUrl() != null,
                settings.rateLimits());
        new OverviewRoutes(new OverviewReader(jdbi, sampler, storage.disk(), setup, time), reports)
                .addTo(console);
        new ReportAdmin(reports, new ReportReader(jdbi, peopleAdmin.members(), evidence), audit)
                .addTo(console);
        new PeopleRoutes(peopleAdmin, audit, messaging.users(), addresses).addTo(console);
        var tables =
                new TableAdmin(jdbi, storage.games(), evidence, audit, limits, storage.community());
        tables.addTo(console);
        new PackAdmin(packs, storage.games(), audit, messaging.users()).addTo(console);
        new SettingsAdmin(storage.community(), storage.games(), audit, addresses).addTo(console);
        return tables;
    }
}
