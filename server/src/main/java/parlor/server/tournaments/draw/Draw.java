package parlor.server.tournaments.draw;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One round's seating.
 *
 * @param tables the entrants at each by seat, with {@link #BOT} for a bot
 * @param sittingOut those who have no table; in a knockout they have a bye
 * @param advancing in a knockout, how many go on from each table; otherwise empty
 */
public record Draw(List<List<Integer>> tables, List<Integer> sittingOut, List<Integer> advancing) {
    public static final int BOT = -1;

    /** Those who sit out next: whoever has done so least, and of those the earliest given. */
    static List<Integer> nextToSitOut(List<Integer> entrants, List<Draw> past, int count) {
        var times = new HashMap<Integer, Integer>();
        past.forEach(
                round -> round.sittingOut().forEach(each -> times.merge(each, 1, Integer::sum)));
        return entrants.stream()
                // A latecomer has waited already, and so plays first.
                .sorted(Comparator.comparing((Integer each) -> !past.isEmpty()
                                && past.stream().noneMatch(round -> round.has(each)))
                        .thenComparing(each -> times.getOrDefault(each, 0)))
                .limit(count)
                .toList();
    }

    public boolean has(int entrant) {
        return sittingOut.contains(entrant) || tableOf(entrant) >= 0;
    }

    /** From 0, or -1 for none. */
    public int tableOf(int entrant) {
        return IntStream.range(0, tables.size())
                .filter(table -> tables.get(table).contains(entrant))
                .findFirst()
                .orElse(-1);
    }
}
