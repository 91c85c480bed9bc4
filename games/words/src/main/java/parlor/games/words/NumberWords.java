package parlor.games.words;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads English numbers as people say them: "a hundred and one", "twenty-first", "nineteen oh
 * five", "three point one four", "two thirds", "1.5 million".
 */
final class NumberWords {
    private static final long DOZEN = 12;
    private static final long HUNDRED = 100;
    private static final long THOUSAND = 1000;
    private static final long NONE = -1;

    private static final Map<String, Long> CARDINALS = cardinals();
    private static final Map<String, Long> ORDINALS = CARDINALS.keySet().stream()
            .collect(Collectors.toUnmodifiableMap(NumberWords::ordinalOf, CARDINALS::get));
    private static final Map<String, Long> PARTS =
            Map.of("half", 2L, "halves", 2L, "quarter", 4L, "quarters", 4L);

    /** Every word that is a number by itself. */
    static final Set<String> ALL = Stream.of(
                    CARDINALS.keySet(), ORDINALS.keySet(), PARTS.keySet(), Set.of("dozen"))
            .flatMap(Set::stream)
            .collect(Collectors.toUnmodifiableSet());

    /** Words that are no number, but may begin one. */
    private static final Set<String> OPENERS = Set.of("a", "and", "oh", "point");

    /** Enough for a telephone number. It bounds the readings of "one one one one…". */
    private static final int MOST_DIGIT_GROUPS = 12;

    private static final String ANY = "(?:" + String.join("|", ALL) + ")";
    private static final Pattern RUN_TOGETHER = Pattern.compile(
            "\\G(?:" + ANY + "|(?<=hundred|thousand)and)(?=(?:(?:and)?" + ANY + ")*$)");

    private final List<Token> tokens;
    private final int start;
    private final List<Reading> found = new ArrayList<>();

    private NumberWords(List<Token> tokens, int start) {
        this.tokens = tokens;
        this.start = start;
    }

    /** Each number that the words from this token on can be, the longest first. */
    static List<Reading> readings(List<Token> tokens, int start) {
        var words = new NumberWords(tokens, start);
        String first = words.word(start);
        if (!ALL.contains(first) && !OPENERS.contains(first) && !Numerals.isNumeral(first)) {
            return List.of();
        }
        words.readSum();
        words.readDigitGroups();
        words.readDecimals(BigDecimal.ZERO, start);
        words.readFraction();
        words.found.sort(Comparator.comparingInt(Reading::end).reversed());
        return words.found;
    }

    /** Parts "twentyone" into its words, and leaves any other word whole. */
    static List<String> split(String word) {
        List<String> parts =
                RUN_TOGETHER.matcher(word).results().map(MatchResult::group).toList();
        return String.join("", parts).equals(word) ? parts : List.of(word);
    }

    /** The ordinary way, in which words add up and "hundred" or "million" multiplies. */
    private void readSum() {
        BigDecimal total = BigDecimal.ZERO;
        BigDecimal group = word(start).equals("a")
                ? BigDecimal.ONE
                : Numerals.valueOf(word(start)).orElse(BigDecimal.ZERO);
        boolean counted = group.signum() > 0;
        // What is added next must be below this: "twenty one", but not "twenty twelve".
        long room = counted ? 0 : HUNDRED;
        long lastScale = Long.MAX_VALUE;
        for (int at = counted ? start + 1 : start; ; at++) {
            String word = word(at);
            if (word.equals("and") && at > start && room == HUNDRED) {
                continue;
            }
            long value = word.equals("dozen")
                    ? DOZEN
                    : CARDINALS.getOrDefault(word, ORDINALS.getOrDefault(word, NONE));
            BigDecimal amount = BigDecimal.valueOf(value);
            BigDecimal times = at == start ? BigDecimal.ONE : group;
            if (value == HUNDRED || word.equals("dozen")) {
                if (times.signum() == 0 || times.compareTo(BigDecimal.valueOf(HUNDRED)) >= 0) {
                    return;
                }
                group = times.multiply(amount);
                room = value == HUNDRED ? HUNDRED : 0;
            } else if (value >= THOUSAND && value < lastScale && times.signum() > 0) {
                total = total.add(times.multiply(amount));
                group = BigDecimal.ZERO;
                lastScale = value;
                room = HUNDRED;
            } else if (value < room && (value > 0 || (value == 0 && at == start))) {
                group = group.add(amount);
                room = value >= 20 ? 10 : 0;
            } else {
                return;
            }
            BigDecimal sum = total.add(group);
            if (ORDINALS.containsKey(word)) {
                found.add(Reading.of(at + 1, Reading.number(sum) + Reading.ORDINAL));
                return;
            }
            found.add(Reading.of(at + 1, Reading.number(sum)));
            readDecimals(sum, at + 1);
        }
    }

