package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.rooms.Surroundings;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.state.RoomState;
import parlor.server.storage.Database;
import parlor.server.tables.TableLeases;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.Objects;

/** Tells the database of a room that strangers may find, for as long as somebody is at it. */
public final class Advertiser {
    private static final Logger LOG = LoggerFactory.getLogger(Advertiser.class);
    private static final Duration RENEW_EVERY = TableLeases.LEASE.dividedBy(3);

    private final StoredRoom room;
    private final RoomState state;
    private final Viewers viewers;
    private final SeatAssigner seatAssigner;
    private final Outbox outbox;
    private final Surroundings world;
    private final Alarm renewal;
    private @Nullable Advert stored;

    /** The database may hold something else, such as what an earlier owner left. */
    private boolean inDoubt;

    public Advertiser(
            StoredRoom room,
            RoomState state,
            Viewers viewers,
            SeatAssigner seatAssigner,
            Outbox outbox,
            Surroundings world,
            Alarm renewal) {
        this.room = room;
        this.state = state;
        this.viewers = viewers;
        this.seatAssigner = seatAssigner;
        this.outbox = outbox;
        this.world = world;
        this.renewal = renewal;
        this.inDoubt = state.isListed() || state.isQuick();
    }

    public void review(@Nullable QuickTable quick) {
        Advert advert = quick != null ? quick.advert() : listing();
        if (inDoubt || !Objects.equals(advert, stored)) {
            inDoubt = false;
            stored = advert;
            outbox.advertise(advert);
        }
        if (advert == null) {
            renewal.cancel();
        } else if (!renewal.isSet()) {
            renewal.set(
                    RENEW_EVERY.toMillis(),
                    () -> world.sql()
                            .run(
                                    () -> world.board().renew(room.id(), room.epoch()),
                                    Advertiser::report));
        }
    }

    /** Writes the advert again, as the matchmaker has acted on one that was not true. */
    public void repeat() {
        inDoubt = true;
    }

    private @Nullable Advert listing() {
        if (!state.isListed() || state.settings().passwordHash() != null) {
            return null;
        }
        String host = state.seating().host();
        boolean attended = (host != null && viewers.isOnline(host))
                || state.seating().players().values().stream().anyMatch(viewers::isOnline);
        return attended
                ? new Advert(
                        Advert.Kind.LISTED,
                        host,
                        0,
                        seatAssigner.seatsForNewcomers(),
                        state.settings().options())
                : null;
    }

    /** For work that is soon tried again. */
    static void report(RuntimeException failure) {
        if (!Database.isOutage(failure)) {
            LOG.warn("Cannot keep an open table up to date", failure);
        }
    }
}
