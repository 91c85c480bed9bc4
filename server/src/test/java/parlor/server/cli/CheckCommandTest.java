package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

import picocli.CommandLine;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** {@code parlor check}, from the bytes that go in to the lines that come out. */
class CheckCommandTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Seat 0 orders hearts alone, and loses only the last trick. */
    static final String LONER = """
            {"game":"euchre","options":{},"dealer":3,"upcard":"9H","hands":[\
            ["JH","JD","AH","TH","9S"],["AS","KS","QS","JS","TS"],\
            ["AD","KD","QD","TD","9D"],["AC","KC","QC","JC","TC"]],\
            "moves":["order alone","discard TC","JH","TS","9H","JD","JS","JC",\
            "AH","QS","QC","TH","KS","KC","9S","AS","AC"]}""";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void answersWithLegalMovesTricksAndPoints(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("hands.jsonl"), LONER);
        assertThat(run(InputStream.nullInputStream(), file.toString())).isZero();
        assertThat(out.toString(UTF_8))
                .startsWith("{\"legal\":[[\"order\",\"order alone\",\"pass\"],[\"discard 9H\",")
                .endsWith("[\"AS\"],[\"AC\"]],\"tricks\":[4,1,0,0],\"points\":[1,0]}\n");
    }

    static Stream<String> twoHandsAsPeopleWriteThem() throws IOException {
        String pretty = JSON.readTree(LONER).toPrettyString();
        String twice = LONER + "\n" + LONER;
        return Stream.of(
                "\uFEFF" + LONER + "\r\n\r\n" + LONER + "\r\n",
                "# Friday\n" + LONER + "\n// Saturday\n" + LONER,
                pretty + "\n" + pretty,
                "[" + LONER + "," + LONER + "]",
                JSON.readTree("[" + LONER + "," + LONER + "]").toPrettyString(),
                twice.replace("],", "],\n "),
                twice.toLowerCase(Locale.ROOT),
                twice.replace("\"T", "\"10").replace("discard TC", "Discard  10♧"),
                twice.replace("H\"", "♥\uFE0F\"").replace("\"T", "\"10 "),
                twice.replace("{}", "{\"deck\":24.0},\"note\":\"a \\\" and a }\""));
    }

    @ParameterizedTest
    @MethodSource
    void twoHandsAsPeopleWriteThem(String input) {
        assertThat(check(input)).isZero();
        assertThat(lines())
                .hasSize(2)
                .allMatch(line -> line.endsWith("[4,1,0,0],\"points\":[1,0]}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "TS","9H"      | "TS","AC"       | At move 5 (AC): You must follow suit: hearts were led. Legal for seat 3: 9H.
            "order alone"  | "bid ♠"         | At move 1 (bid ♠): That is not a move in Euchre.
            "AS","AC"]     | "AS"]           | The hand is unfinished: move 17 is missing.
            "AS","AC"]     | "AS","AC","9D"] | At move 18 (9D): The hand is already over.
            ["AD",         | ["AS",          | Duplicate card: AS appears in seat 1's hand and again in seat 2's hand.
            "upcard":"9H"  | "upcard":"JH"   | Duplicate card: JH appears in seat 0's hand and again as the upcard.
            ["AD",         | [               | Seat 2 has 4 cards, but each seat is dealt 5.
            ["AD",         | ["7D",          | 7D appears in seat 2's hand, but is not in the 24-card deck
            ["AD",         | ["1D",          | Card 1 of seat 2's hand must be a rank and a suit
            "upcard":"9H", | ''              | The field "upcard" is missing.
            "dealer":3     | "dealer":4      | "dealer" must be a whole number from 0 to 3, not 4.
            "dealer":3     | "dealer":true   | "dealer" must be a whole number from 0 to 3, not true.
            "euchre"       | "whist"         | "game" must be one of spades, euchre, hearts, not "whist".
            {}             | {"deck":28}     | The option "deck" must be one of 24, 32, not 28.
            "options"      | "option"        | The field "option" must be spelt "options".
            "dealer":3     | "dealer" 3      | The JSON is not valid at line 2, column 40
            "AC"]}         | "AC"]           | The JSON stops before the hand's closing }.
            "AC"]}         | "AC             | The JSON stops before the hand's closing }.
            "AC"]}         | ''              | The JSON stops before the hand's closing }.
            {"game"        | game            | A hand is a JSON object
            """)
    void aMistakeIsNamedAndTheOtherLinesAreStillAnswered(String right, String wrong, String error)
            throws IOException {
        assertThat(check(LONER + "\n" + LONER.replace(right, wrong) + "\n" + LONER))
                .isEqualTo(1);
        assertThat(lines()).hasSize(3);
        assertThat(JSON.readTree(lines().get(1)).get("error").asText())
                .startsWith("line 2: " + error);
        assertThat(lines().get(2)).isEqualTo(lines().get(0));
    }

    @Test
    void sizeAndNestingHaveLimits() {
        check(LONER.replace("{}", "\"" + "x".repeat(70_000) + "\"") + "\n"
                + LONER.replace("{}", "[".repeat(20) + "]".repeat(20)));
        assertThat(lines().get(0)).contains("at most 65536 characters");
        assertThat(lines().get(1)).contains("nested more than 16 deep");
    }

    @Test
    void aFileThatCannotBeReadGetsOneLine(@TempDir Path folder) {
        assertThat(run(
                        InputStream.nullInputStream(),
                        folder.resolve("lost.json").toString()))
                .isEqualTo(2);
        assertThat(check(" \n")).isEqualTo(2);
        assertThat(run(new ByteArrayInputStream(LONER.getBytes(StandardCharsets.UTF_16LE)), "-"))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("lost.json"),
                        line -> assertThat(line).contains("there are none"),
                        line -> assertThat(line).contains("not UTF-8"));
        assertThat(lines()).isEmpty();
    }

    @Test
    @Timeout(20)
    void standardInputIsAnsweredLineByLine() throws IOException {
        var typed = new PipedOutputStream();
        var printed = new PipedInputStream();
        var command = new CheckCommand(
                new PipedInputStream(typed),
                new PrintStream(new PipedOutputStream(printed)),
                new PrintStream(err));
        var status = CompletableFuture.supplyAsync(() -> new CommandLine(command).execute("-"));
        var answers = new BufferedReader(new InputStreamReader(printed, UTF_8));
        try (var keyboard = new PrintStream(typed, true, UTF_8)) {
            keyboard.println("{\"game\":\"euchre\"");
            assertThat(answers.readLine()).startsWith("{\"error\":\"line 1");
            keyboard.println(LONER);
            assertThat(answers.readLine()).endsWith("\"points\":[1,0]}");
        }
        assertThat(status.join()).isEqualTo(1);
    }

    private int check(String input) {
        return run(new ByteArrayInputStream(input.getBytes(UTF_8)), "-");
    }

    /** The output stream is ASCII, as in a bare locale, to show that this makes no difference. */
    private int run(InputStream in, String file) {
        var command = new CheckCommand(
                in,
                new PrintStream(out, false, StandardCharsets.US_ASCII),
                new PrintStream(err, true, UTF_8));
        return new CommandLine(command).execute(file);
    }

    private List<String> lines() {
        return out.toString(UTF_8).lines().toList();
    }
}