    /** As years and codes are said. Two single digits stay apart, since "1 2" is not "12". */
    private void readDigitGroups() {
        List<Reading> groups = digitGroups(start);
        for (int i = 1; i < groups.size(); i++) {
            Reading digits = groups.get(i);
            if (i > 1 || digits.text().length() - groups.get(0).text().length() == 2) {
                found.add(Reading.of(digits.end(), Reading.number(digits.text())));
            }
        }
    }

    private void readDecimals(BigDecimal whole, int at) {
        var decimals = new ArrayList<Reading>();
        if (word(at).equals("point")) {
            decimals.addAll(digitGroups(at + 1));
        } else if (at > start
                && List.of(word(at), word(at + 1), word(at + 2))
                        .equals(List.of("and", "a", "half"))) {
            decimals.add(Reading.of(at + 3, "5"));
        }
        for (Reading digits : decimals) {
            BigDecimal value = whole.add(new BigDecimal("." + digits.text()));
            found.add(Reading.of(digits.end(), Reading.number(value)));
            long scale = CARDINALS.getOrDefault(word(digits.end()), NONE);
            if (scale >= THOUSAND) {
                found.add(Reading.of(
                        digits.end() + 1,
                        Reading.number(value.multiply(BigDecimal.valueOf(scale)))));
            }
        }
    }

    /** Those that {@link Numerals} takes for fractions. */
    private void readFraction() {
        if (word(start).equals("half") || word(start).equals("quarter")) {
            found.add(Reading.of(start + 1, Reading.number("1/" + PARTS.get(word(start)))));
        }
        // The "and" of "two and a half" is not written in "2½".
        int at = word(start).equals("and") ? start + 1 : start;
        long above = word(at).equals("a") ? 1 : CARDINALS.getOrDefault(word(at), NONE);
        String part = word(at + 1);
        String singular = part.endsWith("s") ? part.substring(0, part.length() - 1) : part;
        long below = PARTS.getOrDefault(part, ORDINALS.getOrDefault(singular, NONE));
        if (above > 0
                && above < Math.min(below, 10)
                && (below <= 10 || below == HUNDRED || below == THOUSAND)
                && !singular.equals("second")) {
            found.add(Reading.of(at + 2, Reading.number(above + "/" + below)));
        }
    }

    /** The bare digits so far after each group: "19", "190" and "1905" for "nineteen oh five". */
    private List<Reading> digitGroups(int from) {
        var groups = new ArrayList<Reading>();
        var digits = new StringBuilder();
        int at = from;
        while (belowHundred(at) != NONE && groups.size() < MOST_DIGIT_GROUPS) {
            long value = belowHundred(at++);
            if (value >= 20 && belowHundred(at) > 0 && belowHundred(at) < 10) {
                value += belowHundred(at++);
            }
            groups.add(Reading.of(at, digits.append(value).toString()));
        }
        return groups;
    }

    private long belowHundred(int at) {
        boolean isZero = word(at).equals("oh") || (word(at).equals("o") && at > start);
        long value = isZero ? 0 : CARDINALS.getOrDefault(word(at), NONE);
        return value < HUNDRED ? value : NONE;
    }

    private String word(int at) {
        return at < tokens.size() ? tokens.get(at).text() : "";
    }

    private static Map<String, Long> cardinals() {
        var values = new HashMap<String, Long>();
        name(
                values,
                0,
                value -> value + 1,
                "zero one two three four five six seven eight nine ten");
        name(values, 11, value -> value + 1, "eleven twelve thirteen fourteen fifteen sixteen");
        name(values, 17, value -> value + 1, "seventeen eighteen nineteen twenty");
        name(
                values,
                30,
                value -> value + 10,
                "thirty forty fifty sixty seventy eighty ninety hundred");
        name(values, THOUSAND, value -> value * THOUSAND, "thousand million billion trillion");
        values.put("nought", 0L);
        return Map.copyOf(values);
    }

    private static void name(
            Map<String, Long> values, long first, LongUnaryOperator next, String words) {
        long value = first;
        for (String word : words.split(" ", -1)) {
            values.put(word, value);
            value = next.applyAsLong(value);
        }
    }

    private static String ordinalOf(String cardinal) {
        return switch (cardinal) {
            case "one" -> "first";
            case "two" -> "second";
            case "three" -> "third";
            case "five" -> "fifth";
            case "eight" -> "eighth";
            case "nine" -> "ninth";
            case "twelve" -> "twelfth";
            default -> cardinal.replaceFirst("y$", "ie") + "th";
        };
    }
}
