package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

/**
 * Chooses a card at a glance, by adding up the learned weights of its {@link CardTraits}. It never
 * looks at another hand, so a deal that it plays out has none of the optimism of open-hand play. It
 * keeps scratch space, so each search has its own.
 */
final class Instinct {
    private final float[] weights;
    private final boolean[] mindsBags;
    private final int[] traits = new int[CardTraits.PER_CARD];

    /** @param mindsBags by team */
    Instinct(float[] weights, boolean[] mindsBags) {
        this.weights = weights;
        this.mindsBags = mindsBags;
    }

    int choose(Position position, Auction auction) {
        long cards = position.distinctLegal();
        int best = Bits.lowest(cards);
        if (Bits.count(cards) == 1) {
            return best;
        }
        CardTraits view = view(position, auction);
        float most = Float.NEGATIVE_INFINITY;
        for (long rest = cards; rest != 0; rest = Bits.withoutLowest(rest)) {
            float appeal = appeal(view, Bits.lowest(rest));
            if (appeal > most) {
                most = appeal;
                best = Bits.lowest(rest);
            }
        }
        return best;
    }

    /**
     * How likely the seat on turn is to play this card or one as good.
     *
     * @param discipline 1 for a player just like this one; less for one whose habits may differ
     */
    double chanceOf(int card, Position position, Auction auction, double discipline) {
        long cards = position.distinctLegal();
        if (Bits.count(cards) == 1) {
            return 1;
        }
        CardTraits view = view(position, auction);
        int chosen = position.representative(card);
        float appeal = appeal(view, chosen);
        double odds = 0;
        for (long rest = cards & ~Bits.of(chosen); rest != 0; rest = Bits.withoutLowest(rest)) {
            odds += Math.exp(discipline * (appeal(view, Bits.lowest(rest)) - appeal));
        }
        return 1 / (1 + odds);
    }

    /** Plays on, to the end of the trick that leaves this many. */
    void playUntil(int tricksLeft, Position position, Auction auction) {
        while (!position.isLeading() || position.tricksLeft() > tricksLeft) {
            position.play(choose(position, auction));
        }
    }

    private CardTraits view(Position position, Auction auction) {
        return new CardTraits(position, auction, mindsBags[Seats.teamOf(position.turn())]);
    }

    private float appeal(CardTraits view, int card) {
        view.describe(card, traits, 0);
        float sum = 0;
        for (int trait : traits) {
            sum += weights[trait];
        }
        return sum;
    }
}
