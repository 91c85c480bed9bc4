package parlor.server.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * A picture file taken apart. Each format lists the parts that showing it needs, and keeps no
 * other, so a kind of metadata that it has never heard of goes too.
 */
abstract class ParsedPicture {
    int width;
    int height;
    Orientation orientation = Orientation.UPRIGHT;
    private boolean whole;

    /**
     * Reads a file up to its ending or its first damage. The format goes by its bytes.
     *
     * @throws PictureException if it is of another format
     */
    static ParsedPicture of(byte[] file) {
        ParsedPicture container = forFormatOf(file);
        try {
            container.read(ByteBuffer.wrap(file));
            container.whole = container.width > 0 && container.height > 0;
        } catch (BufferUnderflowException | IndexOutOfBoundsException | PictureException damage) {
            container.whole = false;
        }
        return container;
    }

    private static ParsedPicture forFormatOf(byte[] file) {
        // Image I/O takes a WebP whose first chunk is damaged for a file of another format.
        if (new String(file, 0, Math.min(12, file.length), ISO_8859_1)
                .matches("(?s)RIFF....WEBP")) {
            return new Webp();
        }
        return switch (Codecs.mediaTypeOf(file)) {
            case "image/jpeg" -> new Jpeg();
            case "image/png" -> new Png();
            case "image/gif" -> new Gif();
            default ->
                throw new PictureException(
                        "is not a JPEG, PNG, GIF or WebP picture. Export it as one of those.");
        };
    }

    /** Takes the parts, the size and the orientation, and throws at any damage. */
    abstract void read(ByteBuffer file);

    /** The file with only what showing it needs, and so without its orientation. */
    abstract PictureFile stripped();

    /**
     * The same with its pixels turned upright.
     *
     * @throws PictureException if they cannot be decoded, or are too many
     */
    abstract PictureFile turned();

    /** The stripped file, with a new EXIF block that holds its orientation and nothing else. */
    PictureFile withOrientation() {
        return stripped();
    }

    /** With more than this, {@link #turned} makes the picture smaller or refuses. */
    long maxTurnedPixels() {
        return Codecs.MAX_DECODED_PIXELS;
    }

    /** With more than this it is not decoded, even to make a smaller one. */
    long maxScaledPixels() {
        return PictureCleaner.MAX_PIXELS;
    }

    /** Throws if the compressed pixels are damaged, where a decoder can be trusted to tell. */
    void checkPixels() {}

    final boolean isWhole() {
        return whole;
    }

    final long pixels() {
        return (long) width * height;
    }

    static void require(boolean sound) {
        if (!sound) {
            throw PictureException.damaged();
        }
    }
}
