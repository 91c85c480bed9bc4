package parlor.server.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import static parlor.server.pictures.Photos.assertClean;
import static parlor.server.pictures.Photos.bytes;
import static parlor.server.pictures.Photos.plain;
import static parlor.server.pictures.Photos.text;
import static parlor.server.pictures.Photos.withMetadata;

import com.drew.metadata.Directory;
import com.drew.metadata.Tag;
import com.drew.metadata.adobe.AdobeJpegDirectory;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.icc.IccDirectory;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

import javax.imageio.ImageIO;
import javax.imageio.ImageReader;

/** Nothing is left of a picture but how it looks, and that is as it was. */
class PictureCleanerTest {
    /** For each of EXIF's orientations, which stored quarter belongs in each corner. */
    private static final List<String> CORNERS =
            List.of("0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302");

    @ParameterizedTest
    @CsvSource({
        "jpeg, image/jpeg",
        "progressive.jpeg, image/jpeg",
        "png, image/png",
        "animated.png, image/png",
        "webp, image/jpeg",
        "lossless.webp, image/png",
        "alpha.webp, image/png",
        "animated.webp, image/png"
    })
    void everyOrientationComesOutUprightAndWithoutMetadata(String kind, String turnedType)
            throws Exception {
        for (int orientation = 1; orientation <= 8; orientation++) {
            byte[] photo = withMetadata(plain(kind), orientation);
            assertThat(Photos.partsOf(photo)).contains("GPS", "XMP");

            PictureFile clean = PictureCleaner.clean(photo);

            assertClean(clean.bytes());
            assertThat(clean.contentType())
                    .isEqualTo(
                            orientation == 1
                                    ? "image/" + kind.replaceFirst(".*\\.", "")
                                    : turnedType);
            assertLooks(clean.bytes(), orientation);
            assertThat(PictureCleaner.clean(clean.bytes()).bytes()).isEqualTo(clean.bytes());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jpeg",
                "cmyk.jpeg",
                "png",
                "gif",
                "animated.gif",
                "animated.png",
                "animated.webp",
                "alpha.webp"
            })
    void anUprightPictureIsTheFileThatItWasBeforeTheMetadata(String kind) throws Exception {
        byte[] clean = PictureCleaner.clean(withMetadata(plain(kind), 1)).bytes();
        assertClean(clean);
        assertThat(clean).isEqualTo(plain(kind));
    }

    @ParameterizedTest
    @ValueSource(strings = {"animated.png", "animated.webp"})
    void aTurnedAnimationKeepsItsLoopsAndEachFramesTimeAndPlace(String kind) throws IOException {
        byte[] clean = PictureCleaner.clean(withMetadata(plain(kind), 6)).bytes();
        ByteBuffer file = ByteBuffer.wrap(clean);
        int animation = text(clean).indexOf("acTL") + 4;
        assertThat(List.of(file.getInt(animation), file.getInt(animation + 4)))
                .containsExactly(2, 3);
        // The second frame repaints 16 by 8 pixels, which were at the top left.
        int frame = text(clean).lastIndexOf("fcTL") + 8;
        assertThat(List.of(0, 4, 8, 12))
                .map(at -> file.getInt(frame + at))
                .containsExactly(8, 16, 24, 0);
        assertThat(1000 * file.getShort(frame + 16) / file.getShort(frame + 18)).isEqualTo(250);
    }

    @Test
    void turningKeepsTransparencyAndInks() throws Exception {
        BufferedImage clear = decoded(
                PictureCleaner.clean(withMetadata(plain("alpha.webp"), 6)).bytes());
        assertThat(clear.getRGB(16, 31) >>> 24).isZero();

        byte[] inks = PictureCleaner.clean(withMetadata(plain("cmyk.jpeg"), 6)).bytes();
        assertThat(Photos.metadataOf(inks).containsDirectoryOfType(AdobeJpegDirectory.class))
                .isTrue();
        assertThat(samples(inks).getPixel(24, 16, new double[4]))
                .containsExactly(
                        samples(plain("cmyk.jpeg")).getPixel(16, 8, new double[4]), within(3.0));
    }

