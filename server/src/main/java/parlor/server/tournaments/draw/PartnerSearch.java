package parlor.server.tournaments.draw;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moves people between seats until repeats are as even as it can make them: of partners first, and
 * then of opponents. Each meeting of two people costs the square of their earlier ones, so the
 * total is least when all are level.
 */
final class PartnerSearch {
    /** These bound the search to about 30 ms, since it runs on a room's event loop. */
    private static final int PARTNER_STEPS_PER_SEAT = 100;

    private static final int OPPONENT_STEPS_PER_SEAT = 40;

    /** One repeated partner outweighs any change of opponents that a swap can bring. */
    private static final long PARTNER_WEIGHT = 1_000_000;

    /** How often a step may make partners worse, to get out of a dead end. */
    private static final int ESCAPE_ONE_IN = 100;

    /** People count from 1 here, and all bots are 0. */
    private static final int BOT = 0;

    private final int[][] rounds;
    private final int[][] partnered;
    private final int[][] opposed;
    private final RandomGenerator random;
    private int partnerCost;
    private int opponentCost;

    /** Takes the seats of each round to come, table after table. */
    PartnerSearch(List<Draw> past, List<List<Integer>> coming, RandomGenerator random) {
        this.random = random;
        rounds = coming.stream().map(PartnerSearch::numbered).toArray(int[][]::new);
        List<int[]> all = Stream.concat(
                        past.stream()
                                .flatMap(round -> round.tables().stream())
                                .map(PartnerSearch::numbered),
                        Stream.of(rounds))
                .toList();
        int size = 1 + all.stream().flatMapToInt(IntStream::of).max().orElse(0);
        partnered = new int[size][size];
        opposed = new int[size][size];
        for (int[] seats : all) {
            for (int seat = 0; seat < seats.length; seat += RotationDraw.SEATS) {
                countTable(seats, seat, 1);
            }
        }
    }

    private static int[] numbered(List<Integer> seats) {
        return seats.stream().mapToInt(player -> player - Draw.BOT).toArray();
    }

    List<List<Integer>> run() {
        int seats = Stream.of(rounds).mapToInt(round -> round.length).sum();
        evenOutPartners(seats * PARTNER_STEPS_PER_SEAT);
        evenOutOpponents(seats * OPPONENT_STEPS_PER_SEAT);
        return Stream.of(rounds)
                .map(round -> IntStream.of(round)
                        .mapToObj(player -> player + Draw.BOT)
                        .toList())
                .toList();
    }

    /** Gives someone who repeats a partner the best other one in that round. */
    private void evenOutPartners(int steps) {
        int[][] best = copy(rounds);
        int least = partnerCost;
        for (int step = 0; step < steps && least > 0; step++) {
            int[] round = rounds[random.nextInt(rounds.length)];
            int seat = random.nextInt(round.length);
            int other = bestSwapFor(round, seat);
            if (other != seat) {
                swap(round, seat, other);
                if (partnerCost < least) {
                    least = partnerCost;
                    best = copy(rounds);
                }
            }
        }
        for (int round = 0; round < rounds.length; round++) {
            for (int seat = 0; seat < rounds[round].length; seat += RotationDraw.SEATS) {
                countTable(rounds[round], seat, -1);
                countTable(best[round], seat, 1);
            }
            rounds[round] = best[round];
        }
    }

    /** The seat itself, if no swap is worth making. */
    private int bestSwapFor(int[] round, int seat) {
        int best = seat;
        int least = random.nextInt(ESCAPE_ONE_IN) == 0 ? 2 : 1;
        int start = random.nextInt(round.length);
        for (int i = 0; i < round.length; i++) {
            int other = (start + i) % round.length;
            if (other != seat && other != partnerOf(seat)) {
                int change = partnerChange(round, seat, other);
                if (change < least) {
                    least = change;
                    best = other;
                }
            }
        }
        return best;
    }

    private int partnerChange(int[] round, int seat, int other) {
        int partner = round[partnerOf(seat)];
        int othersPartner = round[partnerOf(other)];
        return costOfMeeting(partnered[round[seat]][othersPartner])
                + costOfMeeting(partnered[round[other]][partner])
                - costOfMeeting(Math.max(0, partnered[round[seat]][partner] - 1))
                - costOfMeeting(Math.max(0, partnered[round[other]][othersPartner] - 1));
    }

    /** Swaps two people, or two partnerships, wherever that is no worse. */
    private void evenOutOpponents(int steps) {
        for (int step = 0; step < steps && opponentCost > 0; step++) {
            int[] round = rounds[random.nextInt(rounds.length)];
            int seat = random.nextInt(round.length);
            int other = random.nextInt(round.length);
            boolean withPartners = random.nextBoolean();
            long before = cost();
            move(round, seat, other, withPartners);
            if (cost() > before) {
                move(round, seat, other, withPartners);
            }
        }
    }

    private long cost() {
        return PARTNER_WEIGHT * partnerCost + opponentCost;
    }

    private void move(int[] round, int seat, int other, boolean withPartners) {
        swap(round, seat, other);
        if (withPartners) {
            swap(round, partnerOf(seat), partnerOf(other));
        }
    }

    private void swap(int[] round, int seat, int other) {
        countTables(round, seat, other, -1);
        int player = round[seat];
        round[seat] = round[other];
        round[other] = player;
        countTables(round, seat, other, 1);
    }

    private void countTables(int[] round, int seat, int other, int sign) {
        countTable(round, firstSeatAt(seat), sign);
        if (firstSeatAt(other) != firstSeatAt(seat)) {
            countTable(round, firstSeatAt(other), sign);
        }
    }

    private void countTable(int[] round, int first, int sign) {
        for (int seat = first; seat < first + RotationDraw.SEATS; seat++) {
            for (int other = seat + 1; other < first + RotationDraw.SEATS; other++) {
                if (other == partnerOf(seat)) {
                    partnerCost += count(partnered, round[seat], round[other], sign);
                } else {
                    opponentCost += count(opposed, round[seat], round[other], sign);
                }
            }
        }
    }

    /** Gives the change in cost. Bots do not mind meeting each other. */
    private static int count(int[][] times, int one, int other, int sign) {
        if (one == BOT && other == BOT) {
            return 0;
        }
        int before = times[one][other];
        times[one][other] = before + sign;
        times[other][one] = before + sign;
        return sign * costOfMeeting(sign > 0 ? before : before - 1);
    }

    private static int costOfMeeting(int earlier) {
        return earlier * earlier;
    }

    private static int partnerOf(int seat) {
        return seat ^ 2;
    }

    private static int firstSeatAt(int seat) {
        return seat - seat % RotationDraw.SEATS;
    }

    private static int[][] copy(int[][] rounds) {
        return Stream.of(rounds).map(int[]::clone).toArray(int[][]::new);
    }
}
