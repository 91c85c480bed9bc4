package parlor.server.tournaments.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seats those with like scores together, with as few repeated meetings as can be. */
public final class SwissDraw {
    private static final int STEPS = 20_000;

    /** More than any difference in rank can cost, so that repeats are settled first. */
    private static final long REPEAT = 1_000_000;

    /** The search cools from one to the other, so that it ends by refining the ranks alone. */
    private static final double FIRST_HEAT = REPEAT / 2.0;

    private static final double LAST_HEAT = 0.5;

    /** By rank. The bots come last, and count as one. */
    private final int[][] met;

    /** By table, the ranks of those at it. */
    private final int[][] tables;

    private SwissDraw(int[][] met, List<Integer> sizes) {
        this.met = met;
        tables = new int[sizes.size()][];
        for (int table = 0, first = 0; table < tables.length; first += sizes.get(table++)) {
            tables[table] = IntStream.range(first, first + sizes.get(table)).toArray();
        }
    }

    /** Enough to leave one entrant unbeaten, and three at least. */
    public static int usualLength(int entrants) {
        return Math.max(3, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, entrants) - 1));
    }

    /** Takes the entrants best first. Of those who have sat out least, the lowest does so next. */
    public static Draw next(
            List<Integer> ranked, List<Draw> past, TableSize size, boolean botsFill) {
        List<Integer> sizes = size.tablesFor(ranked.size(), botsFill);
        int seats = sizes.stream().mapToInt(Integer::intValue).sum();
        var playing = new ArrayList<>(ranked);
        Collections.reverse(playing);
        List<Integer> out = Draw.nextToSitOut(playing, past, Math.max(0, ranked.size() - seats));
        Collections.reverse(playing);
        playing.removeAll(out);
        playing.addAll(Collections.nCopies(seats - playing.size(), Draw.BOT));
        int[][] tables = new SwissDraw(meetings(playing, past), sizes).search();
        return new Draw(
                Stream.of(tables)
                        .map(ranks -> IntStream.of(ranks).sorted().boxed().toList())
                        .sorted(Comparator.comparing(ranks -> ranks.get(0)))
                        .map(ranks -> ranks.stream().map(playing::get).toList())
                        .toList(),
                out,
                List.of());
    }

    private static int[][] meetings(List<Integer> playing, List<Draw> past) {
        var met = new int[playing.size()][playing.size()];
        past.stream().flatMap(round -> round.tables().stream()).forEach(table -> {
            int[] here = IntStream.range(0, playing.size())
                    .filter(rank -> table.contains(playing.get(rank)))
                    .toArray();
            for (int one : here) {
                for (int other : here) {
                    met[one][other] += playing.get(one).equals(playing.get(other)) ? 0 : 1;
                }
            }
        });
        return met;
    }

    /** Anneals from the seating by rank, which stands if it repeats nothing. */
    private int[][] search() {
        var random = new SplittableRandom(met.length);
        long now = Stream.of(tables).mapToLong(this::cost).sum();
        long least = now;
        int[][] best = copy();
        int steps = now < REPEAT || tables.length < 2 ? 0 : STEPS;
        double cooling = Math.pow(LAST_HEAT / FIRST_HEAT, 2.0 / STEPS);
        double heat = FIRST_HEAT;
        for (int step = 0; step < steps; step++) {
            int first = random.nextInt(tables.length);
            int[] one = tables[first];
            int[] other = tables[(first + 1 + random.nextInt(tables.length - 1)) % tables.length];
            int seat = random.nextInt(one.length);
            int otherSeat = random.nextInt(other.length);
            long before = cost(one) + cost(other);
            swap(one, seat, other, otherSeat);
            long change = cost(one) + cost(other) - before;
            if (change <= 0 || random.nextDouble() < Math.exp(-change / heat)) {
                now += change;
            } else {
                swap(one, seat, other, otherSeat);
            }
            if (now < least) {
                least = now;
                best = copy();
            }
            // The first half is spent on repeats alone.
            heat *= step < STEPS / 2 ? 1 : cooling;
        }
        return best;
    }

    private long cost(int[] table) {
        long cost = 0;
        for (int seat = 0; seat < table.length; seat++) {
            for (int other = 0; other < seat; other++) {
                long apart = (long) table[seat] - table[other];
                cost += REPEAT * met[table[seat]][table[other]] + apart * apart;
            }
        }
        return cost;
    }

    private static void swap(int[] one, int seat, int[] other, int otherSeat) {
        int rank = one[seat];
        one[seat] = other[otherSeat];
        other[otherSeat] = rank;
    }

    private int[][] copy() {
        return Stream.of(tables).map(int[]::clone).toArray(int[][]::new);
    }
}
