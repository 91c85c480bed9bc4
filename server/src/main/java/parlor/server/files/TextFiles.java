package parlor.server.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/**
 * Turns people's files into text: by the byte-order mark, or else in the encoding given. Nothing is
 * guessed. Bytes that do not fit are marked in the text, so that the caller can say where they are.
 */
public final class TextFiles {
    /** Stands for bytes that do not fit. UTF-16 without its mark is full of these too. */
    private static final String UNDECODABLE = "\0";

    private TextFiles() {}

    public static Reader reader(InputStream file, Charset encoding) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(file)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding;
        return new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(UNDECODABLE));
    }

    public static String read(byte[] file, Charset encoding) {
        try {
            return IOUtils.toString(reader(new ByteArrayInputStream(file), encoding));
        } catch (IOException neverFromMemory) {
            throw new UncheckedIOException(neverFromMemory);
        }
    }

    /** Whether some of the bytes behind this text were not in the encoding. */
    public static boolean isUndecodable(String text) {
        return text.contains(UNDECODABLE);
    }

    /** The first line of this text that {@link #isUndecodable}, from 1. */
    public static long firstUndecodableLine(String text) {
        return 1 + text.lines().takeWhile(line -> !isUndecodable(line)).count();
    }

    /** The cause and the cures, for text that {@link #isUndecodable}. */
    public static String undecodable(Charset encoding) {
        return "The text is not " + encoding.name()
                + ". Save the file as UTF-8, or pass --encoding NAME with the one that it has"
                + (encoding.equals(UTF_8)
                        ? ", such as windows-1252, windows-1251 or mac-roman."
                        : ".");
    }
}
