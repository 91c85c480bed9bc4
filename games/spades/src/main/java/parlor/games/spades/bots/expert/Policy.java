package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

/**
 * The rollout policy: it chooses a card without search, by adding up the learned weights of its
 * {@link CardFeatures}. It never looks at another hand, so a deal that it plays out has none of the
 * optimism of open-hand play. It keeps scratch space, so each search has its own.
 */
final class Policy {
    private final float[] weights;
    private final boolean[] mindsBags;
    private final int[] features = new int[CardFeatures.PER_CARD];

    /** @param mindsBags by team */
    Policy(float[] weights, boolean[] mindsBags) {
        this.weights = weights;
        this.mindsBags = mindsBags;
    }

    int choose(Position position, Auction auction) {
        long cards = position.distinctLegal();
        int best = Bits.lowest(cards);
        if (Bits.count(cards) == 1) {
            return best;
        }
        CardFeatures view = view(position, auction);
        float most = Float.NEGATIVE_INFINITY;
        for (long rest = cards; rest != 0; rest = Bits.withoutLowest(rest)) {
            float score = score(view, Bits.lowest(rest));
            if (score > most) {
                most = score;
                best = Bits.lowest(rest);
            }
        }
        return best;
    }

    /**
     * How likely the seat on turn is to play this card or one as good.
     *
     * @param sharpness 1 for a player just like this one; less for one whose style may differ
     */
    double chanceOf(int card, Position position, Auction auction, double sharpness) {
        long cards = position.distinctLegal();
        if (Bits.count(cards) == 1) {
            return 1;
        }
        CardFeatures view = view(position, auction);
        int chosen = position.representative(card);
        float score = score(view, chosen);
        double odds = 0;
        for (long rest = cards & ~Bits.of(chosen); rest != 0; rest = Bits.withoutLowest(rest)) {
            odds += Math.exp(sharpness * (score(view, Bits.lowest(rest)) - score));
        }
        return 1 / (1 + odds);
    }

    /** Plays on, to the end of the trick that leaves this many. */
    void playUntil(int tricksLeft, Position position, Auction auction) {
        while (!position.isLeading() || position.tricksLeft() > tricksLeft) {
            position.play(choose(position, auction));
        }
    }

    private CardFeatures view(Position position, Auction auction) {
        return new CardFeatures(position, auction, mindsBags[Seats.teamOf(position.turn())]);
    }

    private float score(CardFeatures view, int card) {
        view.describe(card, features, 0);
        float sum = 0;
        for (int feature : features) {
            sum += weights[feature];
        }
        return sum;
    }
}
