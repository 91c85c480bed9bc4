package parlor.games.tricks.notation;

import parlor.games.tricks.CardSet;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads cards and suits as people type them: {@code TH}, {@code 10h} or {@code 10♥}. */
public final class CardNotation {
    /** Phones add a variation selector to suit symbols, and pasting brings zero-width marks. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{FE00}-\\x{FE0F}]");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final String SUIT_SYMBOLS = "♣♦♥♠♧♢♡♤";
    private static final String SUIT_LETTERS = "cdhscdhs";

    private static final Pattern CARD = Pattern.compile("(?:10|[2-9tjqka])[cdhs]|[bl]j");
    private static final Pattern SEPARATORS = Pattern.compile("[ ,]");

    /** Stands in a move for a card that its writer could not see. */
    public static final String UNSEEN = "?";

    private CardNotation() {}

    public static Optional<Card> card(String text) {
        return CardSet.cardWithCode(
                plain(text).replace(" ", "").replace("10", "t").toUpperCase(Locale.ROOT));
    }

    /** The cards that follow a word, as in {@code pass 2H, 10♥ QS}; empty if anything else does. */
    public static Optional<List<Card>> cardsAfter(String word, String text) {
        String packed = SEPARATORS.matcher(plain(text)).replaceAll("");
        if (!packed.startsWith(word)) {
            return Optional.empty();
        }
        String cards = packed.substring(word.length());
        return CARD.matcher(cards).replaceAll("").isEmpty()
                ? Optional.of(CARD.matcher(cards)
                        .results()
                        .map(found -> card(found.group()).orElseThrow())
                        .toList())
                : Optional.empty();
    }

    static boolean hidesCards(String move) {
        return move.contains(UNSEEN);
    }

    /** The cards in a move's standard spelling. */
    static CardSet cardsIn(String move) {
        return CardSet.of(SPACES.splitAsStream(move)
                .flatMap(word -> CardSet.cardWithCode(word).stream())
                .toList());
    }

    /** A move's standard spelling, with something else in the place of each card. */
    static String replaceCards(String move, Function<Card, String> replacement) {
        return SPACES.splitAsStream(move)
                .map(word -> CardSet.cardWithCode(word).map(replacement).orElse(word))
                .collect(Collectors.joining(" "));
    }

    /** What all spellings of one move have in common. */
    static String key(String words) {
        return SEPARATORS.matcher(plain(words)).replaceAll("");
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
