package parlor.games.euchre.bots;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Suits;
import parlor.games.tricks.bots.Shortlist;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

/** Sizes up Euchre hands with one suit as trump, in tricks. */
final class EuchreHandValue {
    /**
     * By place among the trumps in play, from the right bower down; the last is for all the rest.
     */
    private static final double[] TRUMP_TRICKS = {1.0, 0.8, 0.65, 0.55, 0.5, 0.45};

    private static final double PLAIN_MASTER = 0.5;
    private static final double PLAIN_SECOND = 0.12;

    /** For each plain suit that I lack, given the trumps to use on it. */
    private static final double VOID = 0.25;

    private final Ranking ranking;
    private final CardSet deck;

    /** The deck should leave out any card that is known to be buried. */
    EuchreHandValue(Suit trump, CardSet deck) {
        this.ranking = EuchreRules.ranking(trump);
        this.deck = deck;
    }

    double tricks(CardSet hand) {
        double tricks = hand.stream().mapToDouble(this::worth).sum();
        CardSet plain = hand.without(ranking.trumps(hand));
        long voids = Suits.ALL.size()
                - 1
                - plain.stream().map(ranking::suitOf).distinct().count();
        return tricks + (ranking.trumps(hand).size() >= 2 ? VOID * voids : 0);
    }

    double worth(Card card) {
        int above = ranking.inSuit(deck, ranking.suitOf(card))
                .where(other -> ranking.beats(other, card))
                .size();
        if (ranking.isTrump(card)) {
            return TRUMP_TRICKS[Math.min(above, TRUMP_TRICKS.length - 1)];
        }
        return switch (above) {
            case 0 -> PLAIN_MASTER;
            case 1 -> PLAIN_SECOND;
            default -> 0;
        };
    }

    /** The card whose loss leaves the best five; of equals, the lowest. */
    Card discard(CardSet six) {
        return new Shortlist(six, ranking)
                .avoid(ranking::isTrump)
                .withMost(card -> tricks(six.without(card)))
                .lowest();
    }
}
