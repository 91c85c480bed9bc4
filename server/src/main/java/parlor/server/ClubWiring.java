package parlor.server;

import org.jdbi.v3.core.Jdbi;

import parlor.server.clubs.ClubNights;
import parlor.server.clubs.ClubNotices;
import parlor.server.clubs.ClubPages;
import parlor.server.clubs.ClubPresence;
import parlor.server.clubs.ClubRoutes;
import parlor.server.clubs.ClubSharing;
import parlor.server.clubs.Clubs;
import parlor.server.clubs.Seasons;
import parlor.server.community.Community;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Router;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.room.RoomStore;
import parlor.server.time.TimeSource;
import parlor.server.tournaments.results.PastTournaments;

import java.util.List;

/** Connects clubs, their nights and their seasons. */
final class ClubWiring {
    final ClubPages pages;

    private final Storage storage;
    private final Messaging messaging;
    private final RateLimits limits;
    private final TimeSource time;
    private final Clubs clubs;
    private final ClubNights nights;
    private final ClubPresence presence;
    private final ClubSharing sharing;

    ClubWiring(
            Storage storage,
            Messaging messaging,
            RoomStore rooms,
            RateLimits limits,
            TimeSource time) {
        this.storage = storage;
        this.messaging = messaging;
        this.limits = limits;
        this.time = time;
        Jdbi jdbi = storage.jdbi();
        var notices = new ClubNotices(time);
        clubs = new Clubs(jdbi, storage.community(), notices, time);
        nights = new ClubNights(jdbi, storage.games(), rooms, notices, limits, time);
        presence = new ClubPresence(jdbi, messaging.connections(), time);
        sharing = new ClubSharing(storage.games(), rooms, storage.community());
        pages = new ClubPages(jdbi, rooms, presence, time);
    }

    void schedule(Housekeeping housekeeping) {
        housekeeping.everyMinute(
                List.of(nights::attendToAll, clubs::forgetEmpty), messaging::isHousekeeper);
        if (messaging.node() != null) {
            housekeeping.repeat(ClubPresence.INTERVAL, presence::record, () -> true);
        }
    }

    void addTo(Router router, Authenticator authenticator, Addresses addresses, WorkerPool sql) {
        Community community = storage.community();
        new ClubRoutes(
                        clubs,
                        pages,
                        sharing,
                        nights,
                        new Seasons(
                                new PastTournaments(storage.jdbi(), community), community, time),
                        authenticator,
                        addresses,
                        limits)
                .addTo(router, sql);
    }
}
