package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.cli.Host;
import parlor.server.cli.ServerProcess;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

class SingleServerTest {
    @Test
    void itLoadsNothingOfPekkoAndKeepsItsDatabaseToItself(@TempDir Path scratch)
            throws IOException {
        DatabaseAddress database = TestPostgres.newMigratedDatabase();
        Path classes = scratch.resolve("classes.txt");
        var environment =
                Map.of("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file='\"" + classes + "\"'");

        try (var first = new ServerProcess(
                scratch, environment, "--port", "0", "--database-url", Host.url(database))) {
            first.ready();
            assertThat(Host.of(database).refused("serve", "--host", "127.0.0.1", "--port", "0"))
                    .contains(
                            "Another Parlor is using the database",
                            "would take each other's rooms",
                            "--cluster-listen");
        }

        assertThat(Files.readAllLines(classes))
                .anyMatch(line -> line.contains(" io.netty."))
                .noneMatch(line -> line.contains(" org.apache.pekko.") || line.contains(" scala."));
    }
}
