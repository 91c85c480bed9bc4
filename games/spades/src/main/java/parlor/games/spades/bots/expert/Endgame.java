package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

import java.util.Arrays;

/** Plays the last tricks of one hand perfectly, with all cards showing, by alpha-beta search. */
final class Endgame {
    private final Evaluator evaluator;
    private final Auction auction;

    /** By {@link Tally#key}; NaN until first needed. */
    private final double[] values = new double[Tally.KEYS];

    Endgame(Evaluator evaluator, Auction auction) {
        this.evaluator = evaluator;
        this.auction = auction;
        Arrays.fill(values, Double.NaN);
    }

    /** The {@link Tally} that best play by both sides ends in. */
    int solve(Position position) {
        return search(position.copy(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** {@link Evaluator#value}, remembered. */
    double value(int tally) {
        int key = Tally.key(tally);
        if (Double.isNaN(values[key])) {
            values[key] = evaluator.value(auction, tally);
        }
        return values[key];
    }

    /** Uses up the position. Each side is already sure of its bound by another line of play. */
    private int search(Position position, double floor, double ceiling) {
        long cards = position.distinctLegal();
        while (Bits.count(cards) == 1) {
            position.play(Bits.lowest(cards));
            cards = position.distinctLegal();
        }
        boolean ours = Seats.teamOf(position.turn()) == evaluator.team();
        int best = position.tally();
        for (long rest = cards; rest != 0 && floor < ceiling; rest = Bits.withoutLowest(rest)) {
            Position next = position.copy();
            next.play(Bits.lowest(rest));
            int ending = search(next, floor, ceiling);
            if (rest == cards
                    || (ours ? value(ending) > value(best) : value(ending) < value(best))) {
                best = ending;
            }
            if (ours) {
                floor = Math.max(floor, value(best));
            } else {
                ceiling = Math.min(ceiling, value(best));
            }
        }
        return best;
    }
}
