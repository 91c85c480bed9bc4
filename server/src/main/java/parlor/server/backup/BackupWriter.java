package parlor.server.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

import parlor.server.text.Digests;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.zip.Deflater;

/** Writes the {@link Format} from start to end, holding one buffer of it at a time. */
final class BackupWriter {
    private final MessageDigest digest = Digests.newSha256();
    private final GzipCompressorOutputStream gzip;
    private final OutputStream lines;

    BackupWriter(OutputStream file, Manifest manifest) throws IOException {
        var parameters = new GzipParameters();
        // Games may be running on the same cores.
        parameters.setCompressionLevel(Deflater.BEST_SPEED);
        parameters.setBufferSize(Format.BUFFER_BYTES);
        gzip = new GzipCompressorOutputStream(file, parameters);
        lines = new BufferedOutputStream(new DigestOutputStream(gzip, digest), Format.BUFFER_BYTES);
        line(Format.SIGNATURE + Format.VERSION);
        line(Format.JSON.writeValueAsString(manifest));
    }

    /** Gives the stream for the table's rows, which must not be closed. */
    OutputStream beginTable(String name) throws IOException {
        line(Format.TABLE + name);
        return lines;
    }

    void endTable() throws IOException {
        line(Format.END_OF_ROWS);
    }

    /** Until this, no reader accepts what has been written. It leaves the file open. */
    void finish() throws IOException {
        lines.flush();
        line(Format.checksumLine(digest));
        lines.flush();
        gzip.finish();
        gzip.flush();
    }

    private void line(String text) throws IOException {
        lines.write((text + "\n").getBytes(UTF_8));
    }
}
