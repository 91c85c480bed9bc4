package parlor.games.tricks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

import parlor.games.tricks.wire.Card;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An immutable set of cards in one machine word. It is stored as its cards' codes, as in {@code "2C
 * TS AS"}, and never as its bits.
 */
public record CardSet(long bits) implements Iterable<Card> {
    public static final CardSet EMPTY = new CardSet(0);

    private static final List<Card> CARDS = List.of(Card.values());
    private static final Map<String, Card> BY_CODE =
            CARDS.stream().collect(Collectors.toUnmodifiableMap(Card::code, card -> card));

    /** The 52 cards and both jokers. */
    public static final CardSet ALL = of(CARDS);

    public static CardSet of(Card... cards) {
        return of(List.of(cards));
    }

    public static CardSet of(Collection<Card> cards) {
        long bits = 0;
        for (Card card : cards) {
            bits |= bit(card);
        }
        return new CardSet(bits);
    }

    /** The card with exactly this code, if there is one. */
    public static Optional<Card> cardWithCode(String code) {
        return Optional.ofNullable(BY_CODE.get(code));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static CardSet fromCodes(String codes) {
        return of(Arrays.stream(codes.split(" "))
                .filter(code -> !code.isEmpty())
                .map(code -> requireNonNull(BY_CODE.get(code), code))
                .toList());
    }

    public boolean contains(Card card) {
        return (bits & bit(card)) != 0;
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public int size() {
        return Long.bitCount(bits);
    }

    public CardSet with(Card card) {
        return new CardSet(bits | bit(card));
    }

    public CardSet with(CardSet others) {
        return new CardSet(bits | others.bits);
    }

    public CardSet without(Card card) {
        return new CardSet(bits & ~bit(card));
    }

    public CardSet without(CardSet others) {
        return new CardSet(bits & ~others.bits);
    }

    public CardSet within(CardSet others) {
        return new CardSet(bits & others.bits);
    }

    public CardSet where(Predicate<Card> test) {
        long kept = 0;
        for (Card card : this) {
            kept |= test.test(card) ? bit(card) : 0;
        }
        return new CardSet(kept);
    }

    /** These cards, or the fallback if there are none. */
    public CardSet orElse(CardSet fallback) {
        return isEmpty() ? fallback : this;
    }

    public Stream<Card> stream() {
        return toList().stream();
    }

    /** A list that the caller may change. */
    public List<Card> toList() {
        var cards = new ArrayList<Card>(size());
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            cards.add(CARDS.get(Long.numberOfTrailingZeros(rest)));
        }
        return cards;
    }

    /** These cards in an order drawn uniformly at random. */
    public List<Card> shuffled(RandomGenerator random) {
        List<Card> cards = toList();
        for (int i = cards.size() - 1; i > 0; i--) {
            Collections.swap(cards, i, random.nextInt(i + 1));
        }
        return cards;
    }

    @Override
    public Iterator<Card> iterator() {
        return toList().iterator();
    }

    @JsonValue
    @Override
    public String toString() {
        return stream().map(Card::code).collect(joining(" "));
    }

    @SuppressWarnings("EnumOrdinal") // Bits never leave memory.
    private static long bit(Card card) {
        return 1L << card.ordinal();
    }
}
