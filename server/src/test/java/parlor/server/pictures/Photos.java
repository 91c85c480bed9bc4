package parlor.server.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.StreamSupport;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;

import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Pictures of 64 by 32 pixels in four coloured quarters, and the metadata that cameras and editors
 * add. Those that Java cannot encode are resources, which Pillow wrote. Bytes are handled as
 * Latin-1.
 */
public final class Photos {
    /** Every piece of metadata has this in it. */
    static final String SECRET = "12 Elm Street";

    /** Top left, top right, bottom left and bottom right. */
    static final List<Integer> QUARTERS = List.of(0xDC1E1E, 0x1EB43C, 0x283CC8, 0x808080);

    private static final String XMP =
            "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description xmlns:p='urn:p' p:at='%s'/></rdf:RDF></x:xmpmeta>"
                    .formatted(SECRET);

    /** What metadata-extractor calls the parts that say how to show a picture. */
    private static final String HARMLESS =
            "File Type|JPEG|JFIF|Huffman|Adobe JPEG|ICC Profile|WebP|PNG-(IHDR|PLTE|tRNS|iCCP|gAMA)|GIF (Header|Image|Control|Animation)";

    private Photos() {}

    public static byte[] plain(String kind) throws IOException {
        try (InputStream stored = Photos.class.getResourceAsStream("/pictures/quarters." + kind)) {
            if (stored != null) {
                return stored.readAllBytes();
            }
        }
        return encoded(kind, 64, 32);
    }

