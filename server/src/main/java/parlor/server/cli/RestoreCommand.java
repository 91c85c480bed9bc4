package parlor.server.cli;

import parlor.server.backup.Contents;
import parlor.server.backup.Restore;
import parlor.server.errors.StartupException;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Restores a backup, having first read all of it so that a bad one changes nothing. */
@Command(
        name = "restore",
        description = "Put a backup into a new data folder or an empty database.")
@SuppressWarnings("NullAway.Init")
final class RestoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "What 'parlor backup' wrote, or - for standard input.")
    private Path file;

    @Option(
            names = "--check",
            description = "Only check that the backup is whole. Needs no database.")
    private boolean onlyCheck;

    @Mixin
    private DatabaseOptions database;

    @Override
    public Integer call() {
        try {
            if (file.toString().equals("-")) {
                restoreFromPipe(System.in, "The backup");
            } else if (Files.isDirectory(file)) {
                throw new StartupException(
                        file + " is a folder. Name the file that 'parlor backup' wrote.");
            } else if (Files.notExists(file)) {
                throw new StartupException("There is no file " + file + ".");
            } else if (Files.isRegularFile(file)) {
                restore(file, file.toString());
            } else {
                try (var pipe = new FileInputStream(file.toFile())) {
                    restoreFromPipe(pipe, file.toString());
                }
            }
        } catch (AccessDeniedException denied) {
            throw new StartupException("Cannot read " + file + ": no permission.");
        } catch (IOException failure) {
            throw new StartupException("Cannot read " + file, failure);
        }
        return 0;
    }

    /** A pipe cannot be read twice. */
    private void restoreFromPipe(InputStream pipe, String name) throws IOException {
        Path copy = Files.createTempFile("parlor-", ".partial");
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            pipe.transferTo(out);
        }
        restore(copy, name);
    }

    private void restore(Path source, String name) throws IOException {
        Contents found;
        try (InputStream in = Files.newInputStream(source)) {
            found = Restore.check(in, name);
        }
        PrintWriter out = spec.commandLine().getOut();
        if (onlyCheck) {
            out.printf(
                    "%s is whole: %s, as of %s.%n",
                    name, BackupCommand.describe(found), found.takenAt());
            return;
        }
        Contents restored;
        try (InputStream in = Files.newInputStream(source)) {
            restored = database.withAddress(
                    address -> Restore.into(address, database.place(), in, name));
        }
        out.printf(
                "Restored %s into %s, as of %s.%n",
                BackupCommand.describe(restored), database.place(), restored.takenAt());
        found.rows().keySet().stream()
                .filter(table -> !restored.rows().containsKey(table))
                .forEach(table -> out.println("Left out the table " + Terminal.text(table)
                        + ", which Parlor did not make."));
    }
}
