package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.Alarm;
import parlor.server.tournaments.TableOrders;
import parlor.server.tournaments.TableReport;

import java.time.Duration;
import java.util.List;
import java.util.UUID;

/**
 * A table of an event. It has no host: it starts by itself, seats whom its tournament says, and
 * reports how it stands once that is stored.
 */
final class TournamentTable implements TablePolicy {
    /** Orders come more than twice as often, so one that is lost does not pause the table. */
    private static final Duration AWAITED_FOR =
            TableLinks.INTERVAL.multipliedBy(5).dividedBy(2);

    private final UUID id;
    private final RoomState state;
    private final TableMatch match;
    private final TableResults results;
    private final Outbox outbox;
    private final RoomSender rooms;
    private final Alarm awaited;
    private @Nullable TableReport reported;

    TournamentTable(
            UUID id,
            RoomState state,
            TableMatch match,
            Outbox outbox,
            RoomSender rooms,
            Alarm awaited) {
        this.id = id;
        this.state = state;
        this.match = match;
        this.results = new TableResults(state);
        this.outbox = outbox;
        this.rooms = rooms;
        this.awaited = awaited;
    }

    @Override
    public void obey(TableOrders orders) {
        if (!orders.table().equals(id)) {
            return;
        }
        reported = null;
        if (orders.attended()) {
            // The task is empty, since any alarm makes the room look again whether it is paused.
            awaited.set(AWAITED_FOR.toMillis(), () -> {});
        } else {
            awaited.cancel();
        }
        match.obey(orders);
    }

    @Override
    public boolean isAwaited() {
        return awaited.isSet();
    }

    @Override
    public void review(boolean running) {
        match.review(running);
        report();
    }

    @Override
    public void afterMove() {
        report();
    }

    @Override
    public void close() {
        match.settle(results.ofMatch());
        report();
    }

    private void report() {
        TableReport now = results.report(id);
        if (!now.equals(reported)) {
            reported = now;
            String event = requireNonNull(state.duty()).event();
            outbox.afterCommit(() -> rooms.send(event, new RoomCommand.Report(now)));
        }
    }

    private static Refusal runByItsEvent() {
        return new Refusal(
                "event_table",
                "This table is part of an event, which chooses its seats and starts it.");
    }

    @Override
    public void sit(String user, @Nullable Integer seat) {
        throw runByItsEvent();
    }

    @Override
    public void start(Caller caller) {
        throw runByItsEvent();
    }

    @Override
    public void requireQueue() {
        throw runByItsEvent();
    }

    @Override
    public void requireHost(String user) {
        throw new Refusal("not_host", "A table of an event has no host, so nobody can do that.");
    }

    @Override
    public List<String> nextPlayers() {
        return List.of();
    }

    @Override
    public @Nullable Advert advert() {
        return null;
    }
}
