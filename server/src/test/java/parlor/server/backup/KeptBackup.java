package parlor.server.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.server.text.Digests;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;

/**
 * The backup of {@link SchemaEight} that format 1 wrote, which is never edited, and variations on
 * it.
 */
final class KeptBackup {
    private KeptBackup() {}

    static byte[] bytes() throws IOException {
        try (InputStream kept =
                KeptBackup.class.getResourceAsStream("/stored/backup-format-1.gz")) {
            return kept.readAllBytes();
        }
    }

    static String text() throws IOException {
        return new String(
                new GZIPInputStream(new ByteArrayInputStream(bytes())).readAllBytes(), UTF_8);
    }

    /** Changed, with a checksum to match. */
    static byte[] resealed(UnaryOperator<String> change) throws IOException {
        String whole = text();
        String lines = change.apply(whole.substring(0, whole.lastIndexOf("sha256 ")));
        MessageDigest digest = Digests.newSha256();
        digest.update(lines.getBytes(UTF_8));
        return (lines + Format.checksumLine(digest) + "\n").getBytes(UTF_8);
    }
}
