package parlor.server.rooms.policy;

import parlor.protocol.User;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.RoomStatus;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;

import java.util.List;
import java.util.function.Predicate;

/** The people seated at a quick table, by whether they are here and want its next match. */
final class QuickPlayers {
    private final RoomState state;
    private final Seating seating;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final SeatAssigner seatAssigner;
    private final Membership membership;

    QuickPlayers(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            SeatAssigner seatAssigner,
            Membership membership) {
        this.state = state;
        this.seating = state.seating();
        this.recorder = recorder;
        this.viewers = viewers;
        this.seatAssigner = seatAssigner;
        this.membership = membership;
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
        return seating.members().stream()
                .map(User::id)
                .filter(user -> seating.seatOf(user) != null)
                .filter(test)
                .toList();
    }

    /** Between matches, a seat is kept for someone absent only while nobody else needs it. */
    int freeSeats() {
        return state.isPlaying()
                ? seatAssigner.seatsForNewcomers()
                : seating.freeSeats().size() + absent().size();
    }

    /** The table may have filled, started or ended since the matchmaker chose it. */
    boolean canSeat(Caller caller) {
        String user = caller.user().id();
        if (seating.seatOf(user) != null) {
            return true;
        }
        boolean resting = state.status() == RoomStatus.FINISHED && state.ready().isEmpty();
        return !resting
                && freeSeats() > 0
                && seating.players().values().stream().noneMatch(caller.blocks()::separateFrom);
    }

    void seat(Caller caller) {
        String user = caller.user().id();
        if (seating.seatOf(user) == null && seatAssigner.findFor(user).isEmpty()) {
            release(absent().get(0), CloseReason.AWAY);
        }
        membership.admit(caller);
        markReady(user);
    }

    /** Says whether that was news. */
    boolean markReady(String user) {
        boolean news = !state.isPlaying() && !state.ready().contains(user);
        if (news) {
            recorder.record(new RoomEvent.Readied(user));
        }
        return news;
    }

    /** Frees a seat, unless its match has begun meanwhile. */
    void release(String user, CloseReason reason) {
        if (!state.isPlaying() && seating.seatOf(user) != null) {
            membership.showOut(user, reason);
        }
    }

    /** Parts two waiters who have a block between them: the later to come looks elsewhere. */
    void honourBlocks(Caller caller) {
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
