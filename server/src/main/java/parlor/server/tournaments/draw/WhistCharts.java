package parlor.server.tournaments.draw;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The schedules in which everyone partners everyone once and opposes them twice. Each is developed
 * from its first round, by adding the round's number to every player's.
 */
final class WhistCharts {
    /** By head-count, the seats of the first round, table after table. */
    private static final Map<Integer, List<Integer>> FIRST_ROUNDS = Map.ofEntries(
            Map.entry(4, List.of(0, 1, 2, 3)),
            Map.entry(5, List.of(3, 1, 2, 4)),
            Map.entry(8, List.of(7, 5, 2, 3, 6, 1, 0, 4)),
            Map.entry(9, List.of(6, 2, 3, 1, 5, 4, 7, 8)),
            Map.entry(12, List.of(0, 1, 8, 3, 6, 5, 7, 10, 11, 2, 4, 9)),
            Map.entry(13, List.of(1, 7, 6, 4, 9, 11, 2, 10, 5, 8, 3, 12)),
            Map.entry(16, List.of(8, 11, 13, 14, 5, 10, 9, 1, 6, 15, 4, 12, 3, 0, 2, 7)),
            Map.entry(17, List.of(3, 13, 15, 11, 14, 12, 7, 8, 16, 6, 2, 5, 1, 4, 9, 10)),
            Map.entry(
                    20,
                    List.of(8, 19, 4, 10, 3, 18, 2, 13, 12, 7, 0, 1, 17, 16, 14, 5, 11, 6, 9, 15)),
            Map.entry(
                    21,
                    List.of(8, 13, 2, 6, 10, 4, 1, 9, 14, 20, 15, 17, 7, 11, 18, 19, 5, 16, 3, 12)),
            Map.entry(
                    24,
                    List.of(
                            0, 7, 22, 5, 13, 4, 16, 23, 18, 14, 12, 2, 3, 1, 11, 8, 10, 9, 15, 19,
                            21, 6, 17, 20)),
            Map.entry(
                    25,
                    List.of(
                            12, 6, 13, 17, 21, 2, 18, 7, 19, 20, 3, 16, 4, 5, 14, 11, 1, 22, 9, 24,
                            15, 23, 8, 10)));

    private WhistCharts() {}

    /** Every round, of tables, of players from 0 by seat. Empty if there is no such chart. */
    static List<List<List<Integer>>> of(int players) {
        List<Integer> first = FIRST_ROUNDS.get(players);
        if (first == null) {
            return List.of();
        }
        int rounds = RotationDraw.fullLength(players);
        return IntStream.range(0, rounds)
                .mapToObj(round -> RotationDraw.inTables(first.stream()
                        .map(player -> shifted(player, round, rounds))
                        .toList()))
                .toList();
    }

    private static int shifted(int player, int round, int rounds) {
        if (player == rounds) {
            // With 4n players, the last keeps one seat all night.
            return player;
        } else if (rounds == 9) {
            // No chart for nine is cyclic, so its players are points on a grid of three by three.
            return (player / 3 + round / 3) % 3 * 3 + (player + round) % 3;
        }
        return (player + round) % rounds;
    }
}
