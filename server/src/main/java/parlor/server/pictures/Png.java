package parlor.server.pictures;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** A PNG file, still or animated. */
final class Png extends ParsedPicture {
    private static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";

    private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT");
    private static final Set<String> ANIMATION_CHUNKS = Set.of("acTL", "fcTL", "fdAT");

    /** The chunks of numbers that say what colours the samples are, with their lengths. */
    private static final Map<String, Integer> COLOUR_CHUNKS =
            Map.of("gAMA", 4, "cHRM", 32, "sRGB", 1, "cICP", 4, "mDCV", 24, "cLLI", 8);

    private static final int HEADER_BYTES = 13;
    private static final int BIT_DEPTH_AT = 8;
    private static final int FRAME_CONTROL_BYTES = 26;

    /** The header, and all that follows it but the colours. */
    private final List<Chunk> chunks = new ArrayList<>();

    private final List<Chunk> colours = new ArrayList<>();
    private boolean hasProfile;

    @Override
    void read(ByteBuffer file) {
        file.position(SIGNATURE.length());
        while (true) {
            int length = file.getInt();
            var chunk = new Chunk(Bytes.takeName(file), Bytes.take(file, length));
            boolean intact = file.getInt() == checksum(chunk);
            require(chunk.is("IHDR") == chunks.isEmpty());
            if (chunk.is("IEND")) {
                break;
            }
            if (PIXEL_CHUNKS.contains(chunk.type()) || ANIMATION_CHUNKS.contains(chunk.type())) {
                keep(chunk);
                require(intact);
            } else if (intact) {
                takeOptional(chunk);
            }
        }
        require(!chunksOf("IDAT").isEmpty());
    }

    private void keep(Chunk chunk) {
        if (chunk.is("IHDR")) {
            require(chunk.data().length == HEADER_BYTES);
            width = ByteBuffer.wrap(chunk.data()).getInt(0);
            height = ByteBuffer.wrap(chunk.data()).getInt(4);
        }
        require(!chunk.is("acTL") || chunk.data().length == 8);
        require(!chunk.is("fcTL") || chunk.data().length == FRAME_CONTROL_BYTES);
        chunks.add(chunk);
    }

    private void takeOptional(Chunk chunk) {
        // A capital says that the picture cannot be shown without the chunk.
        require(!Character.isUpperCase(chunk.type().charAt(0)));
        if (chunk.is("eXIf")) {
            orientation = Orientation.inExif(chunk.data());
        } else if (chunk.is("iCCP") && !hasProfile) {
            hasProfile = true;
            profileIn(chunk.data())
                    .flatMap(ColourProfile::clean)
                    .map(Png::profileChunk)
                    .ifPresent(colours::add);
        } else if (COLOUR_CHUNKS.getOrDefault(chunk.type(), -1) == chunk.data().length) {
            colours.add(chunk);
        }
    }

