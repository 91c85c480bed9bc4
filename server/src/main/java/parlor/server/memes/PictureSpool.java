package parlor.server.memes;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import parlor.server.errors.StartupException;
import parlor.server.pictures.PictureFile;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/**
 * Holds cleaned pictures in a temporary file until they are stored. A pack may not fit in memory,
 * and cleaning each again would keep the import's transaction idle for too long.
 */
final class PictureSpool implements AutoCloseable {
    private record Slot(String contentType, long position, int length) {}

    private final Map<String, Slot> slots = new HashMap<>();
    private final FileChannel file;

    PictureSpool() {
        try {
            file = FileChannel.open(
                    Files.createTempFile("parlor-", ".partial"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    /** Returns the picture's hash. */
    String add(PictureFile picture) {
        String hash = picture.hash();
        try {
            if (!slots.containsKey(hash)) {
                long end = file.size();
                Channels.newOutputStream(file.position(end)).write(picture.bytes());
                slots.put(hash, new Slot(picture.contentType(), end, picture.bytes().length));
            }
            return hash;
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    PictureFile get(String hash) {
        Slot slot = requireNonNull(slots.get(hash));
        try {
            return new PictureFile(
                    slot.contentType(),
                    Channels.newInputStream(file.position(slot.position()))
                            .readNBytes(slot.length()));
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    private static StartupException unusable(IOException failure) {
        return new StartupException(
                "Cannot keep the pictures in " + System.getProperty("java.io.tmpdir")
                        + " during the import",
                failure);
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }
}
