package parlor.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.security.auth.module.UnixSystem;

import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

import parlor.server.support.StartupException;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Unpacks the PostgreSQL programs that ship in the jar, and runs them, never as root. */
final class PostgresPrograms {
    static final String MAJOR_VERSION = "18";
    private static final String VERSION = MAJOR_VERSION + ".4.0";
    private static final int NOBODY = 65534;

    private final Path folder;
    private final Path bin;
    private final List<String> prefix;
    private final boolean switchesUser;

    PostgresPrograms(DataFolder data) throws IOException {
        folder = data.path();
        bin = data.buildOnce("postgres-" + VERSION, PostgresPrograms::unpack).resolve("bin");
        // PostgreSQL refuses root. In a user namespace it sees another id, yet keeps root's files.
        boolean root = new UnixSystem().getUid() == 0;
        boolean ownedByNobody = Files.getAttribute(folder, "unix:uid").equals(NOBODY);
        switchesUser = root && (ownedByNobody || !hasUserNamespaces());
        if (switchesUser) {
            prefix = List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
        } else {
            prefix = root ? List.of("unshare", "-U") : List.of();
        }
    }

    /** Whether a process is this folder's database server, and not a later holder of its id. */
    boolean isServer(ProcessHandle process) {
        return process.info()
                .command()
                .filter(bin.resolve("postgres").toString()::equals)
                .isPresent();
    }

    List<String> command(String program, String... arguments) {
        var command = new ArrayList<>(prefix);
        command.add(bin.resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    /** Runs a program to its end, and throws with what it printed if it fails. */
    void run(String program, String... arguments) throws IOException {
        if (switchesUser) {
            giveFolderToNobody();
        }
        execute(command(program, arguments));
    }

    private void execute(List<String> command) throws IOException {
        var builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(output.lines()
                    .filter(line -> line.contains("error") || line.contains("FATAL"))
                    .findFirst()
                    .orElse(output.strip().replaceAll("\\s+", " ")));
        }
    }

    private boolean hasUserNamespaces() {
        try {
            execute(List.of("unshare", "-U", "true"));
            return true;
        } catch (IOException forbidden) {
            return false;
        }
    }

    private void giveFolderToNobody() throws IOException {
        Files.setAttribute(folder, "unix:uid", NOBODY);
        for (String name : List.of(
                EmbeddedPostgres.PASSWORD_FILE,
                EmbeddedPostgres.LOG_FILE,
                EmbeddedPostgres.CLUSTER)) {
            if (Files.exists(folder.resolve(name))) {
                try (Stream<Path> tree = Files.walk(folder.resolve(name))) {
                    for (Path each : tree.toList()) {
                        Files.setAttribute(each, "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
                    }
                } catch (NoSuchFileException | UncheckedIOException removedByARunningServer) {
                    // A running server already owns its files.
                }
            }
        }
    }

    private static void unpack(Path target) throws IOException {
        String system = System.getProperty("os.name").startsWith("Mac")
                ? "darwin"
                : System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64";
        InputStream packed = PostgresPrograms.class.getResourceAsStream(
                "/postgres-" + system + "-" + processor + ".txz");
        if (packed == null) {
            throw new StartupException("This build has no PostgreSQL for " + system + " on "
                    + processor + ". Use --database-url.");
        }
        try (var archive =
                new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(packed)))) {
            for (TarArchiveEntry entry = archive.getNextEntry();
                    entry != null;
                    entry = archive.getNextEntry()) {
                Path file = entry.resolveIn(target);
                Files.createDirectories(
                        entry.isDirectory() ? file : requireNonNull(file.getParent()));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(archive, file);
                    file.toFile().setExecutable((entry.getMode() & 0100) != 0, false);
                }
            }
        }
    }
}
