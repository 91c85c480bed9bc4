package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.server.testing.Seeds;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/**
 * Whatever the file, each hand gets one line of JSON, and the exit status agrees with the lines.
 */
class NotationFuzzTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final PrintStream SILENCE =
            new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    private static final String SPADES = """
            {"game":"spades","options":{},"dealer":3,"scores":[10,-20],"bags":[1,9],"hands":[\
            ["2S","3S","4S","5S","6S","7S","8S","9S","TS","JS","QS","KS","AS"],\
            ["2H","3H","4H","5H","6H","7H","8H","9H","10♥","JH","QH","KH","AH"],\
            ["2D","3D","4D","5D","6D","7D","8D","9D","TD","JD","QD","KD","AD"],\
            ["2C","3C","4C","5C","6C","7C","8C","9C","TC","JC","QC","KC","AC"]],\
            "moves":["bid 13","bid 0","bid 1","bid 1","2S","2H"]}""";

    static Stream<Arguments> hands() {
        String loner = CheckCommandTest.LONER;
        return Seeds.of(
                loner,
                SPADES,
                loner.replace(",\"9S\",\"AS\",\"AC\"]", "]"),
                "[" + loner + ",\n" + loner + "]",
                loner.replace("{}", "{\"deck\":32,\"stickTheDealer\":true}"));
    }

    @MethodSource("hands")
    @FuzzTest
    void check(byte[] file) throws IOException {
        var out = new ByteArrayOutputStream();
        assertAgree(
                new CheckCommand(
                                new ByteArrayInputStream(file),
                                new PrintStream(out, false, UTF_8),
                                SILENCE)
                        .call(),
                out,
                "legal");
    }

    @MethodSource("hands")
    @FuzzTest
    void advise(byte[] file) throws IOException {
        var out = new ByteArrayOutputStream();
        assertAgree(
                new AdviseCommand(
                                new ByteArrayInputStream(file),
                                new PrintStream(out, false, UTF_8),
                                SILENCE)
                        .call(),
                out,
                "move");
    }

    private static void assertAgree(int status, ByteArrayOutputStream out, String answer)
            throws IOException {
        int expected = out.size() == 0 ? 2 : 0;
        for (String line : out.toString(UTF_8).lines().toList()) {
            JsonNode json = JSON.readTree(line);
            assertThat(json.has(answer)).as(line).isNotEqualTo(json.has("error"));
            expected = json.has("error") ? 1 : expected;
        }
        assertThat(status).isEqualTo(expected);
    }
}
