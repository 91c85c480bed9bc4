package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.Codec;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.stream.Stream;

/** {@code parlor arena} with {@code exec:} bots, which here are shell scripts. */
@DisabledOnOs(OS.WINDOWS)
class OutsideBotTest {

    private static final String FIRST_LEGAL = """
            while read -r line; do printf '%s\\n' "$line" >> "$LOG.$$"; rest=${line#*'"legal":['}; rest=${rest%%]*}; printf '\\r\\n{"move":%s}\\r\\n' "${rest%%,*}"; done""";

    @TempDir
    Path folder;

    private static String arena(String game, String command, String... flags) {
        var report = new StringWriter();
        String[] words = Stream.concat(
                        Stream.of("arena", game, "exec:" + command, "basic", "--games", "4"),
                        Stream.of(flags))
                .toArray(String[]::new);
        assertThat(Main.commandLine(Map.of())
                        .setOut(new PrintWriter(report))
                        .setErr(new PrintWriter(new StringWriter()))
                        .execute(words))
                .isZero();
        return report.toString();
    }

    @Test
    void eachCopyOfAProgramIsSentOneSeatsCardsAndNoOthers() throws IOException {
        String command = "LOG='" + folder.resolve("log") + "'; " + FIRST_LEGAL;

        assertThat(arena("euchre", command, "--option", "target=5"))
                .contains("4 games", "ms waited")
                .doesNotContain("forfeit");
        assertThat(arena("hearts", command, "--option", "target=25", "--option", "players=3"))
                .contains("against 2 of basic: 6 games", "for each rival")
                .doesNotContain("forfeit");

        var moves = new HashSet<String>();
        try (Stream<Path> logs = Files.list(folder)) {
            for (Path log : logs.toList()) {
                var seats = new HashSet<Integer>();
                for (String line : Files.readAllLines(log)) {
                    JsonNode sent =
                            new Codec().decodeResponse(line.getBytes(UTF_8), JsonNode.class);
                    seats.add(sent.get("seat").asInt());
                    assertThat(sent.get("hands"))
                            .filteredOn(JsonNode::isArray)
                            .containsExactly(
                                    sent.get("hands").get(sent.get("seat").asInt()));
                    sent.get("moves").forEach(move -> moves.add(move.asText()));
                }
                assertThat(seats).hasSize(1);
            }
        }
        assertThat(moves).contains("discard ?", "pass ? ? ?");
    }

    @Test
    void aProgramThatFailsForfeitsWithTheCause() {
        assertThat(arena("spades", "exit 3", "--threads", "1"))
                .contains(
                        "Games won:       0.0%, but every game was forfeited",
                        "exec:exit 3 forfeits 3 games: it exited with status 3 instead of answering.",
                        "forfeits 1 game: it had forfeited 3 games in a row");
        assertThat(arena("spades", "yes '{\"move\":\"bid 14\"}'"))
                .contains("its move \"bid 14\" was illegal. Seat", "had bid 0, bid 1,");
        assertThat(arena("hearts", "yes '{\"move\":\"2C\"}'"))
                .contains("had 286 legal moves, such as pass ");
        assertThat(arena("euchre", "echo thinking"))
                .contains("not a JSON object with a \"move\", but: \"thinking\"");
        assertThat(arena("euchre", "echo null")).contains("not a JSON object");
        assertThat(arena("euchre", "yes ''")).contains("longer than 1048576 bytes");
    }

    @Test
    void aProgramThatHangsIsStoppedWithItsChildren() throws IOException {
        Path pids = folder.resolve("pids");

        assertThat(arena(
                        "euchre",
                        "sleep 60 & echo $! >> '" + pids + "'; wait",
                        "--move-seconds",
                        "1",
                        "--threads",
                        "2"))
                .contains("it gave no answer within 1 s");
        assertThat(Files.readAllLines(pids))
                .isNotEmpty()
                .allSatisfy(pid -> await().until(() -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(child -> child.info().command())
                        .isEmpty()));
    }
}
