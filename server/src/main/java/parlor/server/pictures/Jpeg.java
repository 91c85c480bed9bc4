package parlor.server.pictures;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A JPEG file. Thumbnails, gain maps and a motion photo's video are among what it drops. */
final class Jpeg extends ParsedPicture {
    private static final int MARK = 0xFF;
    private static final int BASELINE_FRAME = 0xC0;
    private static final int PROGRESSIVE_FRAME = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int LAST_FRAME = 0xCF;
    private static final int FIRST_RESTART = 0xD0;
    private static final int LAST_RESTART = 0xD7;
    private static final int START_OF_IMAGE = 0xD8;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;
    private static final int QUANTISATION_TABLES = 0xDB;
    private static final int RESTART_INTERVAL = 0xDD;
    private static final int APP_JFIF = 0xE0;
    private static final int APP_EXIF = 0xE1;
    private static final int APP_ICC = 0xE2;
    private static final int APP_ADOBE = 0xEE;

    private static final String ICC_PREFIX = "ICC_PROFILE\0";
    private static final int ICC_PART_BYTES = 65_000;
    private static final int ADOBE_TRANSFORM_AT = 11;
    private static final int CMYK_COMPONENTS = 4;

    /** Version 1.02, square pixels and no thumbnail. It tells a decoder that samples are YCbCr. */
    private static final byte[] JFIF = segment(APP_JFIF, Bytes.of("JFIF\0\1\2\0\0\1\0\1\0\0"));

    /** The tables, the frame and its scans. */
    private final ByteArrayOutputStream coded = new ByteArrayOutputStream();

    private final Map<Integer, byte[]> profileParts = new TreeMap<>();
    private byte[] adobe = {};
    private boolean hasJfif;
    private boolean hasExif;
    private boolean hasScan;
    private boolean namesRgb;
    private int frameType;
    private int components;

    @Override
    void read(ByteBuffer file) {
        file.position(2);
        for (int marker = nextMarker(file); marker != END_OF_IMAGE; marker = nextMarker(file)) {
            require(marker >= BASELINE_FRAME && marker != START_OF_IMAGE);
            take(marker, Bytes.take(file, file.getChar() - 2));
            if (marker == START_OF_SCAN) {
                takeScan(file);
            }
        }
        require(hasScan);
    }

    /** Passes over padding, as decoders do. */
    private static int nextMarker(ByteBuffer file) {
        while (!isMarkerAt(file, file.position())) {
            file.get();
        }
        return file.getChar() & 0xFF;
    }

    /** A zero or a restart after the mark belongs to the scan. */
    private static boolean isMarkerAt(ByteBuffer file, int at) {
        if (Byte.toUnsignedInt(file.get(at)) != MARK) {
            return false;
        }
        int next = Byte.toUnsignedInt(file.get(at + 1));
        return next != 0 && next != MARK && (next < FIRST_RESTART || next > LAST_RESTART);
    }

    private void takeScan(ByteBuffer file) {
        int end = file.position();
        while (end + 1 < file.limit() && !isMarkerAt(file, end)) {
            end++;
        }
        coded.writeBytes(Bytes.take(file, end - file.position()));
        hasScan = true;
    }

    private void take(int marker, byte[] data) {
        switch (marker) {
            case HUFFMAN_TABLES, QUANTISATION_TABLES, RESTART_INTERVAL, START_OF_SCAN ->
                coded.writeBytes(segment(marker, data));
            case APP_JFIF -> hasJfif |= Bytes.startWith(data, "JFIF\0");
            case APP_EXIF -> {
                if (!hasExif && Bytes.startWith(data, Orientation.EXIF_PREFIX)) {
                    hasExif = true;
                    orientation = Orientation.inExif(data);
                }
            }
            case APP_ICC -> {
                int start = ICC_PREFIX.length() + 2;
                if (Bytes.startWith(data, ICC_PREFIX) && data.length > start) {
                    profileParts.put(Byte.toUnsignedInt(data[start - 2]), Bytes.after(data, start));
                }
            }
            case APP_ADOBE -> {
                if (Bytes.startWith(data, "Adobe") && data.length > ADOBE_TRANSFORM_AT) {
                    byte[] transform = {data[ADOBE_TRANSFORM_AT]};
                    adobe = segment(marker, Bytes.join(Bytes.of("Adobe\0d\0\0\0\0"), transform));
                }
            }
            default -> {
                if (marker <= LAST_FRAME) {
                    takeFrame(marker, data);
                }
            }
        }
    }

