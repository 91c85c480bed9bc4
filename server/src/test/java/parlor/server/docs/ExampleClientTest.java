package parlor.server.docs;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.testing.TestServer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs the client that the protocol's page prints, as a reader who had copied it would. */
class ExampleClientTest {
    @Test
    void itPlaysAGameToItsEnd(@TempDir Path folder) throws Exception {
        Path source = folder.resolve("Example.java");
        Path output = folder.resolve("output");
        Files.writeString(source, new Page(Page.ROOT.resolve("docs/protocol.md")).code("java"));

        try (TestServer server = new TestServer().withQuickBots().start()) {
            Process client = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            source.toString(),
                            server.uri().toString())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            try {
                eventually().atMost(Duration.ofMinutes(2)).until(() -> {
                    // The bots pause before each move.
                    server.time.advance(Duration.ofSeconds(2));
                    return !client.isAlive();
                });
            } finally {
                client.destroyForcibly();
            }

            List<String> lines = Files.readAllLines(output);
            assertThat(client.exitValue()).as(String.join("\n", lines)).isZero();
            assertThat(lines).anyMatch(line -> line.contains("\"type\":\"play\""));
            assertThat(lines).last().asString().matches("Team [01] won: \\[\\d,\\d]");
            assertThat(server.count("match WHERE game = 'euchre'")).isOne();
        }
    }
}