    @ParameterizedTest
    @CsvSource({
        "jpeg, 1",
        "jpeg, 6",
        "png, 1",
        "png, 6",
        "lossless.webp, 1",
        "lossless.webp, 6",
        "webp, 6"
    })
    void aColourProfileKeepsItsNumbersAndLosesItsWords(String kind, int orientation)
            throws Exception {
        ICC_Profile linear = ICC_Profile.getInstance(
                ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
        linear.setData(ICC_Profile.icSigCopyrightTag, bytes("text\0\0\0\0" + Photos.SECRET + "\0"));
        byte[] photo = withMetadata(Photos.withProfile(plain(kind), linear.getData()), orientation);

        byte[] clean = PictureCleaner.clean(photo).bytes();

        assertClean(clean);
        IccDirectory before = Photos.metadataOf(photo).getFirstDirectoryOfType(IccDirectory.class);
        IccDirectory after = Photos.metadataOf(clean).getFirstDirectoryOfType(IccDirectory.class);
        assertThat(before.getDescription(IccDirectory.TAG_TAG_cprt)).isEqualTo(Photos.SECRET);
        assertThat(after.getTags()).noneMatch(tag -> tag.getDescription().contains(Photos.SECRET));
        for (int tag : List.of(
                IccDirectory.TAG_TAG_rXYZ, IccDirectory.TAG_TAG_gTRC, IccDirectory.TAG_TAG_wtpt)) {
            assertThat(after.getByteArray(tag)).isNotEmpty().isEqualTo(before.getByteArray(tag));
        }
        if (kind.equals("jpeg")) {
            // Here Java applies the profile, which shows that it still works, and only once.
            assertNear(
                    decoded(clean).getRGB(orientation == 1 ? 16 : 24, 8),
                    decoded(photo).getRGB(16, 8));
        }
    }

    @Test
    void aVeryLargePhotoIsMadeSmallerAsItIsTurned() throws IOException {
        byte[] photo = withMetadata(Photos.encoded("jpeg", 5120, 2560), 8);
        BufferedImage upright = decoded(PictureCleaner.clean(photo).bytes());
        assertThat(List.of(upright.getWidth(), upright.getHeight())).containsExactly(1280, 2560);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jpeg", "progressive.jpeg", "png", "animated.gif", "webp", "animated.webp"})
    void aFileCutAnywhereIsRefusedAndWhatIsSalvagedHasNoMetadata(String kind) throws IOException {
        byte[] photo = withMetadata(plain(kind), 1);
        int end = text(photo).lastIndexOf("\u00FF\u00D8");
        for (int length = 12; length < end; length += 7) {
            byte[] cut = Arrays.copyOf(photo, length);
            assertThatThrownBy(() -> PictureCleaner.clean(cut))
                    .hasMessageContaining("cut short or damaged");
            assertThat(text(PictureCleaner.salvage(cut).bytes())).doesNotContain(Photos.SECRET);
        }
    }

    @Test
    void pixelsThatAreMissingOrTooManyAreRefused() throws IOException {
        String jpeg = text(Photos.encoded("jpeg", 256, 256));
        byte[] gap = bytes(jpeg.substring(0, jpeg.length() - 400) + "\u00FF\u00D9");
        for (byte[] damaged : List.of(gap, Photos.pngClaiming(64, 33))) {
            assertThatThrownBy(() -> PictureCleaner.clean(damaged)).hasMessageContaining("damaged");
        }
        for (byte[] vast : List.of(
                Photos.pngClaiming(8193, 8192),
                Photos.pngClaiming(1_000_000, 1),
                overwritten("jpeg", "\u00FF\u00C0", 5, "\177\177\177\177"),
                overwritten("gif", "GIF", 6, "\177\177\177\177"),
                overwritten("lossless.webp", "VP8L", 9, "\u00FF\u00FF\u00FF\17"))) {
            assertThatThrownBy(() -> PictureCleaner.clean(vast))
                    .hasMessageStartingWith("is too large: it has");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "animated.png", "animated.gif", "alpha.webp", "animated.webp"})
    void aChangedByteNeverGetsAnythingButAPictureOrARefusal(String kind) throws IOException {
        var random = new Random(1);
        byte[] photo = withMetadata(plain(kind), 6);
        for (int i = 0; i < 100; i++) {
            byte[] changed = photo.clone();
            changed[random.nextInt(12, changed.length)] = (byte) random.nextInt();
            assertThat(PictureCleaner.salvage(changed).bytes()).isNotEmpty();
        }
    }

    @Test
    void aStoredPictureTooLargeToTurnKeepsEveryPixelAndOnlyItsOrientation() throws Exception {
        for (byte[] large : List.of(
                Photos.pngClaiming(6000, 4000),
                overwritten("jpeg", "\u00FF\u00C0", 5, "\017\240\027\160"))) {
            byte[] kept = PictureCleaner.salvage(withMetadata(large, 6)).bytes();

            assertThat(ParsedPicture.of(kept).pixels()).isEqualTo(24_000_000);
            assertThat(text(kept)).doesNotContain(Photos.SECRET);
            assertThat(Photos.metadataOf(kept).getDirectoriesOfType(ExifDirectoryBase.class))
                    .flatMap(Directory::getTags)
                    .map(Tag::getDescription)
                    .containsExactly("Right side, top (Rotate 90 CW)");
        }
    }

    private static byte[] overwritten(String kind, String landmark, int offset, String with)
            throws IOException {
        byte[] file = plain(kind);
        ByteBuffer.wrap(file).put(text(file).indexOf(landmark) + offset, bytes(with));
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jpeg", "progressive.jpeg", "cmyk.jpeg", "png", "webp", "lossless.webp"})
    void anUploadBecomesAnUprightJpegWithNothingElse(String kind) throws Exception {
        PictureFile photo = PhotoScaler.scale(Photos.withMetadata(Photos.plain(kind), 6));
        assertThat(photo.contentType()).isEqualTo("image/jpeg");
        Photos.assertClean(photo.bytes());
        assertLooks(photo.bytes(), 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"animated.gif", "animated.png", "animated.webp", "alpha.webp"})
    void anyOtherUploadBecomesAStillJpegOfItsSize(String kind) throws Exception {
        BufferedImage photo = decoded(PhotoScaler.scale(Photos.plain(kind)).bytes());
        assertThat(List.of(photo.getWidth(), photo.getHeight())).containsExactly(64, 32);
    }

    @Test
    void anUploadIsScaledDownUnlessItWouldDecodeTooLarge() throws Exception {
        BufferedImage photo = decoded(
                PhotoScaler.scale(Photos.withMetadata(Photos.encoded("jpeg", 4032, 3024), 8))
                        .bytes());
        assertThat(List.of(photo.getWidth(), photo.getHeight())).containsExactly(960, 1280);
        assertThatThrownBy(() -> PhotoScaler.scale(Photos.pngClaiming(30_000, 30_000)))
                .hasMessageContaining("is too large");
    }

    private static void assertLooks(byte[] file, int orientation) throws IOException {
        BufferedImage image = decoded(file);
        assertThat(image.getWidth()).isEqualTo(orientation <= 4 ? 64 : 32);
        for (int corner = 0; corner < 4; corner++) {
            assertNear(
                    image.getRGB(
                            image.getWidth() * (1 + 2 * (corner % 2)) / 4,
                            image.getHeight() * (1 + 2 * (corner / 2)) / 4),
                    Photos.QUARTERS.get(CORNERS.get(orientation - 1).charAt(corner) - '0'));
        }
    }

    private static void assertNear(int actual, int expected) {
        for (int shift : List.of(0, 8, 16)) {
            assertThat((actual >> shift) & 0xFF).isCloseTo((expected >> shift) & 0xFF, within(6));
        }
    }

    private static BufferedImage decoded(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file));
    }

    private static Raster samples(byte[] jpeg) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(jpeg)));
        return reader.readRaster(0, null);
    }
}
