package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.setup.TableQueries;
import parlor.server.rooms.state.RoomState;
import parlor.server.tables.TableLeases;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.Objects;

/** Keeps a room's advert in the database, for as long as strangers may find the room. */
public final class Advertiser {
    private static final Duration RENEW_EVERY = TableLeases.LEASE.dividedBy(3);

    private final StoredRoom room;
    private final Outbox outbox;
    private final TableQueries queries;
    private final Alarm renewal;
    private @Nullable Advert stored;

    /** The database may hold something else, such as what an earlier owner left. */
    private boolean inDoubt;

    public Advertiser(
            StoredRoom room, RoomState state, Outbox outbox, TableQueries queries, Alarm renewal) {
        this.room = room;
        this.outbox = outbox;
        this.queries = queries;
        this.renewal = renewal;
        this.inDoubt = state.isListed() || state.isQuick();
    }

    /** Takes null for a room that strangers may not find. */
    public void review(@Nullable Advert advert) {
        if (inDoubt || !Objects.equals(advert, stored)) {
            inDoubt = false;
            stored = advert;
            outbox.advertise(advert);
        }
        if (advert == null) {
            renewal.cancel();
        } else if (!renewal.isSet()) {
            renewal.set(RENEW_EVERY.toMillis(), () -> queries.renewLease(room));
        }
    }

    /** Has the next review write the advert even if it is the same. */
    public void repeat() {
        inDoubt = true;
    }
}
