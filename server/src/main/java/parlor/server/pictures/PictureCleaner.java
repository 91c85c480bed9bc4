package parlor.server.pictures;

import java.util.Locale;

/**
 * Takes all metadata out of a JPEG, PNG, GIF or WebP file. An upright picture keeps its compressed
 * pixels as they are. Any other is turned and encoded again, which can take seconds and 100 MB, so
 * a server should call this on a small pool. The caller bounds the size of the file.
 */
public final class PictureCleaner {
    /** The side of the largest square. A browser takes 256 MiB to show it. */
    private static final int MAX_SIDE = 8192;

    static final long MAX_PIXELS = (long) MAX_SIDE * MAX_SIDE;

    /** The most that a JPEG or a GIF can state. */
    private static final int MAX_LENGTH = 65_535;

    private PictureCleaner() {}

    /**
     * The picture upright, and with nothing else. A WebP that is turned becomes a JPEG or a PNG.
     *
     * @throws PictureException if it is of another format, damaged, or has too many pixels
     */
    public static PictureFile clean(byte[] file) {
        ParsedPicture picture = ParsedPicture.of(file);
        requireSound(picture, MAX_PIXELS);
        return upright(picture);
    }

    static void requireSound(ParsedPicture picture, long maxPixels) {
        if (!picture.isWhole()) {
            throw PictureException.damaged();
        }
        if (!fits(picture, maxPixels)) {
            throw new PictureException(String.format(
                    Locale.ROOT,
                    "is too large: it has %,d x %,d pixels, and the limit is %d million, with %,d on a side. Make it smaller.",
                    picture.width,
                    picture.height,
                    maxPixels / 1_000_000,
                    MAX_LENGTH));
        }
        picture.checkPixels();
    }

    /**
     * The same for a picture that can no longer be refused. A damaged one keeps what comes before
     * the damage, and one that cannot be turned at its full size is left for browsers to turn.
     *
     * @throws PictureException only if it is of another format
     */
    public static PictureFile salvage(byte[] file) {
        ParsedPicture picture = ParsedPicture.of(file);
        try {
            return picture.orientation == Orientation.UPRIGHT
                            || fits(picture, picture.maxTurnedPixels())
                    ? upright(picture)
                    : picture.withOrientation();
        } catch (PictureException cannotBeTurned) {
            return picture.withOrientation();
        }
    }

    private static boolean fits(ParsedPicture picture, long maxPixels) {
        return picture.pixels() <= maxPixels
                && Math.max(picture.width, picture.height) <= MAX_LENGTH;
    }

    private static PictureFile upright(ParsedPicture picture) {
        return picture.orientation == Orientation.UPRIGHT ? picture.stripped() : picture.turned();
    }
}
