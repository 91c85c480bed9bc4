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
    /** Two writes can fall within one tick of the file system's clock, so the size counts too. */
    private record Stamp(FileTime changedAt, long size) {}

    private final Path folder;
    private List<Stamp> read = List.of();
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
        List<Stamp> now = stamps();
        if (files != null && (now.size() < read.size() || now.equals(read))) {
            return files;
        }
        SortedMap<String, byte[]> contents = Resources.in(folder);
        if (files != null && (contents.size() != now.size() || !stamps().equals(now))) {
            return files;
        }
        read = now;
        return StaticFiles.of(contents);
    }

    private List<Stamp> stamps() throws IOException {
        var stamps = new ArrayList<Stamp>();
        for (Path file : Resources.list(folder)) {
            stamps.add(new Stamp(Files.getLastModifiedTime(file), Files.size(file)));
        }
        return stamps;
    }
}
