package parlor.server.backup;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;

import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.server.errors.StartupException;
import parlor.server.testing.Seeds;
import parlor.server.text.Digests;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Any file is read as a backup or refused in words, even if its checksum has been made to match.
 */
class BackupFuzzTest {
    private static final byte[] UNSEALED = """
            parlor-backup 1
            {"takenAt":"2026-01-01T00:00:00Z","postgres":18,"sequences":{"a":1},\
            "migrations":[{"version":"8","script":"V8__load_testers.sql","checksum":1}],\
            "tables":[{"name":"account","columns":["id","name"]}]}
            table account
            1\tAnn
            \\.
            """.getBytes(UTF_8);

    static Stream<Arguments> file() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(sealed(UNSEALED));
        }
        return Seeds.ofBytes(Stream.of(UNSEALED, packed.toByteArray()));
    }

    private static byte[] sealed(byte[] lines) {
        MessageDigest digest = Digests.newSha256();
        digest.update(lines);
        var file = new ByteArrayOutputStream();
        file.writeBytes(lines);
        file.writeBytes((Format.checksumLine(digest) + "\n").getBytes(UTF_8));
        return file.toByteArray();
    }

    @MethodSource
    @FuzzTest
    void file(byte[] bytes) throws IOException {
        for (byte[] file : List.of(bytes, sealed(bytes))) {
            try {
                assertThat(Restore.check(new ByteArrayInputStream(file), "It").takenAt())
                        .isNotNull();
            } catch (StartupException refused) {
                assertThat(refused.getMessage()).matches("(?s)It (is|was) .*");
            }
        }
    }
}
