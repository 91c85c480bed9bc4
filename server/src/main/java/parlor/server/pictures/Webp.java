package parlor.server.pictures;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A WebP file, still or animated. Java has no encoder for it, so turning changes its format. */
final class Webp extends ParsedPicture {
    private static final int HAS_ANIMATION = 0x02;
    private static final int HAS_EXIF = 0x08;
    private static final int HAS_ALPHA = 0x10;
    private static final int HAS_PROFILE = 0x20;
    private static final int FRAME_HEADER_BYTES = 16;
    private static final int LOOP_BYTES = 6;
    private static final int SIDE_MASK = 0x3FFF;

    /** A still picture's pixels, or a frame's: a lossless chunk, or a lossy one and its alpha. */
    private record Image(List<Chunk> chunks, Dimension size) {
        boolean isOpaqueAndLossy() {
            return chunks.get(0).is("VP8 ");
        }

        BufferedImage decode() {
            var file = new ArrayList<>(chunks);
            if (chunks.size() > 1) {
                file.add(0, extendedHeader(HAS_ALPHA, size.width, size.height));
            }
            return Codecs.decode("webp", riff(file), Codecs.MAX_DECODED_PIXELS);
        }
    }

    /** What follows the extended header and the profile. */
    private final List<Chunk> kept = new ArrayList<>();

    private final List<Animation.Frame> frames = new ArrayList<>();
    private Optional<Image> still = Optional.empty();
    private Optional<byte[]> profile = Optional.empty();
    private boolean extended;
    private int flags;
    private int plays;

    @Override
    void read(ByteBuffer file) {
        int length = file.order(ByteOrder.LITTLE_ENDIAN).getInt(4);
        ByteBuffer content = littleEndian(Bytes.take(file.position(12), length - 4));
        List<Chunk> chunks = takeChunks(content);
        for (Chunk chunk : chunks) {
            switch (chunk.type()) {
                case "VP8X" -> {
                    require(!extended);
                    extended = true;
                    flags = chunk.data()[0] & (HAS_ANIMATION | HAS_ALPHA);
                    width = uint24(chunk.data(), 4) + 1;
                    height = uint24(chunk.data(), 7) + 1;
                }
                case "ICCP" -> profile = profile.or(() -> ColourProfile.clean(chunk.data()));
                case "EXIF" -> orientation = Orientation.inExif(chunk.data());
                case "ANIM" -> {
                    plays = littleEndian(chunk.data()).getChar(4);
                    kept.add(new Chunk("ANIM", Arrays.copyOf(chunk.data(), LOOP_BYTES)));
                }
                case "ANMF" -> takeFrame(chunk.data());
                default -> {}
            }
        }
        require(frames.isEmpty() == ((flags & HAS_ANIMATION) == 0));
        if (frames.isEmpty()) {
            takeStill(imageIn(chunks));
        }
        require(!content.hasRemaining());
    }

    private void takeStill(Image image) {
        require(!extended || image.size().equals(new Dimension(width, height)));
        width = image.size().width;
        height = image.size().height;
        still = Optional.of(image);
        kept.addAll(image.chunks());
    }

    private void takeFrame(byte[] data) {
        byte[] header = Bytes.take(ByteBuffer.wrap(data), FRAME_HEADER_BYTES);
        Image image = imageIn(takeChunks(littleEndian(data).position(FRAME_HEADER_BYTES)));
        var area = new Rectangle(image.size());
        area.setLocation(2 * uint24(header, 0), 2 * uint24(header, 3));
        require(new Rectangle(width, height).contains(area));
        int milliseconds = Math.min(uint24(header, 12), Character.MAX_VALUE);
        int dispose = header[15] & 1;
        int blend = (header[15] & 2) == 0 ? 1 : 0;
        frames.add(new Animation.Frame(area, milliseconds, 1000, dispose, blend, image::decode));
        kept.add(new Chunk("ANMF", Bytes.join(header, write(image.chunks()))));
    }

