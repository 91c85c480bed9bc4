package parlor.server.storage;

import parlor.server.errors.StartupException;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The folder of an embedded database: private to its owner, and used by one server at a time. */
final class DataFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Makes the folder if need be, and holds it until closed or this process ends. */
    static DataFolder claim(Path given) throws IOException {
        List<String> specials = Platform.current().shellSpecials();
        if (specials.stream().anyMatch(given.toAbsolutePath().toString()::contains)) {
            throw new StartupException("PostgreSQL cannot run from " + given.toAbsolutePath()
                    + ", whose path has one of " + String.join(" ", specials)
                    + ". Choose another with --data.");
        }
        if (Files.exists(given) && !Files.isDirectory(given)) {
            throw new StartupException("The data folder " + given + " is a file.");
        }
        if (Files.exists(given.resolve(PgDataFolder.VERSION_FILE))) {
            throw new StartupException(
                    given + " is PostgreSQL's own folder, which Parlor keeps as \""
                            + EmbeddedPostgres.PGDATA
                            + "\" within a data folder. Give that outer folder with --data.");
        }
        for (Path link : List.of(given, given.resolve(EmbeddedPostgres.PGDATA))) {
            if (Files.isSymbolicLink(link) && Files.notExists(link)) {
                throw new StartupException(
                        link + " is a link to " + Files.readSymbolicLink(link)
                                + ", which is not there. If the data was moved, point the link or --data at its new place.");
            }
        }
        if (!Files.exists(given)) {
            OwnerOnly.createFolder(given);
        }
        Path path = given.toRealPath();
        var lock = FileChannel.open(
                path.resolve("parlor.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(lock)) {
            lock.close();
            throw new FolderInUseException(path);
        }
        return new DataFolder(path, lock);
    }

    private static boolean tryLock(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    Path path() {
        return path;
    }

    /** Writes a file that only the owner can read, and waits until it is on disk. */
    Path writeSecret(String name, String secret) throws IOException {
        Path file = path.resolve(name);
        Files.deleteIfExists(file);
        OwnerOnly.createFile(file);
        return Files.writeString(file, secret, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    }

    /** Fills a subfolder. */
    interface Builder {
        void build(Path draft) throws IOException;
    }

    /**
     * Builds a subfolder unless it exists, under another name, so a crash leaves no half of one.
     */
    Path buildOnce(String name, Builder builder) throws IOException {
        Path finished = path.resolve(name);
        if (!Files.exists(finished)) {
            discardDrafts(name);
            // A name of its own, as a killed attempt's initdb may still be writing to the last one.
            Path draft = path.resolve(name + ".partial-" + UUID.randomUUID());
            builder.build(draft);
            Files.move(draft, finished, StandardCopyOption.ATOMIC_MOVE);
            // Windows cannot open a folder to sync it.
            if (Platform.current() != Platform.WINDOWS) {
                try (var folder = FileChannel.open(path)) {
                    folder.force(true);
                }
            }
        }
        return finished;
    }

    private void discardDrafts(String name) throws IOException {
        try (var drafts = Files.newDirectoryStream(path, name + ".partial-*")) {
            for (Path draft : drafts) {
                try {
                    deleteTree(draft);
                } catch (IOException | UncheckedIOException stillBeingWritten) {
                    // It only wastes space.
                }
            }
        }
    }

    static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path each : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
