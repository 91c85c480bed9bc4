package parlor.games.tricks.notation;

import parlor.games.tricks.CardSet;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads cards and suits as people type them: {@code TH}, {@code 10h} or {@code 10♥}. */
public final class CardNotation {
    /** Phones add a variation selector to suit symbols, and pasting brings zero-width marks. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{FE00}-\\x{FE0F}]");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final String SUIT_SYMBOLS = "♣♦♥♠♧♢♡♤";
    private static final String SUIT_LETTERS = "cdhscdhs";

    private CardNotation() {}

    public static Optional<Card> card(String text) {
        return CardSet.cardWithCode(
                plain(text).replace(" ", "").replace("10", "t").toUpperCase(Locale.ROOT));
    }

    public static String letter(Suit suit) {
        return suit.name().substring(0, 1);
    }

    /** In lower case, with single spaces, and with letters for suit symbols. */
    static String plain(String text) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("");
        String plain = SPACES.matcher(visible).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
        for (int i = 0; i < SUIT_SYMBOLS.length(); i++) {
            plain = plain.replace(SUIT_SYMBOLS.charAt(i), SUIT_LETTERS.charAt(i));
        }
        return plain;
    }
}
