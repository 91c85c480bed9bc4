package parlor.server.files;

import static java.util.Objects.requireNonNull;

import parlor.server.errors.StartupException;

import java.io.IOException;
import java.io.InputStream;

/** Reads the files that are packed with the server. */
public final class Resources {
    private Resources() {}

    /** The path is from the root of the jar, such as {@code /memes/cast.svg}. */
    public static byte[] read(String path) {
        try (InputStream file = Resources.class.getResourceAsStream(path)) {
            return requireNonNull(file, path).readAllBytes();
        } catch (IOException failure) {
            throw new StartupException("Cannot read " + path + " in the jar", failure);
        }
    }
}
