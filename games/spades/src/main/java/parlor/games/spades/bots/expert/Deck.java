package parlor.games.spades.bots.expert;

import static java.util.Objects.requireNonNull;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Which card each of the {@link Bits} stands for, with or without jokers. */
final class Deck {
    private static final List<Suit> TRUMPS_LAST =
            List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);

    private static final Map<Boolean, Deck> DECKS = new ConcurrentHashMap<>();

    private final Map<Card, Integer> indexes = new EnumMap<>(Card.class);
    private final long all;

    private Deck(SpadesRules rules) {
        Ranking ranking = rules.ranking();
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            List<Card> cards =
                    ranking.descending(ranking.inSuit(rules.deck(), TRUMPS_LAST.get(suit)));
            for (int rank = 0; rank < cards.size(); rank++) {
                indexes.put(cards.get(cards.size() - 1 - rank), suit * Bits.SUIT_WIDTH + rank);
            }
        }
        all = bits(rules.deck());
    }

    static Deck of(SpadesRules rules) {
        return DECKS.computeIfAbsent(rules.jokers(), jokers -> new Deck(rules));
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
