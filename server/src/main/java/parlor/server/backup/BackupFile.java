package parlor.server.backup;

import static java.util.Objects.requireNonNull;

import parlor.server.errors.StartupException;
import parlor.server.storage.OwnerOnly;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/**
 * A file that only its owner can read, and that gets its name only once it is whole and on disk.
 */
public final class BackupFile implements AutoCloseable {
    private final Path target;
    private final boolean replace;
    private final Path draft;
    private final FileChannel channel;

    /**
     * Begins the file under another name in the same folder.
     *
     * @throws StartupException if something is in the way
     */
    public BackupFile(Path target, boolean replace) throws IOException {
        this.target = target;
        this.replace = replace;
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new StartupException(
                    target + " is " + (Files.isDirectory(target) ? "a folder" : "not a file")
                            + ". Name a file, or - for standard output.");
        }
        if (Files.exists(target) && !replace) {
            throw alreadyExists();
        }
        if (!Files.isDirectory(folder())) {
            throw new StartupException("There is no folder " + folder() + ".");
        }
        draft = folder().resolve("parlor-" + UUID.randomUUID() + ".partial");
        // For Ctrl-C and SIGTERM.
        draft.toFile().deleteOnExit();
        OwnerOnly.createFile(draft);
        channel = FileChannel.open(draft, StandardOpenOption.WRITE);
    }

    public OutputStream output() {
        return Channels.newOutputStream(channel);
    }

    /** Gives the file its name, and tells its size in bytes. */
    public long keep() throws IOException {
        long size = channel.size();
        channel.force(true);
        channel.close();
        try {
            if (replace) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(draft, target);
            }
        } catch (FileAlreadyExistsException madeMeanwhile) {
            throw alreadyExists();
        }
        try (var folder = FileChannel.open(folder())) {
            folder.force(true);
        } catch (IOException cannotSyncAFolder) {
            // Windows and some network drives cannot, and write the name in their own time.
        }
        return size;
    }

    private Path folder() {
        return requireNonNull(target.toAbsolutePath().getParent());
    }

    private StartupException alreadyExists() {
        return new StartupException(
                target + " exists. Choose another name, or replace it with --force.");
    }

    /** Removes the file unless it was kept. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
