package parlor.server.rooms.presence;

import static java.util.Objects.requireNonNull;

import parlor.protocol.server.CloseReason;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.play.DailyTurns;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.state.RoomState;

import java.util.LinkedHashMap;
import java.util.List;

/**
 * What happens when a question's time is up. At a daily table it is held against those who were
 * asked.
 */
public record Lapses(
        RoomState state,
        DailyTurns daily,
        MatchRunner runner,
        Membership membership,
        TableNotices notices) {
    public void timeUp() {
        if (daily.isAbandoned()) {
            // The table is about to expire.
            return;
        }
        List<Integer> late = daily.lapse();
        var isLast = new LinkedHashMap<String, Boolean>();
        for (int seat : late) {
            isLast.put(
                    requireNonNull(state.seating().playerAt(seat)),
                    requireNonNull(state.schedule().turn()).lapsesOf(seat)
                            >= DailyTurns.MOST_LAPSES);
        }
        runner.timeUp();
        isLast.forEach((user, last) -> {
            // If that ended the match, they are told of its end instead.
            if (last || state.isPlaying()) {
                notices.lapsed(user, last);
            }
            if (last) {
                membership.remove(user, CloseReason.AWAY);
            }
        });
    }
}
