package parlor.games.words;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Right, close or wrong. The cases in {@code guesses.txt} are model-labelled. */
class VerdictTest {
    @ParameterizedTest(name = "{2} for {1} is {0}")
    @CsvFileSource(resources = "guesses.txt", delimiter = '|', quoteCharacter = '~')
    void aGuessIsJudgedAsLabelled(String label, String answer, String guess) {
        Verdict verdict = Verdict.valueOf(label.toUpperCase(Locale.ROOT));
        assertThat(judge(answer, guess)).as("%s for %s", guess, answer).isEqualTo(verdict);
        if (verdict == Verdict.RIGHT) {
            assertThat(Words.match(guess, answer)).as("%s in Wavelength", guess).isTrue();
            assertThat(Mentions.anyAppearsIn(List.of(answer), "well it is " + guess))
                    .as("%s in chat", guess)
                    .isTrue();
        }
    }

    @Test
    void theBestOfSeveralAnswersCounts() {
        List<String> answers = List.of("cats", "cat", "feline");
        assertThat(Verdict.of("Cat", answers)).isEqualTo(Verdict.RIGHT);
        assertThat(Verdict.of("felin", answers)).isEqualTo(Verdict.CLOSE);
        assertThat(Verdict.of("dog", answers)).isEqualTo(Verdict.WRONG);
    }

    @Test
    void aGuessWithCountlessReadingsIsJudgedWithoutTryingEach() {
        assertThat(judge("r" + "n".repeat(49) + "x", "r" + "&".repeat(98) + "b"))
                .isEqualTo(Verdict.WRONG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"numbering", "numbering-verbose", "numbering-year", "ordinal"})
    void aNumberAsIcuSpellsItIsThatNumberAndNotTheNext(String style) {
        var speller = new RuleBasedNumberFormat(ULocale.ENGLISH, RuleBasedNumberFormat.SPELLOUT);
        String ending = style.equals("ordinal") ? "th" : "";
        someNumbers().forEach(number -> {
            String words = speller.format(number, "%spellout-" + style);
            assertThat(judge(number + ending, words)).as(words).isEqualTo(Verdict.RIGHT);
            assertThat(judge(number + 1 + ending, words)).as(words).isEqualTo(Verdict.WRONG);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "fr", "de-CH", "hi", "fa", "ar-EG", "bn"})
    void aNumberAsAnyCountryWritesItIsThatNumberAndNotTheNext(String language) {
        NumberFormat format = NumberFormat.getInstance(ULocale.forLanguageTag(language));
        someNumbers().skip(100).forEach(number -> {
            String whole = format.format(number);
            String decimal = format.format(number + 0.25);
            assertThat(judge("" + number, whole)).as(whole).isEqualTo(Verdict.RIGHT);
            assertThat(judge(number + ".25", decimal)).as(decimal).isEqualTo(Verdict.RIGHT);
            assertThat(judge("" + (number + 1), whole)).as(whole).isEqualTo(Verdict.WRONG);
        });
    }

    @Test
    void anyJumbleIsRightForItselfAndCanBeJudgedAgainstAnother() {
        List<String> pieces = List.of(
                "the ", "a", " ", " ", "-", ".", ",", "'", "/", "&", "°", "c", "0", "1", "000", "²",
                "½", "one", "hundred", " and ", "point ", "oh ", "th", "ü", "ii", "ـ", "\u0301",
                "™", "東", "🍕", "minus ", "[", "]");
        var random = new SplittableRandom(1);
        String previous = "x";
        for (int i = 0; i < 1500; i++) {
            String text = random.ints(random.nextInt(1, 7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            if (!text.isBlank()) {
                assertThat(judge(text, text)).as(text).isEqualTo(Verdict.RIGHT);
                assertThat(Mentions.anyAppearsIn(List.of(text), text)).as(text).isTrue();
                if (judge(previous, text) == Verdict.RIGHT) {
                    assertThat(Words.match(previous, text)).as(text).isTrue();
                }
                previous = text;
            }
        }
    }

    private static LongStream someNumbers() {
        var random = new SplittableRandom(1);
        return LongStream.concat(
                LongStream.rangeClosed(0, 120),
                LongStream.generate(
                                () -> random.nextLong((long) Math.pow(10, random.nextInt(3, 13))))
                        .limit(100));
    }

    private static Verdict judge(String answer, String guess) {
        return Verdict.of(guess, List.of(answer));
    }
}
