package parlor.games.words;

import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the ways in which each token of a text may be meant. */
final class Readings {
    private static final Set<String> ARTICLES = Set.of("the", "a", "an");
    private static final Set<String> ORDINAL_ENDINGS = Set.of("st", "nd", "rd", "th");
    private static final Set<String> MINUS = Set.of("minus", "negative");

    /** After these an A is a key, a grade or a blood group. */
    private static final Set<String> AFTER_LETTER_A =
            Set.of("major", "minor", "flat", "sharp", "plus", "minus", "positive", "negative");

    static final Set<String> MONTHS = Arrays.stream(Month.values())
            .map(month -> month.name().toLowerCase(Locale.ROOT))
            .flatMap(month -> Stream.of(month, month.substring(0, 3)))
            .collect(Collectors.toUnmodifiableSet());

    private static final Map<String, List<String>> SPOKEN = Map.of(
            "%",
            List.of("percent"),
            "+",
            List.of("plus", "positive"),
            "$",
            List.of("dollars", "dollar"),
            "€",
            List.of("euros", "euro"),
            "£",
            List.of("pounds", "pound"),
            "=",
            List.of("equals"),
            "×",
            List.of("x", "times"),
            "#",
            List.of("sharp"),
            "♭",
            List.of("flat", "b"),
            "°",
            List.of("degrees", "degree"));

    private final List<Token> tokens;
    private final int first;

    Readings(List<Token> tokens) {
        this.tokens = tokens;
        this.first = beginsWithArticle() ? 1 : 0;
    }

    /** The index of the first token after any leading article. */
    int first() {
        return first;
    }

    /** The readings that begin at this token, the likeliest first. There is always one. */
    List<Reading> at(int index) {
        var readings = new ArrayList<>(numbers(index));
        if (index > first) {
            // After a name the ending is optional: "July 4th", "Henry the Eighth".
            List<Reading> ordinals = (word(index).equals("the") ? numbers(index + 1) : readings)
                    .stream().filter(Reading::isOrdinal).toList();
            readings.addAll(spellings(index));
            readings.addAll(ordinals);
            ordinals.forEach(ordinal -> readings.add(ordinal.asCardinal()));
        } else {
            // So it is before a month: "25th December".
            readings.addAll(readings.stream()
                    .filter(day -> MONTHS.contains(word(day.end())))
                    .map(Reading::asCardinal)
                    .toList());
            readings.addAll(spellings(index));
        }
        return readings.stream().distinct().toList();
    }

    private List<Reading> numbers(int index) {
        String word = word(index);
        var numbers = new ArrayList<>(NumberWords.readings(tokens, index));
        if (Numerals.isNumeral(word)) {
            List<Reading> values = Numerals.readings(word, index + 1);
            if (ORDINAL_ENDINGS.contains(word(index + 1))
                    && tokens.get(index + 1).isAttached()) {
                numbers.add(Reading.of(index + 2, values.get(0).text() + Reading.ORDINAL));
            }
            numbers.addAll(values);
            if (Numerals.isNumeral(word(index + 1))
                    && tokens.get(index + 1).gap().equals(":")) {
                numbers.add(Reading.of(index + 2, Reading.number(word + ":" + word(index + 1))));
            }
            if (word.length() == 2
                    && word.startsWith("0")
                    && !tokens.get(index).gap().equals(":")) {
                // The zero of "07" only pads it, but "1:05" is not "1:5".
                numbers.add(Reading.of(index + 1, Reading.number(word.substring(1))));
            }
        } else if (index > first) {
            // A Roman numeral alone stays as it is, since the question may ask for just that.
            Numerals.romanValueOf(word)
                    .ifPresent(value ->
                            numbers.add(Reading.of(index + 1, Reading.number(value.toString()))));
        }
        return numbers;
    }

    private List<Reading> spellings(int index) {
        Token token = tokens.get(index);
        String word = token.text();
        if (Numerals.isNumeral(word)) {
            return List.of();
        }
        boolean isInner = index > 0 && index + 1 < tokens.size();
        var texts = new ArrayList<String>();
        if (word.equals("&")) {
            texts.add("and");
        } else if (MINUS.contains(word) && isSign(index)) {
            texts.add("-");
        }
        texts.add(word);
        texts.add(token.withDigraphs());
        texts.addAll(SPOKEN.getOrDefault(word, List.of()));
        if (isInner && !token.isAttached() && (word.equals("n") || word.equals("+"))) {
            texts.add("and");
        }
        if (isInner && token.isAttached() && word.equals("&")) {
            // "R&B" is also typed "RnB", and "AT&T" "ATT".
            texts.addAll(List.of("n", ""));
        }
        if (word.equals("°") && Set.of("c", "f").contains(word(index + 1))) {
            texts.add("");
        }
        return texts.stream().map(text -> Reading.of(index + 1, text)).toList();
    }

    /** As in "minus five" and "O negative". */
    private boolean isSign(int index) {
        return !numbers(index + 1).isEmpty() || (index > 0 && word(index - 1).length() <= 2);
    }

    /** The A of "A-ha", "A minor" and "A B C" is no article. */
    private boolean beginsWithArticle() {
        if (tokens.size() < 2
                || !ARTICLES.contains(word(0))
                || !tokens.get(1).gap().startsWith(" ")) {
            return false;
        }
        boolean isInitial = word(0).equals("a")
                && word(1).length() == 1
                && !Numerals.isNumeral(word(1))
                && word(2).length() < 3;
        boolean isNamed = word(0).equals("a")
                && tokens.stream().skip(1).map(Token::text).allMatch(AFTER_LETTER_A::contains);
        return !isInitial && !isNamed;
    }

    private String word(int index) {
        return index < tokens.size() ? tokens.get(index).text() : "";
    }
}
