package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Deals the unseen cards at random, so that every deal that respects the known voids is equally
 * likely. It lists the ways that the suits could split, picks one by how many deals it has, and
 * shuffles within it, so it never has to try again.
 */
final class Dealer {
    private final int[] room;

    /** Each suit that some seat is out of, then all the other cards together. */
    private final List<Heap> heaps = new ArrayList<>();

    /** For each way to split the heaps, the cards that each seat gets, by heap and then seat. */
    private final List<int[]> splits = new ArrayList<>();

    private final double[] runningTotals;

    /** Cards that the same seats may hold. */
    private static final class Heap {
        final int[] cards;
        final IntPredicate mayGoTo;

        Heap(long cards, IntPredicate mayGoTo) {
            this.cards = IntStream.range(0, Long.SIZE)
                    .filter(card -> Bits.contains(cards, card))
                    .toArray();
            this.mayGoTo = mayGoTo;
        }
    }

    /**
     * @param room how many cards each seat gets, which must add up to all the unseen
     * @param barred by seat, the whole suits that it cannot hold
     */
    Dealer(long unseen, int[] room, long[] barred) {
        this.room = room.clone();
        long free = unseen;
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            long cards = unseen & Bits.suit(suit);
            IntPredicate mayGoTo = seat -> (barred[seat] & cards) == 0;
            if (!IntStream.range(0, Seats.COUNT).allMatch(mayGoTo)) {
                heaps.add(new Heap(cards, mayGoTo));
                free &= ~cards;
            }
        }
        heaps.add(new Heap(free, seat -> true));
        listSplits(new int[heaps.size() * Seats.COUNT], 0, heaps.get(0).cards.length);
        runningTotals = splits.stream().mapToDouble(Dealer::share).toArray();
        Arrays.parallelPrefix(runningTotals, Double::sum);
    }

    /** The cards that each seat gets. */
    long[] deal(RandomGenerator random) {
        int found = Arrays.binarySearch(
                runningTotals, random.nextDouble() * runningTotals[runningTotals.length - 1]);
        int[] split = splits.get(found < 0 ? -found - 1 : found);
        var hands = new long[Seats.COUNT];
        for (int heap = 0; heap < heaps.size(); heap++) {
            int[] cards = heaps.get(heap).cards;
            int left = cards.length;
            for (int seat = 0; seat < Seats.COUNT; seat++) {
                int wanted = split[heap * Seats.COUNT + seat];
                boolean takesTheRest = wanted == left;
                for (int i = 0; i < wanted; i++) {
                    int pick = takesTheRest ? left - 1 : below(left, random);
                    int card = cards[pick];
                    cards[pick] = cards[--left];
                    cards[left] = card;
                    hands[seat] |= Bits.of(card);
                }
            }
        }
        return hands;
    }

    /** Tries every count in one cell of a split, given the cards left in that cell's heap. */
    private void listSplits(int[] split, int cell, int left) {
        int heap = cell / Seats.COUNT;
        int seat = cell % Seats.COUNT;
        boolean lastSeat = seat == Seats.COUNT - 1;
        boolean lastHeap = heap == heaps.size() - 1;
        int most = heaps.get(heap).mayGoTo.test(seat) ? Math.min(left, room[seat]) : 0;
        int least = Math.max(lastSeat ? left : 0, lastHeap ? room[seat] : 0);
        for (int count = least; count <= most; count++) {
            split[cell] = count;
            room[seat] -= count;
            if (lastSeat && lastHeap) {
                splits.add(split.clone());
            } else {
                listSplits(
                        split,
                        cell + 1,
                        lastSeat ? heaps.get(heap + 1).cards.length : left - count);
            }
            room[seat] += count;
        }
    }

    /** In proportion to a split's deals: one over the factorials of its counts. */
    private static double share(int[] split) {
        double orderings = 1;
        for (int count : split) {
            for (int i = 2; i <= count; i++) {
                orderings *= i;
            }
        }
        return 1 / orderings;
    }

    /** Like {@code nextInt(bound)}, but scales 32 random bits and so needs no division. */
    private static int below(int bound, RandomGenerator random) {
        return (int) ((Integer.toUnsignedLong(random.nextInt()) * bound) >>> Integer.SIZE);
    }
}
