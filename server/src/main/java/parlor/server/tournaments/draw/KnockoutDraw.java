package parlor.server.tournaments.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A bracket. Half of each table go on, or only its winner if the seats are odd. Byes come in the
 * first round, which cuts the field to a size that needs no more.
 */
public final class KnockoutDraw {
    private KnockoutDraw() {}

    /** The rounds that it takes to get from so many entrants to one. */
    public static int length(int entrants, int seats, boolean hasBots) {
        int rounds = 0;
        for (int left = entrants; left > 1; rounds++) {
            Draw draw = next(IntStream.range(0, left).boxed().toList(), List.of(), seats, hasBots);
            left = draw.sittingOut().size()
                    + draw.advancing().stream().mapToInt(Integer::intValue).sum();
        }
        return rounds;
    }

    /** Takes two or more who are still in, in the order of the last round's byes and tables. */
    public static Draw next(List<Integer> entrants, List<Draw> past, int seats, boolean hasBots) {
        int field = entrants.size();
        int usuallyOn = seats % 2 == 0 ? seats / 2 : 1;
        int evenField = 1;
        for (int size = seats; size < field; size *= seats / usuallyOn) {
            evenField = size;
        }
        int outPerTable = field <= seats ? field - 1 : seats - usuallyOn;
        int toGo = field - evenField;
        int count = (toGo + outPerTable - 1) / outPerTable;
        if (!hasBots) {
            count = Math.max(1, Math.min(count, field / seats));
        }
        List<Integer> byes = Draw.nextToSitOut(entrants, past, Math.max(0, field - count * seats));
        List<Integer> playing =
                entrants.stream().filter(each -> !byes.contains(each)).toList();
        var tables = new ArrayList<List<Integer>>();
        var advancing = new ArrayList<Integer>();
        for (int table = 0; table < count; table++) {
            // Dealing them round parts those who have just shared a table.
            var here = new ArrayList<Integer>();
            for (int next = table; next < playing.size(); next += count) {
                here.add(playing.get(next));
            }
            int out = Math.min(
                    Math.min(outPerTable, here.size() - 1),
                    (toGo + count - table - 1) / (count - table));
            toGo -= out;
            advancing.add(here.size() - out);
            here.addAll(Collections.nCopies(seats - here.size(), Draw.BOT));
            tables.add(List.copyOf(here));
        }
        return new Draw(List.copyOf(tables), byes, List.copyOf(advancing));
    }
}
