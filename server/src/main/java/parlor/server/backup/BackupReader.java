package parlor.server.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;

import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

import parlor.server.errors.StartupException;
import parlor.server.text.Digests;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the {@link Format} from start to end, holding one buffer of it at a time. Whatever is wrong
 * with the file is a {@link StartupException}.
 */
final class BackupReader {
    private static final Pattern FIRST_LINE = Pattern.compile(Format.SIGNATURE + "(\\d{1,9})(\r?)");
    private static final byte[] END_OF_ROWS = (Format.END_OF_ROWS + "\n").getBytes(UTF_8);

    /** Far beyond any manifest, the longest line that is not a row. */
    private static final int LONGEST_LINE_BYTES = 1024 * 1024;

    private final String name;
    private final InputStream source;
    private final Manifest manifest;
    private final Instant takenAt;
    private final Map<String, Long> rows = new LinkedHashMap<>();
    private final MessageDigest digest = Digests.newSha256();

    /**
     * The current piece is from {@link #start} to {@link #end}, and is unread up to
     * {@link #filled}.
     */
    private final byte[] buffer = new byte[Format.BUFFER_BYTES];

    private int start;
    private int end;
    private int filled;

    /** Reads as far as the first table. {@code name} is what messages call the file. */
    BackupReader(InputStream file, String name) {
        this.name = name;
        this.source = unpacked(new BufferedInputStream(file, Format.BUFFER_BYTES));
        checkSignature();
        try {
            manifest = Format.JSON.readValue(line(), Manifest.class);
            if (manifest == null || manifest.migrations().isEmpty()) {
                throw damaged("its list of contents is empty");
            }
            takenAt = Instant.parse(manifest.takenAt());
        } catch (JsonProcessingException | DateTimeParseException unreadable) {
            throw damaged("its list of contents cannot be read");
        }
    }

    /** Browsers unpack a download unasked, and so do hosts whose backup tool deduplicates. */
    private InputStream unpacked(InputStream file) {
        try {
            file.mark(2);
            byte[] magic = file.readNBytes(2);
            file.reset();
            return GzipCompressorInputStream.matches(magic, magic.length)
                    ? GzipCompressorInputStream.builder()
                            .setInputStream(file)
                            .setDecompressConcatenated(true)
                            .get()
                    : file;
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private void checkSignature() {
        if (!nextPiece()) {
            throw new StartupException(name + " is empty.");
        }
        Matcher first = FIRST_LINE.matcher(new String(buffer, start, end - start - 1, UTF_8));
        if (!first.matches()) {
            throw new StartupException(name + " is not a Parlor backup.");
        }
        if (!first.group(2).isEmpty()) {
            throw damaged("its line endings have been changed");
        }
        if (Integer.parseInt(first.group(1)) > Format.VERSION) {
            throw fromNewerParlor();
        }
    }

    Manifest manifest() {
        return manifest;
    }

    /**
     * Copies the rows of the manifest's next table. Only a failure to write is an
     * {@link IOException}.
     */
    void copyRows(Manifest.Table table, OutputStream to) throws IOException {
        if (!line().equals(Format.TABLE + table.name())) {
            throw damaged("a table is missing");
        }
        long count = 0;
        boolean atRow = true;
        for (requirePiece(); !(atRow && isEndOfRows()); requirePiece()) {
            to.write(buffer, start, end - start);
            atRow = endsLine();
            count += atRow ? 1 : 0;
        }
        rows.put(table.name(), count);
    }

    /** Reads what follows the last table. Nothing read so far can be trusted until this returns. */
    Contents finish() {
        String expected = Format.checksumLine(digest);
        if (!line().equals(expected)) {
            throw damaged("its checksum does not match");
        }
        if (nextPiece()) {
            throw damaged("there is more after its end");
        }
        // Only now, so that damage to the manifest is not taken for this.
        if (manifest.isFromNewerParlor()) {
            throw fromNewerParlor();
        }
        return new Contents(takenAt, rows);
    }

    private boolean isEndOfRows() {
        return Arrays.equals(buffer, start, end, END_OF_ROWS, 0, END_OF_ROWS.length);
    }

    private boolean endsLine() {
        return buffer[end - 1] == '\n';
    }

    private String line() {
        var line = new ByteArrayOutputStream();
        do {
            requirePiece();
            line.write(buffer, start, end - start);
            if (line.size() > LONGEST_LINE_BYTES) {
                throw damaged("a heading is too long");
            }
        } while (!endsLine());
        return new String(line.toByteArray(), 0, line.size() - 1, UTF_8);
    }

    private void requirePiece() {
        if (!nextPiece()) {
            throw cutShort();
        }
    }

    /**
     * Moves to the rest of the line, or to a buffer's worth of it. False at the end of the file.
     */
    private boolean nextPiece() {
        start = end;
        boolean whole = false;
        while (!whole && (end < filled || refill())) {
            whole = buffer[end++] == '\n';
        }
        digest.update(buffer, start, end - start);
        return end > start;
    }

    /** Keeps the current piece. False if it fills the buffer, or there is no more. */
    private boolean refill() {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        try {
            filled = end + source.readNBytes(buffer, end, buffer.length - end);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        return filled > end;
    }

    private StartupException unreadable(IOException failure) {
        return failure instanceof EOFException
                ? cutShort()
                : new StartupException(name + " is damaged, or cannot be read", failure);
    }

    private StartupException cutShort() {
        return damaged("it is cut short");
    }

    private StartupException damaged(String how) {
        return new StartupException(name + " is damaged: " + how + ".");
    }

    private StartupException fromNewerParlor() {
        return new StartupException(
                name + " was made by a newer Parlor. Restore it with that release or a later one.");
    }
}
