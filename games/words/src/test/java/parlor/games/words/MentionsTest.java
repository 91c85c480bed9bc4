package parlor.games.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.List;

/** What gives an answer away in chat, and what only looks as if it might. */
class MentionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Paris        | PARIS
            Paris        | I hear párís is nice
            Paris        | p a r i s
            Paris        | P.a.r.i.s, obviously
            Paris        | pa_ris
            Paris        | p🎉a🎉r🎉i🎉s
            Paris        | Pa\u200Bris
            Paris        | Ｐａｒｉｓ
            Paris        | Ⓟⓐⓡⓘⓢ
            Paris        | Paris™
            Paris        | Paris's best
            Paris        | paris2024
            Paris        | Pariiiiis
            moon         | mooooon
            cat          | think of cats
            O'Brien      | obrien
            ice cream    | some icecream?
            Eiffel Tower | itstheeiffeltowerok
            42           | it is 4 2
            3.14         | about 3,14
            東京          | 答えは東京です
            서울          | 서울은 커요
            🌊           | look 🌊🌊
            :)           | well : )
            The Kinks    | some k-i-n-k-s songs
            21           | say twenty-one, maybe
            nine         | it is 9 or so
            Zürich       | off to Zuerich soon
            Q & A        | a q and a session
            すし          | スシが好き
            -5           | 5 below
            """)
    void aPhraseIsFoundHoweverItIsDressedUp(String phrase, String sentence) {
        assertThat(Mentions.anyAppearsIn(List.of(phrase), sentence)).isTrue();
    }

    @Test
    void theSearchIsBoundedOnlyForATextThatKeepsRepeatingThePhrasesOpening() {
        List<String> answer = List.of("la la la land");
        assertThat(Mentions.anyAppearsIn(answer, "a large lamp or two, la di da. ".repeat(16)))
                .isFalse();
        assertThat(Mentions.anyAppearsIn(answer, "la ".repeat(166))).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Paris    | no comparison
            cat      | a new category
            cat      | terrific attempt
            art      | let us start
            god      | good try
            a        | as if
            4        | 42 seconds left
            New York | a new question
            東京      | 京都です
            かき      | かぎです
            서우      | 서울
            कम       | काम
            The Who  | the next one is hard
            1        | nobody has it
            🌊       | so close 🎉
            """)
    void innocentWordsPass(String phrase, String sentence) {
        assertThat(Mentions.anyAppearsIn(List.of(phrase), sentence)).isFalse();
    }
}
