package parlor.games.api;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;

/** Reads the files that are packed in a game's jar. */
public final class Bundled {
    private Bundled() {}

    /** The name is relative to the package of {@code beside}. It throws if the file is missing. */
    public static byte[] bytes(Class<?> beside, String name) {
        try (InputStream file = beside.getResourceAsStream(name)) {
            return requireNonNull(file, name).readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The contents of a gzipped file. */
    public static byte[] unzipped(Class<?> beside, String name) {
        try (var file = new GZIPInputStream(new ByteArrayInputStream(bytes(beside, name)))) {
            return file.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
