package parlor.server.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Small steps in reading and writing binary formats. */
final class Bytes {
    private Bytes() {}

    /** The next bytes. A length from a damaged file throws before anything is allocated. */
    static byte[] take(ByteBuffer from, int length) {
        if (length < 0 || length > from.remaining()) {
            throw new BufferUnderflowException();
        }
        var taken = new byte[length];
        from.get(taken);
        return taken;
    }

    /** The next four bytes, as the name of a chunk or a tag. */
    static String takeName(ByteBuffer from) {
        return new String(take(from, 4), ISO_8859_1);
    }

    static byte[] of(String latin1) {
        return latin1.getBytes(ISO_8859_1);
    }

    static boolean startWith(byte[] bytes, String latin1) {
        int length = latin1.length();
        return bytes.length >= length && Arrays.equals(bytes, 0, length, of(latin1), 0, length);
    }

    static byte[] after(byte[] bytes, int skipped) {
        return Arrays.copyOfRange(bytes, Math.min(skipped, bytes.length), bytes.length);
    }

    static byte[] join(byte[]... parts) {
        var joined = new ByteArrayOutputStream(
                Arrays.stream(parts).mapToInt(part -> part.length).sum());
        Arrays.stream(parts).forEach(joined::writeBytes);
        return joined.toByteArray();
    }
}
