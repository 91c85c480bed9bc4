package parlor.server.rooms.policy;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.http.Measure;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.state.RoomState;

import java.util.List;
import java.util.function.Predicate;

/** The people seated at a quick table, by whether they are here and want its next match. */
public record QuickPlayers(
        RoomState state,
        EventRecorder recorder,
        Viewers viewers,
        Outbox outbox,
        SeatAssigner seats,
        Membership membership) {
    List<String> seated() {
        return players(user -> true);
    }

    List<String> present() {
        return players(user -> viewers.isOnline(user) && state.ready().contains(user));
    }

    /** Here since the last match, and yet to ask for another. */
    List<String> undecided() {
        return players(user -> viewers.isOnline(user) && !state.ready().contains(user));
    }

    List<String> absent() {
        return players(user -> !viewers.isOnline(user));
    }

    /** In the order they came. */
    private List<String> players(Predicate<String> test) {
        return state.seating().members().stream()
                .map(User::id)
                .filter(user -> state.seating().seatOf(user) != null)
                .filter(test)
                .toList();
    }

    /** Between matches, a seat is kept for someone absent only while nobody else needs it. */
    int freeSeats() {
        return state.isPlaying()
                ? seats.seatsForNewcomers()
                : state.seating().freeSeats().size() + absent().size();
    }

    /** Seats the sender. If it cannot, it has their message matched again, and says false. */
    boolean admit(Caller caller, QuickJoin join) {
        boolean seated = recorder.hasAccepted(caller, join) || canSeat(caller);
        if (seated) {
            recorder.once(caller, join, () -> seat(caller));
        } else {
            // It is held until the commit, so the matchmaker will see why.
            outbox.send(caller.connection(), new Delivery.Redo(join));
        }
        outbox.store(new Write.CloseTicket(caller.user().id(), join.id(), seated));
        return seated;
    }

    /** A spectator gets whichever seat is free, and a player stays put. */
    void sitAnywhere(String user) {
        if (state.seating().seatOf(user) != null) {
            throw new Refusal(
                    "quick_table", "Seats are drawn at a quick table, and cannot be changed.");
        }
        seats.requireMayReturn(user);
        seats.seat(user, seats.findFor(user).orElseThrow(SeatAssigner::seatTaken));
    }

    void unseatUndecided() {
        undecided().forEach(user -> seats.sit(user, null));
    }

    void releaseAbsent() {
        absent().forEach(user -> release(user, CloseReason.AWAY));
    }

    /**
     * Fixes the seats of a match that is about to start. A rematch keeps them, and begins with a
     * checkpoint.
     */
    void settleSeats() {
        releaseAbsent();
        if (state.status() == RoomStatus.FINISHED) {
            recorder.seal();
            recorder.takeCheckpoint();
        } else if (state.game().spec().measure() == Measure.RATING) {
            // They are drawn only now, so that nobody can pick a partner by coming and going.
            seats.drawSeats();
        }
    }

    /** The table may have filled, started or ended since the matchmaker chose it. */
    private boolean canSeat(Caller caller) {
        String user = caller.user().id();
        if (state.seating().seatOf(user) != null) {
            return true;
        }
        boolean resting = state.status() == RoomStatus.FINISHED && state.ready().isEmpty();
        return !resting
                && freeSeats() > 0
                && state.seating().players().values().stream()
                        .noneMatch(caller.blocks()::separateFrom);
    }

    private void seat(Caller caller) {
        String user = caller.user().id();
        if (state.seating().seatOf(user) == null && seats.findFor(user).isEmpty()) {
            release(absent().get(0), CloseReason.AWAY);
        }
        membership.admit(caller);
        markReady(user);
    }

    /** Returns whether the user was not ready before. */
    boolean markReady(String user) {
        boolean changed = !state.isPlaying() && !state.ready().contains(user);
        if (changed) {
            recorder.record(new RoomEvent.Readied(user));
        }
        return changed;
    }

    /** Frees a seat, unless its match has begun meanwhile. */
    void release(String user, CloseReason reason) {
        if (!state.isPlaying() && state.seating().seatOf(user) != null) {
            membership.remove(user, reason);
        }
    }

    /**
     * Separates two waiting players who have a block between them: the later to come looks
     * elsewhere.
     */
    void separateBlocked(Caller caller) {
        List<String> present = present();
        int own = present.indexOf(caller.user().id());
        for (int i = 0; own >= 0 && i < present.size(); i++) {
            if (caller.blocks().separateFrom(present.get(i))) {
                release(present.get(Math.max(own, i)), CloseReason.REGROUPED);
                return;
            }
        }
    }
}
