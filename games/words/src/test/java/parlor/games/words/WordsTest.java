package parlor.games.words;

import static org.assertj.core.api.Assertions.assertThat;

import static java.lang.Character.UnicodeBlock.HALFWIDTH_AND_FULLWIDTH_FORMS;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What counts as the same word, and what must not. */
class WordsTest {
    private static final int SEEDS = 300;

    /** No two of these match. */
    private static final List<String> VOCABULARY = List.of(
            "crème brûlée",
            "o'brien",
            "straße",
            "łódź",
            "ice cream",
            "οδός",
            "ёлка",
            "мой",
            "мои",
            "がっこう",
            "かっこう",
            "काम",
            "कम",
            "ข้าว",
            "ขาว",
            "한국",
            "北京",
            "كتاب",
            "שלום",
            "5",
            "-5",
            ".5",
            "5%",
            "3.14",
            "314",
            "3 14",
            "c",
            "c#",
            "c++",
            "pasta 🍕",
            "pizza");

    private static final List<UnaryOperator<String>> HABITS = List.of(
            text -> text.toUpperCase(Locale.ROOT),
            text -> Normalizer.normalize(text, Normalizer.Form.NFD),
            text -> Normalizer.normalize(text, Normalizer.Form.NFC),
            text -> text.replace('\'', '’'),
            text -> text.replace("e", "é"),
            text -> text.replaceAll("(?<=\\p{L}) (?=\\p{L})", "-"),
            text -> " " + text.replace(" ", "  ") + "\u00A0",
            text -> "“" + text + "”",
            text -> text + "?!",
            WordsTest::fullWidth);

    @ParameterizedTest(name = "{0}: {1} = {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            case         | Beach        | bEACH
            case         | Straße       | STRASSE
            case         | STRAẞE       | strasse
            case         | İstanbul     | istanbul
            case         | ılık         | ILIK
            case         | ΟΔΟΣ         | οδός
            case         | МОСКВА       | москва
            case         | ԵՐԵՎԱՆ       | երեվան
            accents      | crème brûlée | creme brulee
            accents      | Łódź         | lodz
            accents      | smørrebrød   | smorrebrod
            accents      | Đà Nẵng      | da nang
            accents      | œuf          | oeuf
            accents      | ёлка         | елка
            accents      | за\u0301мок  | замок
            accents      | كِتَاب       | كتاب
            accents      | أَحمد        | احمد
            accents      | שָׁלוֹם      | שלום
            composition  | caf\u00E9    | cafe\u0301
            composition  | \u304C       | \u304B\u3099
            composition  | \uD55C       | \u1112\u1161\u11AB
            composition  | \u0958       | \u0915\u093C
            width        | Ｔｏｋｙｏ２０ | tokyo20
            width        | ｶﾞｲﾄﾞ        | ガイド
            width        | －５          | -5
            ligatures    | ﬁsh          | fish
            apostrophes  | O'Brien      | ~o’brien ~
            apostrophes  | O´Brien      | OʼBrien
            hyphens      | ice-cream    | ice cream
            hyphens      | e-mail       | email
            hyphens      | ice–cream    | ice - cream
            hyphens      | catch-22     | Catch 22
            hyphens      | −5           | -5
            punctuation  | ¿Qué?        | que
            punctuation  | «"hello"…»   | hello
            punctuation  | 「猫」。       | 猫
            punctuation  | (-5).        | -5
            punctuation  | ...5         | 5
            punctuation  | 5 %!         | 5%
            spaces       | ~  new   york ~ | new york
            spaces       | 東京\u3000タワー | 東京タワー
            invisibles   | co\u00ADop\u200B | coop
            emoji        | 🍕           | ~ 🍕 ~
            emoji        | \u2764\uFE0F | \u2764
            symbols      | ?!           | ？！
            """)
    void theseMatch(String difference, String one, String other) {
        assertThat(Words.match(one, other)).as(difference).isTrue();
    }

    @ParameterizedTest(name = "{0}: {1} ≠ {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            spelling     | cat     | cats
            voicing      | かき     | かぎ
            voicing      | ハン     | パン
            voicing      | ﾊﾞﾝ     | ﾊﾟﾝ
            long vowel   | ビル     | ビール
            vowel signs  | कम      | काम
            vowel signs  | कल      | कुल
            vowel signs  | பல்     | பால்
            tones        | ขาว     | ข้าว
            own letters  | мой     | мои
            own letters  | їх      | іх
            own letters  | ќе      | ке
            numbers      | -5      | 5
            numbers      | - 5     | 5
            numbers      | +5      | -5
            numbers      | -$5     | $5
            numbers      | minus -5 | minus 5
            numbers      | 3.14    | 314
            numbers      | 3,14    | 314
            numbers      | .5      | 5
            numbers      | -.5     | .5
            numbers      | 1-2     | 12
            numbers      | 1/2     | 12
            numbers      | 5%      | 5
            numbers      | $5      | €5
            numbers      | 2²      | 22
            numbers      | 1½      | 11/2
            signs        | C#      | C
            signs        | C++     | C
            emoji        | 🍕      | 🍔
            emoji        | 🍕      | 🍕🍕
            emoji        | 👍      | 👍🏽
            emoji        | 🇫🇷      | 🇩🇪
            emoji        | 👩\u200D🚀 | 👩🚀
            emoji        | 1\uFE0F\u20E3 | 1
            emoji        | ℹ\uFE0F | i
            emoji        | ‼       | !!
            emoji        | pizza 🍕 | pizza 🍔
            symbols      | ™       | tm
            symbols      | :)      | :(
            symbols      | ?       | !
            symbols      | -       | --
            symbols      | =       | ≠
            """)
    void theseDiffer(String difference, String one, String other) {
        assertThat(Words.match(one, other)).as(difference).isFalse();
    }