    /** The decoder holds every coefficient of a progressive one, outside the heap. */
    @Override
    long maxScaledPixels() {
        return frameType == PROGRESSIVE_FRAME ? Codecs.MAX_DECODED_PIXELS : super.maxScaledPixels();
    }

    private void takeFrame(int marker, byte[] data) {
        require(frameType == 0);
        ByteBuffer frame = ByteBuffer.wrap(data);
        height = frame.getChar(1);
        width = frame.getChar(3);
        components = frame.get(5);
        namesRgb = frame.get(6) == 'R';
        frameType = marker;
        coded.writeBytes(segment(marker, data));
    }

    @Override
    void checkPixels() {
        if (frameType > PROGRESSIVE_FRAME) {
            throw new PictureException(
                    "is a kind of JPEG that browsers cannot show. Save it again as an ordinary one.");
        }
        Codecs.check("jpeg", write(Optional.empty()).bytes());
    }

    @Override
    PictureFile stripped() {
        return write(profile());
    }

    @Override
    PictureFile withOrientation() {
        return write(
                profile(),
                segment(
                        APP_EXIF,
                        Bytes.join(Bytes.of(Orientation.EXIF_PREFIX), orientation.asExif())));
    }

    @Override
    PictureFile turned() {
        byte[] plain = write(Optional.empty()).bytes();
        if (components != CMYK_COMPONENTS) {
            return encode(
                    orientation.turn(Codecs.decode("jpeg", plain, Codecs.MAX_DECODED_PIXELS)),
                    profile());
        }
        // Image I/O knows nothing of inks, so the samples keep the segment that explains them.
        Jpeg turned = parse(Codecs.encodeSamples(orientation.turn(Codecs.decodeSamples(plain))));
        turned.adobe = adobe;
        return turned.write(profile());
    }

    /** A new JPEG of opaque pixels, with a profile that is already clean. */
    static PictureFile encode(BufferedImage image, Optional<byte[]> profile) {
        return parse(Codecs.encode("jpeg", image)).write(profile);
    }

    private static Jpeg parse(byte[] encoded) {
        var jpeg = new Jpeg();
        jpeg.read(ByteBuffer.wrap(encoded));
        return jpeg;
    }

    private Optional<byte[]> profile() {
        return ColourProfile.clean(Bytes.join(profileParts.values().toArray(byte[][]::new)));
    }

    private PictureFile write(Optional<byte[]> profile) {
        return write(profile, new byte[0]);
    }

    private PictureFile write(Optional<byte[]> profile, byte[] exif) {
        // To some decoders the EXIF segment was the only sign of YCbCr.
        boolean isYCbCr = hasJfif || (components == 3 && adobe.length == 0 && !namesRgb);
        return new PictureFile(
                "image/jpeg",
                Bytes.join(
                        marker(START_OF_IMAGE),
                        isYCbCr ? JFIF : new byte[0],
                        exif,
                        adobe,
                        profile.map(Jpeg::profileSegments).orElse(new byte[0]),
                        coded.toByteArray(),
                        marker(END_OF_IMAGE)));
    }

    private static byte[] profileSegments(byte[] profile) {
        var segments = new byte[(profile.length + ICC_PART_BYTES - 1) / ICC_PART_BYTES][];
        for (int i = 0; i < segments.length; i++) {
            byte[] numberAndCount = {(byte) (i + 1), (byte) segments.length};
            byte[] part = Arrays.copyOfRange(
                    profile,
                    i * ICC_PART_BYTES,
                    Math.min(profile.length, (i + 1) * ICC_PART_BYTES));
            segments[i] = segment(APP_ICC, Bytes.join(Bytes.of(ICC_PREFIX), numberAndCount, part));
        }
        return Bytes.join(segments);
    }

    private static byte[] marker(int marker) {
        return new byte[] {(byte) MARK, (byte) marker};
    }

    private static byte[] segment(int marker, byte[] data) {
        return ByteBuffer.allocate(4 + data.length)
                .put(marker(marker))
                .putChar((char) (2 + data.length))
                .put(data)
                .array();
    }
}