    /** It follows a name, a zero and the method of compression. */
    private static Optional<byte[]> profileIn(byte[] data) {
        int nameLength = 0;
        while (nameLength < data.length && data[nameLength] != 0) {
            nameLength++;
        }
        try (var profile = new InflaterInputStream(
                new ByteArrayInputStream(Bytes.after(data, nameLength + 2)))) {
            return Optional.of(profile.readNBytes(ColourProfile.MAX_BYTES + 1));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    static Chunk profileChunk(byte[] profile) {
        try (var packed = new DeflaterInputStream(new ByteArrayInputStream(profile))) {
            return new Chunk("iCCP", Bytes.join(Bytes.of("ICC\0\0"), packed.readAllBytes()));
        } catch (IOException neverFromMemory) {
            throw new UncheckedIOException(neverFromMemory);
        }
    }

    @Override
    void checkPixels() {
        Codecs.check("png", still());
    }

    @Override
    PictureFile stripped() {
        return write(chunks, colours);
    }

    @Override
    PictureFile withOrientation() {
        var early = new ArrayList<>(colours);
        early.add(new Chunk("eXIf", orientation.asExif()));
        return write(chunks, early);
    }

    @Override
    long maxTurnedPixels() {
        boolean deep = !chunks.isEmpty() && chunks.get(0).data()[BIT_DEPTH_AT] > Byte.SIZE;
        return Codecs.MAX_DECODED_PIXELS / (deep ? 2 : 1);
    }

    @Override
    PictureFile turned() {
        require(!chunks.isEmpty());
        List<Chunk> animationControl = chunksOf("acTL");
        if (animationControl.isEmpty()) {

            return write(
                    encode(orientation.turn(Codecs.decode("png", still(), maxTurnedPixels()))),
                    colours);
        }
        int plays = ByteBuffer.wrap(animationControl.get(0).data()).getInt(4);
        return new Animation(width, height, plays, frames()).turn(orientation, colours);
    }

    private byte[] still() {
        return write(
                        chunks.stream()
                                .filter(chunk -> PIXEL_CHUNKS.contains(chunk.type()))
                                .toList(),
                        List.of())
                .bytes();
    }

    /** Pixels before the first frame's control are for viewers that cannot animate. */
    private List<Animation.Frame> frames() {
        var shared = new ArrayList<>(chunksOf("PLTE"));
        shared.addAll(chunksOf("tRNS"));
        var frames = new ArrayList<Animation.Frame>();
        var pixels = new ArrayList<Chunk>();
        for (Chunk chunk : chunks) {
            if (chunk.is("fcTL")) {
                pixels = new ArrayList<>();
                frames.add(frame(ByteBuffer.wrap(chunk.data()), shared, pixels));
            } else if (chunk.is("IDAT")) {
                pixels.add(chunk);
            } else if (chunk.is("fdAT")) {
                pixels.add(new Chunk("IDAT", Bytes.after(chunk.data(), Integer.BYTES)));
            }
        }
        return frames;
    }

    private Animation.Frame frame(ByteBuffer control, List<Chunk> shared, List<Chunk> pixels) {
        var area = new Rectangle(
                control.getInt(12), control.getInt(16), control.getInt(4), control.getInt(8));
        return new Animation.Frame(
                area,
                control.getChar(20),
                control.getChar(22),
                control.get(24),
                control.get(25),
                () -> {
                    byte[] header = chunks.get(0).data().clone();
                    ByteBuffer.wrap(header).putInt(area.width).putInt(area.height);
                    var still = new ArrayList<>(List.of(new Chunk("IHDR", header)));
                    still.addAll(shared);
                    still.addAll(pixels);
                    return Codecs.decode(
                            "png", write(still, List.of()).bytes(), Codecs.MAX_DECODED_PIXELS);
                });
    }

    private List<Chunk> chunksOf(String type) {
        return chunks.stream().filter(chunk -> chunk.is(type)).toList();
    }

    /** The chunks of a new PNG, from its header to its last pixels. */
    static List<Chunk> encode(BufferedImage image) {
        var png = new Png();
        png.read(ByteBuffer.wrap(Codecs.encode("png", image)));
        return png.chunks;
    }

    /** The colours go straight after the header, where each of them is allowed. */
    static PictureFile write(List<Chunk> chunks, List<Chunk> colours) {
        var all = new ArrayList<>(chunks);
        all.addAll(Math.min(1, all.size()), colours);
        all.add(new Chunk("IEND", new byte[0]));
        var file = new ByteArrayOutputStream();
        file.writeBytes(Bytes.of(SIGNATURE));
        for (Chunk chunk : all) {
            file.writeBytes(ByteBuffer.allocate(12 + chunk.data().length)
                    .putInt(chunk.data().length)
                    .put(Bytes.of(chunk.type()))
                    .put(chunk.data())
                    .putInt(checksum(chunk))
                    .array());
        }
        return new PictureFile("image/png", file.toByteArray());
    }

    private static int checksum(Chunk chunk) {
        var crc = new CRC32();
        crc.update(Bytes.of(chunk.type()));
        crc.update(chunk.data());
        return (int) crc.getValue();
    }
}