    public static byte[] encoded(String format, int width, int height) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, QUARTERS.get(2 * (2 * y / height) + 2 * x / width));
            }
        }
        var file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        if (format.equals("jpeg")) {
            // As fine as a camera's, so that the quarters start with their true colours.
            param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            param.setCompressionQuality(0.95f);
        }
        try (var output = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), param);
        }
        return file.toByteArray();
    }

    public static byte[] pngClaiming(int width, int height) throws IOException {
        String png = text(plain("png"));
        String header = bigEndian(width) + bigEndian(height) + png.substring(24, 29);
        return bytes(png.substring(0, 8) + pngChunk("IHDR", header) + png.substring(33));
    }

    /** With a position, a thumbnail, XMP, comments, private parts and a video after its end. */
    public static byte[] withMetadata(byte[] plain, int orientation) throws IOException {
        String file = text(plain);
        String exif = exif(orientation);
        String thumbnail = text(encoded("jpeg", 8, 8)) + SECRET;
        String rich = switch (file.charAt(0)) {
            case 0xFF ->
                file.substring(0, 2)
                        + segment(0xE1, "Exif\0\0" + exif + thumbnail)
                        + segment(0xE1, "http://ns.adobe.com/xap/1.0/\0" + XMP)
                        + segment(0xE2, "MPF\0" + SECRET)
                        + segment(
                                0xED, "Photoshop 3.0\08BIM\4\4\0\0\0\0\0\22\34\2\132\0\15" + SECRET)
                        + file.substring(2, file.length() - 2)
                        + segment(0xFE, SECRET)
                        + file.substring(file.length() - 2);
            case 0x89 ->
                file.substring(0, 33)
                        + pngChunk("eXIf", exif)
                        + pngChunk("iTXt", "XML:com.adobe.xmp\0\0\0\0\0" + XMP)
                        + pngChunk("zTXt", "Comment\0\0" + deflated(SECRET))
                        + pngChunk("prVt", SECRET)
                        + file.substring(33, file.length() - 12)
                        + pngChunk("tEXt", "Author\0" + SECRET)
                        + file.substring(file.length() - 12);
            case 'G' ->
                file.substring(0, file.length() - 1)
                        + "!\u00FE\15" + SECRET + "\0"
                        + "!\u00FF\13XMP DataXMP\15" + SECRET + "\0;";
            default ->
                webp(
                        file,
                        0x0C,
                        "",
                        riffChunk("EXIF", exif)
                                + riffChunk("XMP ", XMP)
                                + riffChunk("prvt", SECRET));
        };
        return bytes(rich + thumbnail + "ftypmp42" + SECRET);
    }

    static byte[] withProfile(byte[] plain, byte[] profile) throws IOException {
        String file = text(plain);
        return bytes(
                switch (file.charAt(0)) {
                    case 0xFF ->
                        file.substring(0, 2)
                                + segment(0xE2, "ICC_PROFILE\0\1\1" + text(profile))
                                + file.substring(2);
                    case 0x89 ->
                        file.substring(0, 33)
                                + pngChunk("iCCP", SECRET + "\0\0" + deflated(text(profile)))
                                + file.substring(33);
                    default -> webp(file, 0x20, riffChunk("ICCP", text(profile)), "");
                });
    }

    /** Checks by a reader that shares no code with the cleaner, and by the bytes themselves. */
    public static void assertClean(byte[] picture) throws IOException, ImageProcessingException {
        assertThat(partsOf(picture)).isNotEmpty().allMatch(name -> name.matches(HARMLESS));
        assertThat(text(picture)).doesNotContain(SECRET, "Exif", "eXIf", "EXIF");
    }

    static List<String> partsOf(byte[] picture) throws IOException, ImageProcessingException {
        return StreamSupport.stream(metadataOf(picture).getDirectories().spliterator(), false)
                .map(Directory::getName)
                .toList();
    }

    static Metadata metadataOf(byte[] picture) throws IOException, ImageProcessingException {
        return ImageMetadataReader.readMetadata(new ByteArrayInputStream(picture));
    }

    /** An orientation and a GPS directory. Odd orientations get one byte order, even the other. */
    private static String exif(int orientation) {
        ByteBuffer tiff = ByteBuffer.allocate(56);
        if (orientation % 2 == 0) {
            tiff.order(LITTLE_ENDIAN);
        }
        tiff.put(bytes(orientation % 2 == 0 ? "II" : "MM"))
                .putChar('*')
                .putInt(8)
                .putChar((char) 2);
        tiff.putChar((char) 0x0112)
                .putChar((char) 3)
                .putInt(1)
                .putChar((char) orientation)
                .putChar('\0');
        tiff.putChar((char) 0x8825).putChar((char) 4).putInt(1).putInt(38).putInt(0);
        tiff.putChar((char) 1)
                .putChar((char) 0x12)
                .putChar((char) 2)
                .putInt(14)
                .putInt(56)
                .putInt(0);
        return text(tiff.array()) + SECRET + "\0";
    }

    private static String webp(String file, int flags, String before, String after) {
        boolean extended = file.startsWith("VP8X", 12);
        String header = (char) (flags | (extended ? file.charAt(20) : 0)) + "\0\0\0\77\0\0\37\0\0";
        return riffChunk(
                "RIFF",
                "WEBP" + riffChunk("VP8X", header) + before + file.substring(extended ? 30 : 12)
                        + after);
    }

    private static String riffChunk(String type, String data) {
        return type
                + bigEndian(Integer.reverseBytes(data.length()))
                + data
                + "\0".repeat(data.length() % 2);
    }

    private static String pngChunk(String type, String data) {
        var crc = new CRC32();
        crc.update(bytes(type + data));
        return bigEndian(data.length()) + type + data + bigEndian((int) crc.getValue());
    }

    private static String segment(int marker, String data) {
        return "\u00FF" + (char) marker + bigEndian(data.length() + 2).substring(2) + data;
    }

    private static String deflated(String data) throws IOException {
        try (var packed = new DeflaterInputStream(new ByteArrayInputStream(bytes(data)))) {
            return text(packed.readAllBytes());
        }
    }

    private static String bigEndian(int number) {
        return text(ByteBuffer.allocate(4).putInt(number).array());
    }

    static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }
}
