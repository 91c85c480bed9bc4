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
import java.util.SortedMap;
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

    /** A bundler that meets a mistake removes its output, and the last good client stays up. */
    @Override
    public synchronized StaticFiles get() {
        try {
            files = latest();
            return files;
        } catch (IOException | UncheckedIOException failure) {
            if (files == null) {
                throw new IllegalStateException("Cannot read the web client in " + folder, failure);
            }
            // A file went between being listed and being read.
            return files;
        }
    }

    private StaticFiles latest() throws IOException {
        List<FileTime> changedAt = changeTimes();
        if (files != null && (changedAt.size() < readAt.size() || changedAt.equals(readAt))) {
            return files;
        }
        SortedMap<String, byte[]> contents = Resources.in(folder);
        if (files != null && !changeTimes().equals(changedAt)) {
            return files;
        }
        readAt = changedAt;
        return StaticFiles.of(contents);
    }

    private List<FileTime> changeTimes() throws IOException {
        var times = new ArrayList<FileTime>();
        for (Path file : Resources.list(folder)) {
            times.add(Files.getLastModifiedTime(file));
        }
        return times;
    }
}
