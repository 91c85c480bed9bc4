package parlor.games.tricks;

import static parlor.games.tricks.wire.Suit.CLUBS;
import static parlor.games.tricks.wire.Suit.DIAMONDS;
import static parlor.games.tricks.wire.Suit.HEARTS;
import static parlor.games.tricks.wire.Suit.SPADES;

import parlor.games.tricks.wire.Suit;

import java.util.List;
import java.util.Locale;

/** What card players know about the suits: their colours and names. */
public final class Suits {
    public static final List<Suit> ALL = List.of(Suit.values());

    private Suits() {}

    /** The other suit of the same colour. */
    public static Suit sameColourAs(Suit suit) {
        return switch (suit) {
            case CLUBS -> Suit.SPADES;
            case SPADES -> Suit.CLUBS;
            case DIAMONDS -> Suit.HEARTS;
            case HEARTS -> Suit.DIAMONDS;
        };
    }

    /** As in a sentence: "hearts". */
    public static String name(Suit suit) {
        return suit.name().toLowerCase(Locale.ROOT);
    }
}
