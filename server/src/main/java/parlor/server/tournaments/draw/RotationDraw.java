package parlor.server.tournaments.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** New partners each round: by a whist chart where one fits, and otherwise by a search. */
public final class RotationDraw {
    static final int SEATS = 4;

    private RotationDraw() {}

    /** The rounds in which everyone could partner everyone, and sit out equally often. */
    public static int fullLength(int players) {
        return players % SEATS == 0 ? players - 1 : players;
    }

    /**
     * Plans the rounds that are left. The same arguments always give the same plan.
     *
     * @param botsFill whether bots make up one more table, where otherwise some would sit out
     */
    public static List<Draw> plan(
            List<Integer> players, List<Draw> past, int rounds, boolean botsFill) {
        int spare = players.size() % SEATS;
        List<Draw> chart = botsFill && spare > 0 ? List.of() : chart(players, past.size() + rounds);
        if (!chart.isEmpty() && chart.subList(0, past.size()).equals(past)) {
            return chart.subList(past.size(), chart.size());
        }
        var random = new SplittableRandom(players.size());
        var all = new ArrayList<>(past);
        var seats = new ArrayList<List<Integer>>();
        for (int round = 0; round < rounds; round++) {
            var playing = new ArrayList<>(players);
            Collections.shuffle(playing, new Random(random.nextLong()));
            List<Integer> out = Draw.nextToSitOut(playing, all, botsFill ? 0 : spare);
            playing.removeAll(out);
            playing.addAll(Collections.nCopies(Math.floorMod(-playing.size(), SEATS), Draw.BOT));
            seats.add(playing);
            all.add(new Draw(inTables(playing), out, List.of()));
        }
        List<List<Integer>> mixed = new PartnerSearch(past, seats, random).run();
        return IntStream.range(0, rounds)
                .mapToObj(round -> new Draw(
                        inTables(mixed.get(round)),
                        all.get(past.size() + round).sittingOut(),
                        List.of()))
                .toList();
    }

    private static List<Draw> chart(List<Integer> players, int rounds) {
        List<List<List<Integer>>> chart = WhistCharts.of(players.size());
        var draws = new ArrayList<Draw>();
        for (int round = 0; round < rounds && !chart.isEmpty(); round++) {
            List<Integer> seats = chart.get(round % chart.size()).stream()
                    .flatMap(List::stream)
                    .map(players::get)
                    .toList();
            draws.add(new Draw(
                    inTables(seats),
                    players.stream().filter(player -> !seats.contains(player)).toList(),
                    List.of()));
        }
        return draws;
    }

    static List<List<Integer>> inTables(List<Integer> seats) {
        return IntStream.range(0, seats.size() / SEATS)
                .mapToObj(table -> List.copyOf(seats.subList(table * SEATS, (table + 1) * SEATS)))
                .toList();
    }
}
