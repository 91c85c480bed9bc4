package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.errors.StartupException;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Which PostgreSQL a machine gets, and what keeps its folder small and private. */
class PlatformTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, false, LINUX, postgres",
        "Linux, amd64, true, ALPINE, postgres",
        "Linux, aarch64, false, LINUX_ARM, postgres",
        "Mac OS X, x86_64, false, MAC, postgres",
        "Mac OS X, aarch64, false, MAC, postgres",
        "Windows 11, amd64, false, WINDOWS, postgres.exe",
        "Windows Server 2022, aarch64, false, WINDOWS, postgres.exe"
    })
    void eachMachineGetsItsOwnPrograms(
            String system, String processor, boolean musl, Platform expected, String server) {
        assertThat(Platform.of(system, processor, musl)).isEqualTo(expected);
        assertThat(expected.fileName("postgres")).isEqualTo(server);
    }

    @ParameterizedTest
    @CsvSource({"Linux, arm, false", "Linux, aarch64, true", "FreeBSD, amd64, false"})
    void anyOtherIsToldToBringItsOwn(String system, String processor, boolean musl) {
        assertThatThrownBy(() -> Platform.of(system, processor, musl))
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll(system, processor, "PARLOR_DATABASE_URL");
    }

    @Test
    void theLogIsTrimmedUnderAWriterThatKeepsItOpen() throws IOException {
        Path log = scratch.resolve("database.log");
        try (OutputStream postgres =
                Files.newOutputStream(log, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (int round = 0; round < 2; round++) {
                postgres.write(new byte[(int) DatabaseLog.MAX_BYTES]);
                DatabaseLog.trim(log);
                assertThat(log).hasSize(DatabaseLog.MAX_BYTES);
                postgres.write('!');
                DatabaseLog.trim(log);
            }
            postgres.write("later".getBytes(UTF_8));
        }
        assertThat(log).hasContent("later");
        assertThat(scratch.resolve("database.log.1")).hasSize(DatabaseLog.MAX_BYTES + 1);
    }

    @Test
    void theWriteAheadLogIsBounded() {
        String bound = TestPostgres.jdbi(TestPostgres.newDatabase())
                .withHandle(handle -> handle.createQuery("SHOW max_wal_size")
                        .mapTo(String.class)
                        .one());
        assertThat(bound).isEqualTo("256MB");
    }
}
