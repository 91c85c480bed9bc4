package parlor.server.pictures;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.regex.Pattern;

import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Decodes and encodes pixels with Image I/O, in bounded memory. It is given files without their
 * colour profiles, which it would otherwise apply, losing the colours that sRGB lacks.
 */
final class Codecs {
    /** The most pixels that are decoded at once: those of a phone's usual photo. */
    static final long MAX_DECODED_PIXELS = 4096 * 3072;

    private static final float JPEG_QUALITY = 0.9f;

    /** The JPEG decoder only warns of these, and fills the rest of the picture with grey. */
    private static final Pattern LOST_PIXELS =
            Pattern.compile("(?i)premature end|bad huffman|instead of RST|truncated");

    static {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    private interface Reading<T> {
        T from(ImageReader reader, ImageReadParam param) throws IOException;
    }

    private Codecs() {}

    /** The media type of these bytes, or empty if Image I/O has no reader for them. */
    static String mediaTypeOf(byte[] file) {
        var readers = ImageIO.getImageReaders(
                new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
        return readers.hasNext() ? readers.next().getOriginatingProvider().getMIMETypes()[0] : "";
    }

    /** Decodes a JPEG or a PNG and keeps next to nothing, to throw if it is damaged. */
    static void check(String format, byte[] file) {
        boolean[] lostPixels = {false};
        decode(format, file, 1, (reader, param) -> {
            reader.addIIOReadWarningListener((source, warning) ->
                    lostPixels[0] |= LOST_PIXELS.matcher(warning).find());
            return reader.canReadRaster() ? reader.readRaster(0, param) : reader.read(0, param);
        });
        ParsedPicture.require(!lostPixels[0]);
    }

    /** A picture of more than {@code maxPixels} is made smaller by a whole factor. */
    static BufferedImage decode(String format, byte[] file, long maxPixels) {
        return decode(format, file, maxPixels, (reader, param) -> reader.read(0, param));
    }

    /** A JPEG's samples as they are stored, whatever colours they stand for. */
    static Raster decodeSamples(byte[] jpeg) {
        return decode(
                "jpeg", jpeg, MAX_DECODED_PIXELS, (reader, param) -> reader.readRaster(0, param));
    }

    private static <T> T decode(String format, byte[] file, long maxPixels, Reading<T> reading) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(input, false, true);
            double pixels = (double) reader.getWidth(0) * reader.getHeight(0);
            int step = (int) Math.ceil(Math.sqrt(pixels / maxPixels));
            ImageReadParam param = reader.getDefaultReadParam();
            param.setSourceSubsampling(step, step, 0, 0);
            return reading.from(reader, param);
        } catch (IOException | RuntimeException undecodable) {
            // Decoders throw all kinds of unchecked exceptions at bad data.
            throw PictureException.damaged();
        } finally {
            reader.dispose();
        }
    }

    static byte[] encode(String format, BufferedImage image) {
        return encode(format, new IIOImage(image, null, null));
    }

    static byte[] encodeSamples(Raster samples) {
        return encode("jpeg", new IIOImage(samples, null, null));
    }

    private static byte[] encode(String format, IIOImage image) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        if (format.equals("jpeg")) {
            param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            param.setCompressionQuality(JPEG_QUALITY);
        }
        var file = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(output);
            writer.write(null, image, param);
        } catch (IOException unencodable) {
            throw PictureException.damaged();
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }
}
