package parlor.server.rooms;

import parlor.protocol.User;
import parlor.protocol.server.Idleness;
import parlor.protocol.server.RoomNudged;
import parlor.server.messaging.Caller;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Refusal;

/** Lets a table remind a player who is connected but not moving, and then go on without them. */
final class Nudges {
    private final String code;
    private final RoomState state;
    private final Audience audience;
    private final Absences absences;
    private final QuestionClock clock;

    Nudges(
            String code,
            RoomState state,
            Audience audience,
            Absences absences,
            QuestionClock clock) {
        this.code = code;
        this.state = state;
        this.audience = audience;
        this.absences = absences;
        this.clock = clock;
    }

    void nudge(Caller caller, User member, int seat) {
        requireIdle(
                caller,
                seat,
                Idleness.IDLE,
                "Someone can be nudged once the table has waited a minute for them.");
        clock.nudge(seat);
        audience.relay(caller, new RoomNudged(code, seat, member));
    }

    void skip(Caller caller, int seat) {
        requireIdle(
                caller,
                seat,
                Idleness.UNRESPONSIVE,
                "Nudge them first, and give them a few seconds.");
        absences.skip(seat);
    }

    private void requireIdle(Caller caller, int seat, Idleness atLeast, String otherwise) {
        String player = state.seating().playerAt(state.seating().requireSeat(seat));
        // A block must not let a loser hold up a rated game.
        boolean shielded = player != null
                && caller.blocks().received().contains(player)
                && !state.isPlayingRated();
        Idleness idle = player == null || shielded ? null : clock.idleness(seat);
        if (idle == null || idle.compareTo(atLeast) < 0) {
            throw new Refusal("not_idle", otherwise);
        }
    }
}