    @Test
    void noMixOfHabitsChangesWhichWordItIs() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new SplittableRandom(seed);
            String word = VOCABULARY.get(random.nextInt(VOCABULARY.size()));
            String typed = retyped(word, random);
            assertThat(VOCABULARY)
                    .as("seed %d: %s", seed, typed)
                    .filteredOn(candidate -> Words.match(typed, candidate))
                    .containsExactly(word);
        }
    }

    @Test
    void everyLetterMatchesItsOtherCasesAndCompositions() {
        assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .filter(Character::isLetter)
                        .mapToObj(Character::toString)
                        .filter(letter -> Stream.of(
                                        letter.toUpperCase(Locale.ROOT),
                                        letter.toLowerCase(Locale.ROOT),
                                        Normalizer.normalize(letter, Normalizer.Form.NFD))
                                .anyMatch(form ->
                                        !form.equals(letter) && !Words.match(letter, form))))
                .isEmpty();
    }

    @Test
    void everySymbolMatchesNoOther() {
        assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .filter(point -> Character.getType(point) == Character.OTHER_SYMBOL)
                        .filter(point -> !HALFWIDTH_AND_FULLWIDTH_FORMS.equals(
                                Character.UnicodeBlock.of(point)))
                        .mapToObj(Character::toString)
                        .map(symbol -> Phrase.of(symbol).letters())
                        .collect(Collectors.groupingBy(key -> key, Collectors.counting())))
                .doesNotContainKey("")
                .allSatisfy((key, symbols) -> assertThat(symbols).as(key).isOne());
    }

    private static String retyped(String word, RandomGenerator random) {
        String typed = word;
        for (int i = 0; i < 5; i++) {
            typed = HABITS.get(random.nextInt(HABITS.size())).apply(typed);
        }
        return typed;
    }

    private static String fullWidth(String text) {
        return text.codePoints()
                .map(point -> point > ' ' && point <= '~' ? point - '!' + '！' : point)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
