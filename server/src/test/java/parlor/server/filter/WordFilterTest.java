package parlor.server.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.http.PackKind;
import parlor.server.packs.PackLibrary;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

class WordFilterTest {
    private static final WordFilter ENGLISH = new WordFilter(List.of("en"), List.of(), List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fuck",
                "FUCK!",
                "f u c k",
                "f.u.c.k",
                "f - u - c - k",
                "fu ck",
                "fu      ck",
                "shiit",
                "YouAreATwat",
                "fuuuuck",
                "f*ck",
                "f**k",
                "fück",
                "ｆｕｃｋ",
                "𝐟𝐮𝐜𝐤",
                "ꜰᴜᴄᴋ",
                "ⓕⓤⓒⓚ",
                "🇫 🇺 🇨 🇰",
                "fuсk",
                "f\u200Bu\u200Bck",
                "f̷u̷c̷k̷",
                "fvck",
                "sh1t",
                "$h!t",
                "5hit",
                "shlt",
                "a$$",
                "a55",
                "a s s",
                "b!tch",
                "B1TCH",
                "n1gg3r",
                "xXfuckXx",
                "BigDick69",
                "shitlord",
                "big_dick",
                "you're a b i t c h",
                "kill yourself",
                "killyourself",
                "the bitch's",
                "you ass!haha",
                "ass, in Scunthorpe",
                "Scunthorpe cunt",
                "gook"
            })
    void seesThrough(String text) {
        assertThat(ENGLISH.find(text)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Scunthorpe",
                "assassin",
                "cocktail",
                "Dickens",
                "classic",
                "assess",
                "Sussex",
                "Penistone",
                "Hancock",
                "peacock",
                "shuttlecock",
                "shiitake",
                "shitake",
                "Shiite",
                "Matsushita",
                "Harshit",
                "Niger",
                "sniggering",
                "therapist",
                "Moby Dick",
                "MobyDick",
                "Homo sapiens",
                "a frog swallows a monkey",
                "it's hit",
                "who're you",
                "as s",
                "the pen is",
                "will it go ok?",
                "push it",
                "I threw the jack off",
                "4 5 5",
                "455",
                "A 5 5",
                "AS 5S",
                "ass4ssin",
                "cl@ss",
                "2*3",
                "M*A*S*H",
                "****",
                "こんにちは",
                "Привет, как дела?",
                ""
            })
    void leavesAlone(String text) {
        assertThat(ENGLISH.mask(text)).isEqualTo(text);
    }

    @Test
    void masksOnlyWhatItFinds() {
        assertThat(ENGLISH.mask("Oh 🍀 shiiit, a fücking f u c k!"))
                .isEqualTo("Oh 🍀 ******, a ******* * * * *!");
        assertThat(ENGLISH.find("well Sh1t.")).contains("Sh1t");
    }

    @Test
    void theBuiltInPacksPassWhole() {
        var library = new PackLibrary(TestServer.BUILT_IN_PACKS, null);
        Stream.of(PackKind.values())
                .map(library::shared)
                .flatMap(List::stream)
                .forEach(pack -> assertThat(ENGLISH.clean(pack))
                        .usingRecursiveComparison()
                        .ignoringFields("entries.alsoAccepted")
                        .isEqualTo(pack));
    }

    @Test
    void aHostsWordsAreFoundInDisguiseAndTheirExceptionsWin() {
        var filter = new WordFilter(
                List.of("en"),
                List.of(Term.parse("Smelly  Sam").written(), "*grub*", "🖕", "1488", "scunthorpe*"),
                List.of("dick", "grubber"));

        assertThat(filter.mask("smelly-s4m moneygrubbing 🖕 1488 Scunthorpe"))
                .isEqualTo("********** money*****ing * **** **********");
        assertThat(filter.mask("Dick the grubber, dickhead"))
                .isEqualTo("Dick the grubber, ********");
        assertThatThrownBy(() -> Term.parse("*a*")).hasMessageContaining("too many words");
    }

    @Test
    void aPastedListLosesItsNumbersBulletsAndQuotes() {
        assertThat(Stream.of(
                                "1. Loser",
                                "12) loser",
                                "• loser",
                                "* loser",
                                "- loser",
                                "\"loser\"",
                                " “loser” ",
                                "loser.")
                        .map(Term::parse)
                        .map(Term::written))
                .containsOnly("loser");
        assertThat(new WordFilter(List.of(), List.of("loser"), List.of())
                        .mask("losers, PriyaIsALoser, closer"))
                .isEqualTo("******, PriyaIsA*****, closer");
    }

    @Test
    void anotherLanguageIsFilteredOnlyIfChosenAndKeepsItsAccents() {
        var filter = new WordFilter(List.of("es", "fr"), List.of(), List.of());

        assertThat(ENGLISH.mask("mierda, bite")).isEqualTo("mierda, bite");
        assertThat(filter.mask("mierda, coño, un cono, año"))
                .isEqualTo("******, ****, un cono, año");
        WordLists.LANGUAGES.forEach(
                language -> assertThat(WordLists.blocked(language)).as(language).isNotEmpty());
    }

    @Test
    void anyTextIsMaskedWithoutAFaultAndKeepsAllElse() {
        var random = new Random(1);
        int[] alphabet = "fucks hit1!|*$'.aAI🍀\u0301\u200Bс".codePoints().toArray();
        for (int i = 0; i < 3000; i++) {
            int[] points = random.ints(random.nextInt(30), 0, alphabet.length)
                    .map(at -> alphabet[at])
                    .toArray();
            String text = new String(points, 0, points.length);
            assertThat(ENGLISH.mask(text).equals(text))
                    .as(text)
                    .isEqualTo(ENGLISH.find(text).isEmpty());
        }
    }
}
