package parlor.server.webclient;

import org.jspecify.annotations.Nullable;

import parlor.server.files.Resources;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A client that is being edited, read again whenever a file has changed. This blocks the event loop
 * that asks, which only a developer's server can afford.
 */
final class ClientFolder implements Supplier<StaticFiles> {
    private final Path folder;
    private List<FileTime> readAt = List.of();
    private @Nullable StaticFiles files;

    ClientFolder(Path folder) {
        this.folder = folder;
    }

    @Override
    public synchronized StaticFiles get() {
        try {
            var changedAt = new ArrayList<FileTime>();
            for (Path file : Resources.list(folder)) {
                changedAt.add(Files.getLastModifiedTime(file));
            }
            // A bundler that meets a mistake removes its output; the last good client stays up.
            boolean whole = changedAt.size() >= readAt.size();
            if (files == null || (whole && !changedAt.equals(readAt))) {
                files = StaticFiles.of(Resources.in(folder));
                readAt = changedAt;
            }
            return files;
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot read the web client in " + folder, failure);
        }
    }
}
