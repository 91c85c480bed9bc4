package parlor.games.spades.bots.expert;

import static java.util.Objects.requireNonNull;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Which card each of the {@link Bits} stands for, with or without jokers. */
final class Deck {
    private static final List<Suit> TRUMPS_LAST =
            List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);

    private static final Deck PLAIN = new Deck(SpadesRules.PLAIN_DECK, SpadesRules.PLAIN_RANKING);
    private static final Deck JOKERS = new Deck(SpadesRules.JOKER_DECK, SpadesRules.JOKER_RANKING);

    private final Map<Card, Integer> indexes = new EnumMap<>(Card.class);
    private final long all;

    private Deck(CardSet deck, Ranking ranking) {
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            List<Card> cards = ranking.descending(ranking.inSuit(deck, TRUMPS_LAST.get(suit)));
            for (int rank = 0; rank < cards.size(); rank++) {
                indexes.put(cards.get(cards.size() - 1 - rank), suit * Bits.SUIT_WIDTH + rank);
            }
        }
        all = bits(deck);
    }

    static Deck of(SpadesRules rules) {
        return rules.jokers() ? JOKERS : PLAIN;
    }

    long all() {
        return all;
    }

    int index(Card card) {
        return requireNonNull(indexes.get(card));
    }

    long bits(Iterable<Card> cards) {
        long bits = 0;
        for (Card card : cards) {
            bits |= Bits.of(index(card));
        }
        return bits;
    }
}
