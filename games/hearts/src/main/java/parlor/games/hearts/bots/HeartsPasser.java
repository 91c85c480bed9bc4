package parlor.games.hearts.bots;

import parlor.games.hearts.HeartsRules;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.bots.Shortlist;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Rank;
import parlor.games.tricks.wire.Suit;

import java.util.ArrayList;
import java.util.List;

/** Passes the cards most likely to take points, one at a time. */
final class HeartsPasser {

    /** With so many lower spades, the high ones can wait for the queen to fall. */
    private static final int SPADE_GUARDS = 4;

    private HeartsPasser() {}

    static List<Card> choose(CardSet dealt, HeartsRules rules) {
        var passed = new ArrayList<Card>();
        while (passed.size() < HeartsRules.CARDS_PASSED) {
            CardSet hand = dealt.without(CardSet.of(passed));
            int left = HeartsRules.CARDS_PASSED - passed.size();
            passed.add(new Shortlist(hand, Ranking.NO_TRUMP)
                    .avoid(card -> rules.jackOfDiamonds() && card == HeartsRules.JACK)
                    .withMost(card -> danger(card, hand, left))
                    .highest());
        }
        return passed;
    }

    /** A high card is safe behind low ones, and a suit that can be emptied is worth emptying. */
    private static double danger(Card card, CardSet hand, int left) {
        Ranking ranking = Ranking.NO_TRUMP;
        CardSet holding = ranking.inSuit(hand, card.suit());
        if (card.suit() == Suit.SPADES) {
            if (ranking.beats(HeartsRules.QUEEN, card)) {
                return -20;
            }
            int guards = holding.where(spade -> ranking.beats(HeartsRules.QUEEN, spade))
                    .size();
            return guards >= SPADE_GUARDS ? 0 : card == HeartsRules.QUEEN ? 40 : 30;
        }
        int guards = holding.where(other ->
                        other.rank().compareTo(Rank.SEVEN) < 0 && ranking.beats(card, other))
                .size();
        boolean empties = card.suit() != Suit.HEARTS && holding.size() <= left;
        return ranking.height(card)
                - 2 * guards
                + (card.suit() == Suit.HEARTS ? 2 : 0)
                + (empties ? 5 : 0);
    }
}
