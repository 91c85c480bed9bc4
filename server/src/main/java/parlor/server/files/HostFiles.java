package parlor.server.files;

import parlor.server.errors.PackException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the files that a host imports into packs. Each failure is a {@link PackException}. */
public final class HostFiles {
    private static final int MEGABYTE = 1 << 20;
    private static final int MAX_FILE_BYTES = 10 * MEGABYTE;

    private HostFiles() {}

    /** A failure calls the file by the path that the host gave. */
    public static byte[] read(Path file, String given) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new PackException("There is no file \"" + given + "\".");
            }
            long size = Files.size(file);
            if (size > MAX_FILE_BYTES) {
                throw new PackException(String.format(
                        Locale.ROOT,
                        "\"%s\" is too large: it has %.1f MB, and the limit is %d MB.",
                        given,
                        Math.ceil(10.0 * size / MEGABYTE) / 10,
                        MAX_FILE_BYTES / MEGABYTE));
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw unreadable(given, failure);
        }
    }

    /** Through its URI, which reads the name as UTF-8 even where the locale is plain ASCII. */
    public static String nameOf(Path file) {
        return file.toUri().getPath().replaceFirst("(?s).*/(?=.)", "").replace("/", "");
    }

    public static PackException unreadable(String given, IOException failure) {
        return new PackException("Cannot read \"" + given + "\": "
                + (failure instanceof AccessDeniedException
                        ? "no permission"
                        : failure.getMessage())
                + ".");
    }
}
