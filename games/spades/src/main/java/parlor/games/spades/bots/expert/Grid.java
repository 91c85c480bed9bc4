package parlor.games.spades.bots.expert;

import java.util.Arrays;

/**
 * A block of a table of weights, in which up to four small counts pick a cell. A count beyond its
 * axis is treated as the nearest on it, so an axis of 3 reads "none, one, two or more".
 *
 * @param start the index of the first cell
 */
record Grid(int start, int firstAxis, int secondAxis, int thirdAxis, int fourthAxis) {
    /** The block that begins a table, with axes of these lengths. */
    static Grid of(int... axes) {
        return new Grid(0, 0, 0, 0, 0).then(axes);
    }

    /** The block after this one. */
    Grid then(int... axes) {
        int[] four = Arrays.copyOf(axes, 4);
        Arrays.fill(four, axes.length, 4, 1);
        return new Grid(end(), four[0], four[1], four[2], four[3]);
    }

    int end() {
        return start + firstAxis * secondAxis * thirdAxis * fourthAxis;
    }

    int cell(int first, int second) {
        return cell(first, second, 0, 0);
    }

    int cell(int first, int second, int third) {
        return cell(first, second, third, 0);
    }

    int cell(int first, int second, int third, int fourth) {
        int cell = onAxis(first, firstAxis);
        cell = cell * secondAxis + onAxis(second, secondAxis);
        cell = cell * thirdAxis + onAxis(third, thirdAxis);
        return start + cell * fourthAxis + onAxis(fourth, fourthAxis);
    }

    /** A fact, for an axis of 2. */
    static int flag(boolean fact) {
        return fact ? 1 : 0;
    }

    private static int onAxis(int count, int length) {
        return Math.max(0, Math.min(count, length - 1));
    }
}
