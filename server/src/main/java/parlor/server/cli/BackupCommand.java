package parlor.server.cli;

import parlor.server.backup.Backup;
import parlor.server.backup.BackupFile;
import parlor.server.backup.Contents;
import parlor.server.backup.LastBackup;
import parlor.server.errors.StartupException;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;

/** Writes a backup, whether or not a server is running. */
@Command(name = "backup", description = "Copy all the data to one file. Games can go on meanwhile.")
@SuppressWarnings("NullAway.Init")
final class BackupCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "Such as parlor-backup.gz, or - for standard output.")
    private Path file;

    @Option(
            names = "--force",
            description = "Replace FILE if it exists, once the new one is whole.")
    private boolean force;

    @Mixin
    private DatabaseOptions database;

    @Override
    public Integer call() {
        database.requireExists();
        try {
            if (file.toString().equals("-")) {
                toStandardOutput();
            } else {
                toFile();
            }
        } catch (AccessDeniedException denied) {
            throw new StartupException("Cannot write " + file + ": no permission.");
        } catch (IOException failure) {
            throw new StartupException("Cannot write " + file, failure);
        }
        return 0;
    }

    private void toFile() throws IOException {
        try (var draft = new BackupFile(file, force)) {
            var bytes = new AtomicLong();
            Contents contents = write(draft.output(), () -> bytes.set(draft.keep()));
            spec.commandLine()
                    .getOut()
                    .printf(
                            Locale.ROOT,
                            "Backed up %s from %s to %s (%,.1f MB).%n",
                            describe(contents),
                            database.place(),
                            file,
                            Math.max(0.1, bytes.get() / 1e6));
        }
    }

    private void toStandardOutput() throws IOException {
        // System.out would hide a failed write.
        Contents contents = write(new FileOutputStream(FileDescriptor.out), () -> {});
        spec.commandLine()
                .getErr()
                .printf("Backed up %s from %s.%n", describe(contents), database.place());
    }

    /** What makes a backup last, once it has been written. */
    private interface Keeping {
        void keep() throws IOException;
    }

    /** Only a backup that has been kept is noted. */
    private Contents write(OutputStream out, Keeping keeping) throws IOException {
        return database.withAddress(address -> {
            Contents contents = Backup.write(address, database.place(), out);
            keeping.keep();
            LastBackup.note(address, contents.takenAt());
            return contents;
        });
    }

    static String describe(Contents contents) {
        return "%s, %s and %s"
                .formatted(
                        count(contents.rowsOf("account"), "account"),
                        count(contents.rowsOf("match"), "finished game"),
                        count(contents.rowsOf("room"), "open table"));
    }

    private static String count(long number, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
    }
}