    /** Stops at a chunk that is cut short. */
    private static List<Chunk> takeChunks(ByteBuffer content) {
        var chunks = new ArrayList<Chunk>();
        while (content.remaining() >= 8
                && Integer.toUnsignedLong(content.getInt(content.position() + 4))
                        <= content.remaining() - 8) {
            var chunk = new Chunk(Bytes.takeName(content), Bytes.take(content, content.getInt()));
            chunks.add(chunk);
            Bytes.take(content, Math.min(chunk.data().length % 2, content.remaining()));
        }
        return chunks;
    }

    private static Image imageIn(List<Chunk> chunks) {
        Chunk coded = chunks.stream()
                .filter(chunk -> chunk.is("VP8 ") || chunk.is("VP8L"))
                .findFirst()
                .orElseThrow(PictureException::damaged);
        ByteBuffer start = littleEndian(coded.data());
        if (coded.is("VP8L")) {
            require(start.get(0) == 0x2F);
            int sides = start.getInt(1);
            return new Image(
                    List.of(coded),
                    new Dimension((sides & SIDE_MASK) + 1, ((sides >> 14) & SIDE_MASK) + 1));
        }
        int firstPartitionBytes = uint24(coded.data(), 0) >> 5;
        require(uint24(coded.data(), 3) == 0x2A019D && firstPartitionBytes < coded.data().length);
        return new Image(
                chunks.stream()
                        .filter(chunk -> chunk.is("ALPH"))
                        .findFirst()
                        .map(alpha -> List.of(alpha, coded))
                        .orElse(List.of(coded)),
                new Dimension(start.getChar(6) & SIDE_MASK, start.getChar(8) & SIDE_MASK));
    }

    @Override
    PictureFile stripped() {
        return write(Optional.empty());
    }

    @Override
    PictureFile withOrientation() {
        return write(Optional.of(orientation.asExif()));
    }

    private PictureFile write(Optional<byte[]> exif) {
        var chunks = new ArrayList<Chunk>();
        if (extended) {
            chunks.add(extendedHeader(
                    flags
                            | (profile.isPresent() ? HAS_PROFILE : 0)
                            | (exif.isPresent() ? HAS_EXIF : 0),
                    width,
                    height));
            profile.ifPresent(numbers -> chunks.add(new Chunk("ICCP", numbers)));
        }
        chunks.addAll(kept);
        exif.ifPresent(block -> chunks.add(new Chunk("EXIF", block)));
        return new PictureFile("image/webp", riff(chunks));
    }

    @Override
    PictureFile turned() {
        List<Chunk> colours = profile.map(Png::profileChunk).stream().toList();
        if (still.isEmpty()) {
            return new Animation(width, height, plays, frames).turn(orientation, colours);
        }
        // Its decoder holds the whole picture, even to make a smaller one.
        if (pixels() > Codecs.MAX_DECODED_PIXELS) {
            throw PictureException.tooLargeToTurn();
        }
        BufferedImage upright = orientation.turn(still.get().decode());
        return still.get().isOpaqueAndLossy()
                ? Jpeg.encode(upright, profile)
                : Png.write(Png.encode(upright), colours);
    }

    /** Its decoder holds the whole picture. */
    @Override
    long maxScaledPixels() {
        return Codecs.MAX_DECODED_PIXELS;
    }

    private static Chunk extendedHeader(int flags, int width, int height) {
        long sides = (width - 1) | ((long) (height - 1) << 24);
        byte[] padded = littleEndian(new byte[12]).putInt(flags).putLong(sides).array();
        return new Chunk("VP8X", Arrays.copyOf(padded, 10));
    }

    private static byte[] riff(List<Chunk> chunks) {
        return write(List.of(new Chunk("RIFF", Bytes.join(Bytes.of("WEBP"), write(chunks)))));
    }

    private static byte[] write(List<Chunk> chunks) {
        return Bytes.join(chunks.stream()
                .map(chunk -> {
                    int length = chunk.data().length;
                    return littleEndian(new byte[8 + length + length % 2])
                            .put(Bytes.of(chunk.type()))
                            .putInt(length)
                            .put(chunk.data())
                            .array();
                })
                .toArray(byte[][]::new));
    }

    private static int uint24(byte[] bytes, int at) {
        return littleEndian(bytes).getChar(at) | (Byte.toUnsignedInt(bytes[at + 2]) << 16);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
