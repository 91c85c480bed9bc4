package parlor.games.tricks.policy;

import java.util.Arrays;

/**
 * The rows of a {@link Network} that describe a situation or a move. Each call picks one row from
 * the next table, by up to three small counts and the length of each one's axis. A count beyond its
 * axis is treated as the nearest on it, so an axis of 3 reads "none, one, two or more".
 *
 * <p>Within a section the tables must always come in one order. Any change to a game's features
 * needs its network trained again.
 */
public final class Features {

    private static final int MOST = 64;

    final int[] rows = new int[MOST];
    int count;

    /** The first row of the next table. */
    private int next;

    private int sectionEnd = Integer.MAX_VALUE;

    /** A fact, for an axis of 2. */
    public static int flag(boolean fact) {
        return fact ? 1 : 0;
    }

    /** Begins a situation. Each section of a game's network is in effect a network of its own. */
    public void startSection(int section, int rowsPerSection) {
        next = section * rowsPerSection;
        sectionEnd = next + rowsPerSection;
    }

    /** Goes back to an earlier {@link #mark}, to share the tables that follow it. */
    public void moveTo(int row) {
        next = row;
    }

    public int mark() {
        return next;
    }

    public void add(int first, int firstAxis, int second, int secondAxis) {
        rows[count++] = next + onAxis(first, firstAxis) * secondAxis + onAxis(second, secondAxis);
        next += firstAxis * secondAxis;
    }

    public void add(
            int first, int firstAxis, int second, int secondAxis, int third, int thirdAxis) {
        add(
                onAxis(first, firstAxis) * secondAxis + onAxis(second, secondAxis),
                firstAxis * secondAxis,
                third,
                thirdAxis);
    }

    /** Takes the rows added so far, for training. */
    public int[] takeRows() {
        if (next > sectionEnd) {
            throw new IllegalStateException(
                    "A section needs " + (next - sectionEnd) + " more rows.");
        }
        int[] taken = Arrays.copyOf(rows, count);
        count = 0;
        return taken;
    }

    private static int onAxis(int count, int length) {
        return Math.max(0, Math.min(count, length - 1));
    }
}
