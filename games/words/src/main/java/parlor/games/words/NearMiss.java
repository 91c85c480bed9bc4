package parlor.games.words;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether a guess that is not right is close. */
record NearMiss(Phrase guess) {
    /** Enough for "Wolfgang Amadeus Mozart", and too few for a list of all the composers. */
    private static final int MOST_ADDED_WORDS = 2;

    /** Words that tell nothing of an answer. */
    private static final Set<String> FILLERS = Set.of(
            ("a an the and or of in on at to for from by with is it its was are be that this my "
                            + "da de del della di du la le les el los las al van von der die das")
                    .split(" "));

    /** Bounds the work that a guess made of misspelt numbers can cause. */
    private static final int MOST_CORRECTIONS = 6;

    private static final Pattern NUMBER = Pattern.compile("\\[[^\\]]+\\]");
    private static final Pattern SIGN = Pattern.compile("[-*#%‰‱°^♭\\p{Sm}\\p{Sc}]");

    private static final Pattern LONE_LETTER = Pattern.compile("[a-z]");

    private static final Pattern LIST_MARK = Pattern.compile("[,;/|،、]");

    boolean isCloseToAny(List<Phrase> answers) {
        List<Phrase> numbered = answers.stream()
                .filter(answer -> !all(NUMBER, answer).isEmpty())
                .toList();
        return answers.stream()
                        .anyMatch(answer -> isCloseTo(answer)
                                || isCloseTo(answer.withDigraphs())
                                || differsByUnit(answer))
                || (!numbered.isEmpty()
                        && withNumberWordCorrected()
                                .anyMatch(meant -> numbered.stream().anyMatch(meant::canMean)));
    }

    private boolean isCloseTo(Phrase answer) {
        return all(SIGN, answer).equals(all(SIGN, guess))
                && Spelling.lettersIn(answer.letters()) + all(NUMBER, answer).size() > 0
                && (isMisspelt(answer)
                        || lacksWordsOf(answer)
                        || addsWordsTo(answer)
                        || addsEndingTo(answer));
    }

    /** "£5" is as close to 5 as "5 pounds" is. Shown as wrong, it would give the answer away. */
    private boolean differsByUnit(Phrase answer) {
        return answer.without(Token::isUnit).filter(guess::canMean).isPresent()
                || guess.without(Token::isUnit)
                        .filter(bare -> bare.canMean(answer))
                        .isPresent();
    }

    /** "Fourty two" is close to 42, though they share no letter. */
    private Stream<Phrase> withNumberWordCorrected() {
        return IntStream.range(0, guess.tokens().size())
                .boxed()
                .flatMap(this::withNumberWordAt)
                .limit(MOST_CORRECTIONS)
                .map(Phrase::new);
    }

    private Stream<List<Token>> withNumberWordAt(int index) {
        Token typed = guess.tokens().get(index);
        if (typed.text().length() < 3 || NumberWords.ALL.contains(typed.text())) {
            return Stream.empty();
        }
        return NumberWords.ALL.stream()
                .filter(number -> number.charAt(0) == typed.text().charAt(0))
                .filter(number -> Spelling.isSlip(number, typed.text()))
                .sorted()
                .map(number -> {
                    var corrected = new ArrayList<>(guess.tokens());
                    corrected.set(index, typed.respelled(number));
                    return corrected;
                });
    }

    private boolean isMisspelt(Phrase answer) {
        List<String> numbers = all(NUMBER, answer);
        if (!numbers.equals(all(NUMBER, guess))) {
            // A slip can make a number of a word that is none: "second" for "seconds".
            return numbers.isEmpty()
                    && guess.tokens().size() == 1
                    && Spelling.isSlip(answer.letters(), guess.letters());
        }
        List<String> right = answer.words();
        List<String> typed = guess.words();
        String whole = String.join("", right);
        String typedWhole = String.join("", typed);
        if (Reading.withoutOrdinals(whole).equals(Reading.withoutOrdinals(typedWhole))) {
            return true;
        }
        if (right.size() != typed.size()) {
            // With the spaces elsewhere, no word can be judged by its own length.
            return Spelling.distance(whole, typedWhole) <= 1 && Spelling.isSlip(whole, typedWhole);
        }
        if (right.size() == 1) {
            return Spelling.isSlip(whole, typedWhole);
        }
        List<Integer> changed = IntStream.range(0, right.size())
                .filter(i -> !right.get(i).equals(typed.get(i)))
                .boxed()
                .toList();
        return changed.size() <= Math.max(1, Spelling.allowance(Spelling.lettersIn(whole)))
                && changed.stream()
                        .allMatch(i -> Spelling.isSlipAmongOthers(right.get(i), typed.get(i)));
    }

