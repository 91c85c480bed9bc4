package parlor.games.tricks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Seats are numbered clockwise. All but {@link #MOST} and {@link #each(int, IntFunction)} is for a
 * table of four, where team 0 is seats 0 and 2.
 */
public final class Seats {
    /** At any card table. */
    public static final int MOST = 6;

    public static final int COUNT = 4;
    public static final List<Integer> ALL = List.of(0, 1, 2, 3);
    public static final List<Integer> TEAMS = List.of(0, 1);

    private Seats() {}

    public static int leftOf(int seat) {
        return (seat + 1) % COUNT;
    }

    public static int partnerOf(int seat) {
        return (seat + 2) % COUNT;
    }

    public static int rightOf(int seat) {
        return (seat + 3) % COUNT;
    }

    public static int teamOf(int seat) {
        return seat % 2;
    }

    public static int otherTeam(int team) {
        return 1 - team;
    }

    public static List<Integer> ofTeam(int team) {
        return List.of(team, partnerOf(team));
    }

    /** All four seats, starting on this one's left and ending with itself. */
    public static List<Integer> clockwiseAfter(int seat) {
        return List.of(leftOf(seat), partnerOf(seat), rightOf(seat), seat);
    }

    /** A value for each seat, in seat order. */
    public static <T> List<T> each(IntFunction<T> value) {
        return List.of(value.apply(0), value.apply(1), value.apply(2), value.apply(3));
    }

    /** The same, at a table of any size. */
    public static <T> List<T> each(int seats, IntFunction<T> value) {
        var values = new ArrayList<T>(seats);
        for (int seat = 0; seat < seats; seat++) {
            values.add(value.apply(seat));
        }
        return List.copyOf(values);
    }

    /** A value for each team, in team order. */
    public static <T> List<T> eachTeam(IntFunction<T> value) {
        return List.of(value.apply(0), value.apply(1));
    }
}
