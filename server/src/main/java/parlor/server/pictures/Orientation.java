package parlor.server.pictures;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** What brings a picture upright. Mirroring comes first. */
enum Orientation {
    UPRIGHT(1, false, false, false),
    MIRROR(2, true, false, false),
    HALF_TURN(3, true, true, false),
    FLIP(4, false, true, false),
    TRANSPOSE(5, false, false, true),
    TURN_RIGHT(6, false, true, true),
    TRANSVERSE(7, true, true, true),
    TURN_LEFT(8, true, false, true);

    static final String EXIF_PREFIX = "Exif\0\0";

    private static final short TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;
    private static final short TYPE_SHORT = 3;
    private static final int TYPE_LONG = 4;

    private final int exifValue;
    private final boolean mirrorsX;
    private final boolean mirrorsY;
    private final boolean swapsAxes;

    Orientation(int exifValue, boolean mirrorsX, boolean mirrorsY, boolean swapsAxes) {
        this.exifValue = exifValue;
        this.mirrorsX = mirrorsX;
        this.mirrorsY = mirrorsY;
        this.swapsAxes = swapsAxes;
    }

    /** What an EXIF block says. One that is damaged means upright, as it does to a browser. */
    static Orientation inExif(byte[] exif) {
        byte[] tiff =
                Bytes.after(exif, Bytes.startWith(exif, EXIF_PREFIX) ? EXIF_PREFIX.length() : 0);
        ByteBuffer block = ByteBuffer.wrap(tiff)
                .order(
                        Bytes.startWith(tiff, "II")
                                ? ByteOrder.LITTLE_ENDIAN
                                : ByteOrder.BIG_ENDIAN);
        try {
            int directory = block.getInt(4);
            for (int i = 0; i < block.getChar(directory); i++) {
                int entry = directory + 2 + i * ENTRY_BYTES;
                if (block.getShort(entry) == TAG) {
                    int value = block.getShort(entry + 2) == TYPE_LONG
                            ? block.getInt(entry + 8)
                            : block.getShort(entry + 8);
                    return Arrays.stream(values())
                            .filter(known -> known.exifValue == value)
                            .findFirst()
                            .orElse(UPRIGHT);
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    /** An EXIF block, without its prefix, whose one directory has this one entry. */
    byte[] asExif() {
        return Bytes.join(
                Bytes.of("MM\0*\0\0\0\b"),
                ByteBuffer.allocate(2 + ENTRY_BYTES + Integer.BYTES)
                        .putShort((short) 1)
                        .putShort(TAG)
                        .putShort(TYPE_SHORT)
                        .putInt(1)
                        .putShort((short) exifValue)
                        .array());
    }

    /** Where a part of a picture of this size lies once the picture is turned. */
    Rectangle turn(Rectangle part, int width, int height) {
        int left = mirrorsX ? width - part.x - part.width : part.x;
        int top = mirrorsY ? height - part.y - part.height : part.y;
        return swapsAxes
                ? new Rectangle(top, left, part.height, part.width)
                : new Rectangle(left, top, part.width, part.height);
    }

    BufferedImage turn(BufferedImage image) {
        return new BufferedImage(image.getColorModel(), turn(image.getRaster()), false, null);
    }

    /** Moves samples without reading them as colours, so none can change. */
    WritableRaster turn(Raster source) {
        int width = source.getWidth();
        int height = source.getHeight();
        int bands = source.getNumBands();
        WritableRaster turned = source.createCompatibleWritableRaster(
                turn(new Rectangle(width, height), width, height));
        var row = new int[width * bands];
        var mirrored = new int[row.length];
        for (int y = 0; y < height; y++) {
            source.getPixels(0, y, width, 1, row);
            for (int x = 0; mirrorsX && x < width; x++) {
                System.arraycopy(row, x * bands, mirrored, (width - 1 - x) * bands, bands);
            }
            Rectangle line = turn(new Rectangle(0, y, width, 1), width, height);
            turned.setPixels(line.x, line.y, line.width, line.height, mirrorsX ? mirrored : row);
        }
        return turned;
    }
}
