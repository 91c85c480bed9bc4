package parlor.games.spades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.BadOptionException;
import parlor.games.api.GameSpec;
import parlor.games.api.Options;

import java.util.Map;

/** Options are checked by name against what each game declares. */
class SpadesOptionsTest {
    private static final GameSpec SPADES = new Spades().spec();

    @Test
    void optionsNotGivenTakeTheirDefaults() {
        assertThat(Options.of(SPADES, Map.of("target", 300)).values())
                .isEqualTo(Map.of(
                        "target",
                        300,
                        "hands",
                        0,
                        "hints",
                        false,
                        "floor",
                        false,
                        "bags",
                        true,
                        "failedNilHelps",
                        false,
                        "blindNil",
                        "off",
                        "minimumBid",
                        0,
                        "jokers",
                        false,
                        "turnSeconds",
                        0));
    }

    @Test
    void wordsAndLabelsStandForValues() {
        var given = Map.of(
                "Jokers", "on", "minimumBid", "none", "blindNil", "BEHIND", "target", " 250");
        assertThat(Options.of(SPADES, given).values())
                .containsAllEntriesOf(Map.of(
                        "jokers", true, "minimumBid", 0, "blindNil", "behind", "target", 250));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target      | 99    | "target" must be a whole number from 100 to 1000, not 99
            target      | 1001  | "target" must be a whole number from 100 to 1000, not 1001
            target      | 250.5 | "target" must be a whole number
            bags        | maybe | "bags" must be true or false
            turnSeconds | 20    | "turnSeconds" must be one of 0, 15, 30, 60
            deck        | 32    | Spades has no option "deck"
            """)
    void aBadOptionIsRefusedByName(String name, String value, String message) {
        assertThatThrownBy(() -> Options.of(SPADES, Map.of(name, value)))
                .isInstanceOf(BadOptionException.class)
                .hasMessageContaining(message);
    }

    @Test
    void storedOptionsAreNotJudgedAgain() {
        assertThat(Options.restored(SPADES, Map.of("target", 50)).values())
                .containsEntry("target", 50)
                .containsEntry("bags", true);
    }
}
