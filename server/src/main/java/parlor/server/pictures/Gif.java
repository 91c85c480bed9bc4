package parlor.server.pictures;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A GIF file, with its frames, their timing and how often they loop. */
final class Gif extends ParsedPicture {
    private static final int SCREEN_BYTES = 13;
    private static final int DESCRIPTOR_BYTES = 9;
    private static final int MAX_BLOCK_BYTES = 255;
    private static final byte EXTENSION = '!';
    private static final byte IMAGE = ',';
    private static final byte TRAILER = ';';
    private static final byte PLAIN_TEXT = 0x01;
    private static final byte GRAPHIC_CONTROL = (byte) 0xF9;
    private static final byte APPLICATION = (byte) 0xFF;
    private static final String LOOP = "NETSCAPE2.0";
    private static final String OTHER_LOOP = "ANIMEXTS1.0";
    private static final String PROFILE = "ICCRGBG1012";

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    /** The delay and the transparent colour of whatever is drawn next. */
    private byte[] control = {};

    private boolean hasImage;

    @Override
    void read(ByteBuffer file) {
        file.order(ByteOrder.LITTLE_ENDIAN);
        kept.writeBytes(Bytes.take(file, SCREEN_BYTES));
        width = file.getChar(6);
        height = file.getChar(8);
        kept.writeBytes(takePalette(file, file.get(10)));
        for (byte kind = file.get(); kind != TRAILER; kind = file.get()) {
            switch (kind) {
                case EXTENSION -> takeExtension(file.get(), takeBlocks(file));
                case IMAGE -> takeImage(file);
                // Some encoders end a run of blocks twice.
                default -> require(kind == 0);
            }
        }
        require(hasImage);
    }

    private static byte[] takePalette(ByteBuffer file, byte flags) {
        return Bytes.take(file, (flags & 0x80) == 0 ? 0 : 3 * (2 << (flags & 7)));
    }

    /** The content of a run of blocks, without their lengths. */
    private static byte[] takeBlocks(ByteBuffer file) {
        var content = new ByteArrayOutputStream();
        for (byte length = file.get(); length != 0; length = file.get()) {
            content.writeBytes(Bytes.take(file, Byte.toUnsignedInt(length)));
        }
        return content.toByteArray();
    }

    private void takeExtension(byte label, byte[] content) {
        byte[] data = Bytes.after(content, LOOP.length());
        if (label == GRAPHIC_CONTROL) {
            control = Bytes.join(new byte[] {EXTENSION, label}, blocks(Arrays.copyOf(content, 4)));
        } else if (label == PLAIN_TEXT) {
            control = new byte[0];
        } else if (label == APPLICATION && Bytes.startWith(content, PROFILE)) {
            ColourProfile.clean(data).ifPresent(profile -> keepApplication(PROFILE, profile));
        } else if (label == APPLICATION
                && (Bytes.startWith(content, LOOP + "\1")
                        || Bytes.startWith(content, OTHER_LOOP + "\1"))) {
            keepApplication(LOOP, Arrays.copyOf(data, 3));
        }
    }

    private void keepApplication(String name, byte[] data) {
        byte[] start = {EXTENSION, APPLICATION, (byte) name.length()};
        kept.writeBytes(Bytes.join(start, Bytes.of(name), blocks(data)));
    }

    private void takeImage(ByteBuffer file) {
        int start = file.position();
        byte[] descriptor = Bytes.take(file, DESCRIPTOR_BYTES);
        // A browser makes room for a frame that is larger than its file says.
        width = Math.max(width, file.getChar(start) + file.getChar(start + 4));
        height = Math.max(height, file.getChar(start + 2) + file.getChar(start + 6));
        byte[] palette = takePalette(file, descriptor[DESCRIPTOR_BYTES - 1]);
        byte[] codeSize = Bytes.take(file, 1);
        byte[] codes = takeBlocks(file);
        require(codeSize[0] > 0 && codeSize[0] < 12 && codes.length > 0);
        kept.writeBytes(Bytes.join(
                control, new byte[] {IMAGE}, descriptor, palette, codeSize, blocks(codes)));
        control = new byte[0];
        hasImage = true;
    }

    private static byte[] blocks(byte[] content) {
        var blocks = new ByteArrayOutputStream();
        for (int at = 0; at < content.length; at += MAX_BLOCK_BYTES) {
            int length = Math.min(MAX_BLOCK_BYTES, content.length - at);
            blocks.write(length);
            blocks.write(content, at, length);
        }
        blocks.write(0);
        return blocks.toByteArray();
    }

    @Override
    PictureFile stripped() {
        return new PictureFile("image/gif", Bytes.join(kept.toByteArray(), new byte[] {TRAILER}));
    }

    /** A GIF has no orientation. */
    @Override
    PictureFile turned() {
        return stripped();
    }
}
