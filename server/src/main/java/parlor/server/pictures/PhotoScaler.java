package parlor.server.pictures;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.util.Optional;

/**
 * Makes a player's upload into a small, upright JPEG that has nothing of the file but its pixels.
 * It can take seconds and 100 MB, so a server should call it on one thread.
 */
public final class PhotoScaler {
    /** The longer side, which fills the height of a TV. */
    public static final int MAX_SIDE = 1280;

    private PhotoScaler() {}

    /**
     * An animation gives its first frame.
     *
     * @throws PictureException if it is of another format, damaged, or has too many pixels
     */
    public static PictureFile scale(byte[] file) {
        ParsedPicture picture = ParsedPicture.of(file);
        PictureCleaner.requireSound(picture, picture.maxScaledPixels());
        PictureFile plain = picture.stripped();
        // Twice the size leaves enough to average, so that fine patterns do not shimmer.
        BufferedImage image = Codecs.decode(
                plain.contentType().replace("image/", ""), plain.bytes(), 4L * MAX_SIDE * MAX_SIDE);
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK
                && !(image.getColorModel().getColorSpace() instanceof ICC_ColorSpace)) {
            image = fromInks(image.getRaster());
        }
        do {
            double factor = Math.max(
                    0.5,
                    Math.min(1, (double) MAX_SIDE / Math.max(image.getWidth(), image.getHeight())));
            image = onWhite(image, factor);
        } while (Math.max(image.getWidth(), image.getHeight()) > MAX_SIDE);
        return Jpeg.encode(picture.orientation.turn(image), Optional.empty());
    }

    /** Image I/O takes inks without a profile for linear light, which washes a photo out. */
    private static BufferedImage fromInks(Raster inks) {
        var image =
                new BufferedImage(inks.getWidth(), inks.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] pixel = new int[4];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                inks.getPixel(x, y, pixel);
                for (int band = 0; band < 3; band++) {
                    pixel[band] = (255 - pixel[band]) * (255 - pixel[3]) / 255;
                }
                image.getRaster().setPixel(x, y, pixel);
            }
        }
        return image;
    }

    private static BufferedImage onWhite(BufferedImage image, double factor) {
        int width = (int) Math.max(1, Math.round(image.getWidth() * factor));
        int height = (int) Math.max(1, Math.round(image.getHeight() * factor));
        var smaller = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = smaller.createGraphics();
        canvas.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(image, 0, 0, width, height, Color.WHITE, null);
        canvas.dispose();
        return smaller;
    }
}
