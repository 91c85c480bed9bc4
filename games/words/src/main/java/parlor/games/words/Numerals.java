package parlor.games.words;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads numbers in digits, with any country's separators, and in Roman numerals. */
final class Numerals {
    /** Only what is surely a fraction, unlike "9/11" and "24/7". */
    private static final String FRACTION = "\\d/(?:10{1,3}|\\d)";

    /** Finds "1 000", "1/2", "1,000.5" and ".5", but not the last dot of "...5". */
    static final String PATTERN = String.join(
            "|",
            "[1-9]\\d{0,2}(?: \\d{3}(?!\\d))++(?:[.,]\\d++)?",
            "(?<!\\d/)" + FRACTION + "(?![\\d/]|[.,]\\d)",
            "\\d++(?:[.,']\\d++)*+",
            "(?:(?<![\\p{L}\\p{M}\\d.])\\.|^,)\\d++");

    private static final Pattern AS_WRITTEN = Pattern.compile("\\d+|" + FRACTION);
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern DECIMAL = Pattern.compile("\\d*[.,]\\d+");

    /** In threes, or in India's twos and a three, and then any decimals after another mark. */
    private static final Pattern GROUPED = Pattern.compile(
            "(?<whole>[1-9]\\d{0,2}(?<mark>[.,' ])(?:(?:\\d{3}\\k<mark>)*|(?:\\d{2},)*)\\d{3})"
                    + "(?:(?!\\k<mark>)[.,](?<decimals>\\d+))?");

    /** Thousands in one country and decimals in another. Few write a decimal that ends in 0. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d\\d[1-9]");

    /** Mostly thousands, but "1.250" may be a decimal to three places. */
    private static final Pattern PADDED_DECIMAL = Pattern.compile("[1-9]\\d{0,2}\\.(?!00)\\d\\d0");

    /** The British write "12.30" for "12:30". */
    private static final Pattern TIME_OF_DAY = Pattern.compile("[012]?\\d\\.[0-5]\\d");

    private static final Pattern ROMAN =
            Pattern.compile("(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})");

    /** Those of kings and sequels. The others are mostly words ("mix") or letters ("Malcolm X"). */
    private static final Pattern SMALL_ROMAN = Pattern.compile("[iv]|[ivxl]{2,}");

    private Numerals() {}

    static boolean isNumeral(String token) {
        return !token.isEmpty() && Character.isDigit(token.charAt(token.length() - 1));
    }

    /** The ways to take a numeral, the likeliest first. */
    static List<Reading> readings(String numeral, int end) {
        if (AS_WRITTEN.matcher(numeral).matches()) {
            return List.of(Reading.of(end, Reading.number(numeral)));
        }
        String asList = DIGITS.matcher(numeral)
                .results()
                .map(digits -> Reading.number(digits.group()))
                .collect(Collectors.joining());
        Optional<Reading> likeliest =
                valueOf(numeral).map(value -> Reading.of(end, Reading.number(value)));
        if (likeliest.isEmpty()) {
            return List.of(
                    Reading.of(end, asList),
                    Reading.of(end, asList.replaceAll("\\[0(\\d)]", "[$1]")));
        }
        if (TIME_OF_DAY.matcher(numeral).matches()) {
            return List.of(
                    likeliest.get(), Reading.of(end, Reading.number(numeral.replace('.', ':'))));
        }
        if (PADDED_DECIMAL.matcher(numeral).matches()) {
            return List.of(
                    likeliest.get(), Reading.of(end, Reading.number(new BigDecimal(numeral))));
        }
        if (AMBIGUOUS.matcher(numeral).matches()) {
            String other = numeral.replace(".", "").replace(',', '.');
            return List.of(likeliest.get(), new Reading(end, Reading.number(other), true));
        }
        // "747 400" may be two numbers, and so may a hasty "20,1969".
        return numeral.contains(".") || numeral.startsWith(",")
                ? List.of(likeliest.get())
                : List.of(likeliest.get(), new Reading(end, asList, !numeral.contains(" ")));
    }

    /** Empty for what is not one number, such as a date. In doubt, a point is a decimal point. */
    static Optional<BigDecimal> valueOf(String numeral) {
        Matcher grouped = GROUPED.matcher(numeral);
        if (grouped.matches() && !(AMBIGUOUS.matcher(numeral).matches() && numeral.contains("."))) {
            String decimals = grouped.group("decimals");
            String whole = grouped.group("whole").replaceAll("\\D", "");
            return Optional.of(new BigDecimal(decimals == null ? whole : whole + "." + decimals));
        }
        return DIGITS.matcher(numeral).matches() || DECIMAL.matcher(numeral).matches()
                ? Optional.of(new BigDecimal(numeral.replace(',', '.')))
                : Optional.empty();
    }

    static boolean isRoman(String word) {
        return ROMAN.matcher(word).matches();
    }

    /** The number that a word stands for when it follows a name. */
    static Optional<Integer> romanValueOf(String word) {
        if (!SMALL_ROMAN.matcher(word).matches() || !isRoman(word)) {
            return Optional.empty();
        }
        int total = 0;
        int previous = 0;
        for (int i = 0; i < word.length(); i++) {
            int value = List.of(1, 5, 10, 50).get("ivxl".indexOf(word.charAt(i)));
            total += value > previous ? value - 2 * previous : value;
            previous = value;
        }
        return Optional.of(total);
    }
}
