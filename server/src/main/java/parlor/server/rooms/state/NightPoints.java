package parlor.server.rooms.state;

import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.server.rooms.journal.RoomEvent.NightScored.Award;

import java.util.ArrayList;
import java.util.List;

/**
 * What a match is worth on the night's scoreboard. Only places count, so games with different
 * scores compare, and every match pays five on average, so a bigger field is worth no more.
 */
public final class NightPoints {
    public static final int FIRST_PLACE = 10;

    /** For waiting in the queue: the average, so that taking turns neither helps nor harms. */
    static final int SITTING_OUT = FIRST_PLACE / 2;

    /** With nobody to beat, less is at stake. */
    private static final int WON_TOGETHER = 7;

    private static final int LOST_TOGETHER = FIRST_PLACE - WON_TOGETHER;

    private NightPoints() {}

    /**
     * For those who saw a match through, and those waiting. None for a game alone, or one in which
     * nothing was played.
     */
    public static List<Award> awards(Match match, Seating seating, SeatQueue queue) {
        Result result = match.result().orElseThrow();
        var awards = new ArrayList<Award>();
        if (result.standings().size() < 2 || !result.played()) {
            return awards;
        }
        for (Standing standing : result.standings()) {
            String user = seating.playerAt(standing.seat());
            if (user != null) {
                awards.add(new Award(user, of(result, standing.seat()), true, standing.won()));
            }
        }
        queue.waiting().stream()
                .filter(user -> match.seatKnownTo(user) == null)
                .forEach(user -> awards.add(new Award(user, SITTING_OUT, false, false)));
        return awards;
    }

    /** Each side gets its share of ten for every rival that it beat, and half of that for a tie. */
    public static int of(Result result, int seat) {
        int rivals = result.sides().size() - 1;
        if (rivals == 0) {
            return result.standings().stream().anyMatch(Standing::won)
                    ? WON_TOGETHER
                    : LOST_TOGETHER;
        }
        int lead = result.sides().stream()
                .mapToInt(other -> Integer.compare(other.place(), result.placeOf(seat)))
                .sum();
        return Math.round(FIRST_PLACE * (rivals + lead) / (2f * rivals));
    }
}
