package parlor.protocol.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.Arrays;

/**
 * Bytes that can be cut back to an earlier length. The JDK's stream cannot, and locks at each
 * write.
 */
final class PatchBuffer extends OutputStream {
    private byte[] bytes = new byte[256];
    private int length;

    @Override
    public void write(int value) {
        reserve(1);
        bytes[length++] = (byte) value;
    }

    @Override
    public void write(byte[] source) {
        write(source, 0, source.length);
    }

    @Override
    public void write(byte[] source, int offset, int count) {
        reserve(count);
        System.arraycopy(source, offset, bytes, length, count);
        length += count;
    }

    void write(PatchBuffer other) {
        write(other.bytes, 0, other.length);
    }

    void writeNumber(int number) {
        if (number >= 0 && number < 10) {
            write('0' + number);
        } else {
            write(Integer.toString(number).getBytes(UTF_8));
        }
    }

    int length() {
        return length;
    }

    void truncate(int newLength) {
        length = newLength;
    }

    byte[] toByteArray() {
        return Arrays.copyOf(bytes, length);
    }

    private void reserve(int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
    }
}
