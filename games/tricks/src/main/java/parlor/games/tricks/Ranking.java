package parlor.games.tricks;

import static parlor.games.tricks.wire.Suit.CLUBS;
import static parlor.games.tricks.wire.Suit.DIAMONDS;
import static parlor.games.tricks.wire.Suit.HEARTS;
import static parlor.games.tricks.wire.Suit.SPADES;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Rank;
import parlor.games.tricks.wire.Suit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Which suit each card belongs to and which card beats which, once trumps are known. */
public final class Ranking {
    private static final List<Suit> DISPLAY_ORDER = List.of(SPADES, HEARTS, CLUBS, DIAMONDS);

    /** Every card in its printed suit, as before trump is made. */
    public static final Ranking NO_TRUMP = new Ranking(null, List.of());

    private final @Nullable Suit trump;
    private final Map<Card, Suit> suits = new EnumMap<>(Card.class);
    private final Map<Card, Integer> heights = new EnumMap<>(Card.class);
    private final Map<Suit, CardSet> members = new EnumMap<>(Suit.class);
    private final Comparator<Card> lowToHigh = comparingInt(this::height);
    private final CardSet changingSuit;

    /** The whole deck in the order of a fan, for each set of suits that a hand can have. */
    private final Card[][] fans = new Card[1 << DISPLAY_ORDER.size()][];

    /**
     * Aces are high, but for the promoted cards.
     *
     * @param promoted the cards above the ace of trumps, best first; they are trumps for every
     *     purpose, whatever suit they show
     */
    public Ranking(@Nullable Suit trump, List<Card> promoted) {
        this.trump = trump;
        List<Rank> ranks = List.of(Rank.values());
        for (Card card : CardSet.ALL) {
            int place = promoted.indexOf(card);
            suits.put(card, place < 0 ? card.suit() : requireNonNull(trump));
            heights.put(
                    card,
                    place < 0
                            ? ranks.indexOf(card.rank())
                            : ranks.size() + promoted.size() - place);
        }
        Suits.ALL.forEach(
                suit -> members.put(suit, CardSet.ALL.where(card -> suitOf(card) == suit)));
        changingSuit = CardSet.ALL.where(card -> suitOf(card) != card.suit());
        Arrays.setAll(
                fans,
                suitsHeld -> alternatingSuits(suitsHeld).stream()
                        .flatMap(suit -> descending(inSuit(CardSet.ALL, suit)).stream())
                        .toArray(Card[]::new));
    }

    public Suit suitOf(Card card) {
        return requireNonNull(suits.get(card));
    }

    public boolean isTrump(Card card) {
        return suitOf(card) == trump;
    }

    /** Those of the cards that count as this suit. */
    public CardSet inSuit(CardSet cards, Suit suit) {
        return cards.within(requireNonNull(members.get(suit)));
    }

    public CardSet trumps(CardSet cards) {
        return trump == null ? CardSet.EMPTY : inSuit(cards, trump);
    }

    /** Those of the cards that are trumps although they show another suit. */
    CardSet changingSuit(CardSet cards) {
        return cards.within(changingSuit);
    }

    /** Orders cards within a suit; the numbers mean nothing else. */
    public int height(Card card) {
        return requireNonNull(heights.get(card));
    }

    /** Whether a card takes the trick from the one that is winning it. */
    public boolean beats(Card card, Card winning) {
        return suitOf(card) == suitOf(winning) ? height(card) > height(winning) : isTrump(card);
    }

    /** The best card so far of a trick that has been led to. */
    public PlayedCard winnerOf(List<PlayedCard> trick) {
        PlayedCard best = trick.get(0);
        for (PlayedCard played : trick) {
            best = beats(played.card(), best.card()) ? played : best;
        }
        return best;
    }

    /** The cards from highest to lowest, regardless of suit. */
    public List<Card> descending(CardSet cards) {
        List<Card> sorted = cards.toList();
        sorted.sort(lowToHigh.reversed());
        return sorted;
    }

    /**
     * A hand as a player would fan it: suit by suit in alternating colours, high cards first.
     *
     * @param dealt decides the order of the suits, so that cards keep their places during play
     */
    public List<Card> fan(CardSet held, CardSet dealt) {
        int suitsHeld = 0;
        for (int i = 0; i < DISPLAY_ORDER.size(); i++) {
            suitsHeld |= inSuit(dealt.with(held), DISPLAY_ORDER.get(i)).isEmpty() ? 0 : 1 << i;
        }
        var cards = new Card[held.size()];
        int count = 0;
        for (Card card : fans[suitsHeld]) {
            if (held.contains(card)) {
                cards[count++] = card;
            }
        }
        return List.of(cards);
    }

    /** Trumps come first, unless they are needed to part two suits of the other colour. */
    private List<Suit> alternatingSuits(int suitsHeld) {
        var order = new ArrayList<>(DISPLAY_ORDER);
        Collections.rotate(order, trump == null ? 0 : -order.indexOf(trump));
        order.removeIf(suit -> (suitsHeld & (1 << DISPLAY_ORDER.indexOf(suit))) == 0);
        if (order.size() == 3 && order.get(1) == Suits.sameColourAs(order.get(0))) {
            Collections.swap(order, 1, 2);
        } else if (order.size() == 3 && order.get(1) == Suits.sameColourAs(order.get(2))) {
            Collections.swap(order, 0, 1);
        }
        return order;
    }
}
