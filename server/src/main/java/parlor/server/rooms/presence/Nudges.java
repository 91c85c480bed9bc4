package parlor.server.rooms.presence;

import static java.util.Objects.requireNonNull;

import parlor.protocol.User;
import parlor.protocol.server.Idleness;
import parlor.protocol.server.ServerMessage.RoomNudged;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.state.RoomState;

/** Lets a table remind a player who is connected but not moving, and then go on without them. */
public record Nudges(
        String code,
        RoomState state,
        Viewers viewers,
        Absences absences,
        QuestionClock clock,
        TableNotices notices) {
    public void nudge(Caller caller, User member, int seat) {
        boolean daily = state.schedule().isDaily();
        requireIdle(
                caller,
                seat,
                Idleness.IDLE,
                "Someone can be nudged once the table has waited "
                        + (daily ? "an hour" : "a minute") + " for them.");
        if (clock.idleness(seat) == Idleness.IDLE) {
            clock.nudge(seat);
            notices.nudged(requireNonNull(state.seating().playerAt(seat)), member.id());
        }
        viewers.relay(caller, new RoomNudged(code, seat, member));
    }

    public void skip(Caller caller, int seat) {
        if (state.schedule().isDaily()) {
            throw new Refusal("not_idle", "At a daily table, everyone has their full time.");
        }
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
