package parlor.server.pictures;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The frames of an animated PNG or WebP. The two place, blend and clear frames alike, so either is
 * turned frame by frame into an animated PNG.
 *
 * @param plays 0 for ever
 */
record Animation(int width, int height, int plays, List<Frame> frames) {
    /** A frame is held three times over while it is turned. */
    private static final long MAX_CANVAS_PIXELS = Codecs.MAX_DECODED_PIXELS / 3;

    private static final int MAX_BYTES = 20 << 20;

    /**
     * One frame, in the terms of a PNG's {@code fcTL} chunk.
     *
     * @param ticks how long it shows
     * @param dispose 0 to stay, 1 to be cleared, 2 to give way to what was there before
     * @param blend 0 to replace what is there, 1 to be drawn over it
     */
    record Frame(
            Rectangle area,
            int ticks,
            int ticksPerSecond,
            int dispose,
            int blend,
            Supplier<BufferedImage> pixels) {}

    PictureFile turn(Orientation orientation, List<Chunk> colours) {
        var canvas = new Rectangle(width, height);
        ParsedPicture.require(
                !frames.isEmpty() && frames.stream().map(Frame::area).allMatch(canvas::contains));
        long drawn = frames.stream()
                .map(Frame::area)
                .mapToLong(area -> (long) area.width * area.height)
                .sum();
        if ((long) width * height > MAX_CANVAS_PIXELS || drawn > PictureCleaner.MAX_PIXELS) {
            throw PictureException.tooLargeToTurn();
        }
        var chunks = new ArrayList<Chunk>();
        int sequence = 0;
        long bytes = 0;
        for (Frame frame : frames) {
            boolean first = chunks.isEmpty();
            // A PNG's first frame must fill the canvas.
            Rectangle area = first ? canvas : frame.area();
            List<Chunk> encoded = Png.encode(orientation.turn(withAlpha(frame, area)));
            if (first) {
                chunks.add(encoded.get(0));
                chunks.add(new Chunk(
                        "acTL",
                        ByteBuffer.allocate(8)
                                .putInt(frames.size())
                                .putInt(plays)
                                .array()));
            }
            chunks.add(control(sequence++, frame, orientation.turn(area, width, height)));
            for (Chunk pixels : encoded.subList(1, encoded.size())) {
                chunks.add(first ? pixels : numbered(sequence++, pixels));
                bytes += pixels.data().length;
            }
            if (bytes > MAX_BYTES) {
                throw PictureException.tooLargeToTurn();
            }
        }
        return Png.write(chunks, colours);
    }

    /** All frames share one header, so each gets the same kind of pixel. */
    private static BufferedImage withAlpha(Frame frame, Rectangle area) {
        BufferedImage source = frame.pixels().get();
        ParsedPicture.require(source.getWidth() == frame.area().width
                && source.getHeight() == frame.area().height);
        var image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < source.getHeight(); y++) {
            for (int x = 0; x < source.getWidth(); x++) {
                image.setRGB(
                        frame.area().x - area.x + x,
                        frame.area().y - area.y + y,
                        colourAt(source, x, y));
            }
        }
        return image;
    }

    /** Java would take a grey sample for linear light, and brighten it. */
    private static int colourAt(BufferedImage image, int x, int y) {
        int colour = image.getRGB(x, y);
        if (image.getColorModel().getNumColorComponents() > 1) {
            return colour;
        }
        Raster samples = image.getRaster();
        int grey = samples.getSample(x, y, 0)
                >> (samples.getSampleModel().getSampleSize(0) - Byte.SIZE);
        return (colour & 0xFF000000) | (grey * 0x010101);
    }

    private static Chunk control(int sequence, Frame frame, Rectangle area) {
        return new Chunk(
                "fcTL",
                ByteBuffer.allocate(26)
                        .putInt(sequence)
                        .putInt(area.width)
                        .putInt(area.height)
                        .putInt(area.x)
                        .putInt(area.y)
                        .putChar((char) frame.ticks())
                        .putChar((char) frame.ticksPerSecond())
                        .put((byte) frame.dispose())
                        .put((byte) frame.blend())
                        .array());
    }

    private static Chunk numbered(int sequence, Chunk pixels) {
        return new Chunk(
                "fdAT", Bytes.join(ByteBuffer.allocate(4).putInt(sequence).array(), pixels.data()));
    }
}
