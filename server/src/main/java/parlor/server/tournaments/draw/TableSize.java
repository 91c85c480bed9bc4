package parlor.server.tournaments.draw;

import java.util.List;
import java.util.stream.IntStream;

/** How many entrants a table takes. Where partners are fixed, an entrant is a pair. */
public record TableSize(int fewest, int most) {
    /**
     * A game that takes any number is played in about fours, so that nobody waits long for a turn.
     */
    private static final int USUAL = 4;

    /**
     * The size of each table. They seat fewer than all if some must sit out, and more with bots.
     */
    List<Integer> tablesFor(int entrants, boolean botsFill) {
        int usual = Math.max(fewest, Math.min(most, USUAL));
        int wanted = (entrants + usual - 1) / usual;
        int tables = Math.min(wanted, entrants / fewest);
        if (botsFill && tables * most < entrants) {
            tables++;
        }
        int count = tables;
        int seats = Math.max(count * fewest, Math.min(count * most, entrants));
        return IntStream.range(0, count)
                .mapToObj(table -> (seats + count - 1 - table) / count)
                .toList();
    }
}