    private boolean lacksWordsOf(Phrase answer) {
        List<String> right = answer.words();
        List<String> typed = guess.words();
        boolean tellsSomething = typed.stream().anyMatch(NearMiss::isTelling)
                || typed.equals(right.subList(right.size() - 1, right.size()));
        return typed.size() < right.size()
                && tellsSomething
                // Part of "4 8 15" is another number, and part of "U.S.A." says nothing.
                && !right.stream()
                        .allMatch(word ->
                                isLoneLetter(word) || NUMBER.matcher(word).matches())
                && (answer.hasWords(guess)
                        || isWithin(typed, right, (mine, theirs) -> isAlike(theirs, mine)));
    }

    private boolean addsWordsTo(Phrase answer) {
        List<String> right = answer.words();
        List<String> typed = guess.words();
        return typed.size() > right.size()
                && !offersChoices(answer)
                && (guess.hasWords(answer) || isWithin(right, typed, NearMiss::isAlike));
    }

    /** Where no spaces part the words, a character or two more is a word more: 東京都 for 東京. */
    private boolean addsEndingTo(Phrase answer) {
        int length = answer.tokens().size();
        return length > 1
                && guess.tokens().size() <= length + MOST_ADDED_WORDS
                && guess.tokens().stream().allMatch(Token::isOfUnspacedScript)
                && guess.hasTokens(answer);
    }

    /** A close guess is free, so it must not be a way to try several answers at once. */
    private boolean offersChoices(Phrase answer) {
        return tellingWords(guess) - tellingWords(answer) > MOST_ADDED_WORDS
                || (guess.words().contains("or") && !answer.words().contains("or"))
                || listMarks(guess) - listMarks(answer) > 1
                || (!all(NUMBER, answer).isEmpty()
                        && !all(NUMBER, answer).equals(all(NUMBER, guess))
                        && !isDate())
                || (loneLetters(answer) > 0 && loneLetters(guess) > loneLetters(answer));
    }

    /** A day and a year, as in "July 20 1969", are one guess and not two. */
    private boolean isDate() {
        List<String> numbers = all(NUMBER, guess);
        return guess.words().stream().anyMatch(Readings.MONTHS::contains)
                && numbers.size() == 2
                && Math.abs(numbers.get(0).length() - numbers.get(1).length()) > 1;
    }

    private static boolean isAlike(String right, String typed) {
        return right.equals(typed)
                || (!NUMBER.matcher(right + typed).find() && Spelling.isSlip(right, typed));
    }

    /** Whether the few are among the many, in order. */
    private static boolean isWithin(
            List<String> few, List<String> many, BiPredicate<String, String> alike) {
        Iterator<String> rest = many.iterator();
        return few.stream().allMatch(word -> {
            while (rest.hasNext()) {
                if (alike.test(word, rest.next())) {
                    return true;
                }
            }
            return false;
        });
    }

    private static boolean isTelling(String word) {
        return !FILLERS.contains(word) && !isLoneLetter(word);
    }

    private static boolean isLoneLetter(String word) {
        return LONE_LETTER.matcher(word).matches();
    }

    private static long tellingWords(Phrase phrase) {
        return phrase.words().stream().filter(NearMiss::isTelling).count();
    }

    private static long loneLetters(Phrase phrase) {
        return phrase.words().stream().filter(NearMiss::isLoneLetter).count();
    }

    private static long listMarks(Phrase phrase) {
        return phrase.tokens().stream()
                        .filter(token -> LIST_MARK.matcher(token.gap()).find())
                        .count()
                + phrase.words().stream().filter("and"::equals).count();
    }

    private static List<String> all(Pattern sought, Phrase phrase) {
        return sought.matcher(String.join(" ", phrase.words()))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
