package parlor.server.storage;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The room left for a database's folders. PostgreSQL panics when its log cannot grow, and then
 * needs room to recover, so the disk counts as full a little before it is.
 */
public final class DiskSpace {
    private static final long MEGABYTE = 1024 * 1024;

    /** Two segments of the write-ahead log. */
    private static final long RESERVE = 32 * MEGABYTE;

    /** More than the reserve, so that play does not stop and start at its edge. */
    private static final long ENOUGH_AGAIN = 48 * MEGABYTE;

    private final List<Path> folders;
    private boolean full;

    DiskSpace(List<Path> folders) {
        this.folders = folders;
    }

    /** For someone else's database, whose disk cannot be seen from here. */
    public static DiskSpace elsewhere() {
        return new DiskSpace(List.of());
    }

    /** The least that any folder has; empty where that cannot be seen. */
    public OptionalLong freeBytes() {
        return folders.stream()
                .map(Path::toFile)
                .filter(folder -> folder.getTotalSpace() > 0)
                .mapToLong(File::getUsableSpace)
                .min();
    }

    /** Looks now, and says which folder is short of room, if one is. */
    public synchronized Optional<String> shortage() {
        for (Path folder : folders) {
            long free = folder.toFile().getUsableSpace();
            // Both figures are zero where they are unknown.
            if (free < (full ? ENOUGH_AGAIN : RESERVE) && folder.toFile().getTotalSpace() > 0) {
                full = true;
                return Optional.of("%s has %d MB free, and needs %d"
                        .formatted(folder, free / MEGABYTE, ENOUGH_AGAIN / MEGABYTE));
            }
        }
        full = false;
        return Optional.empty();
    }
}
