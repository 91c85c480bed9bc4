package parlor.server.cli;

import parlor.server.errors.StartupException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a load test's results are written. */
final class ReportFiles {
    private ReportFiles() {}

    /** Checked first, so that a long test does not end with nowhere to put its results. */
    static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null
                || !Files.isDirectory(folder)
                || Files.isDirectory(file)
                || !Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new IllegalArgumentException(
                    "Cannot write " + file + ": name a file in a folder that you can write to");
        }
    }

    static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new StartupException("Cannot write " + file, failure);
        }
    }
}
