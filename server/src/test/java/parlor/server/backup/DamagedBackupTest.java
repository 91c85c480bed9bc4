package parlor.server.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;

import parlor.server.errors.StartupException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** No change to a backup goes unnoticed, and each gets a message that names it. */
class DamagedBackupTest {
    /** A gzip header's time and the like, which say nothing about the data. */
    private static final int GZIP_HEADER_BYTES = 10;

    private static Contents check(byte[] file) throws IOException {
        return Restore.check(new ByteArrayInputStream(file), "It");
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> check(file))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBackupIsWholePackedOrUnpacked() throws IOException {
        assertThat(check(KeptBackup.text().getBytes(UTF_8))).isEqualTo(check(KeptBackup.bytes()));
        assertThat(check(KeptBackup.bytes()).rows())
                .containsEntry("account", 6L)
                .containsEntry("journal", 36L);
    }

    @Test
    void anyCutOrChangedByteIsNoticed() throws IOException {
        for (byte[] whole : List.of(KeptBackup.bytes(), KeptBackup.text().getBytes(UTF_8))) {
            for (int at = GZIP_HEADER_BYTES;
                    at < whole.length;
                    at += at < 200 || at > whole.length - 80 ? 1 : 499) {
                assertRefused(Arrays.copyOf(whole, at), "It is ");
                byte[] changed = whole.clone();
                changed[at] ^= 1;
                assertRefused(changed, "It is ");
            }
            assertRefused(Arrays.copyOf(whole, whole.length / 2), "cut short");
            assertRefused(Arrays.copyOf(whole, whole.length + 1), "damaged");
        }
    }

    @Test
    void otherFilesAreNamedForWhatTheyAre() throws IOException {
        assertRefused(new byte[0], "is empty");
        assertRefused(new byte[200_000], "not a Parlor backup");
        assertRefused("-- PostgreSQL database dump\n".getBytes(UTF_8), "not a Parlor backup");
        assertRefused(KeptBackup.text().replace("\n", "\r\n").getBytes(UTF_8), "line endings");
        for (String manifest : List.of("null", "{}", "[]", "{\"migrations\":[null]}")) {
            assertRefused(
                    ("parlor-backup 1\n" + manifest + "\n").getBytes(UTF_8), "list of contents");
        }
        assertRefused(("parlor-backup 1\n" + " ".repeat(2_000_000)).getBytes(UTF_8), "too long");
    }

    @Test
    void aLaterFormatOrMigrationIsFromANewerParlor() throws IOException {
        assertRefused("parlor-backup 2\nanything".getBytes(UTF_8), "newer Parlor");
        assertRefused(
                KeptBackup.resealed(text -> text.replace("V8__load_testers", "V999__future")),
                "newer Parlor");
    }
}
