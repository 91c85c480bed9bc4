import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copies the release jar without the PostgreSQL programs that Debian cannot run. */
public final class DebianJar {
    private static final List<String> OTHER_SYSTEMS = List.of(
            "postgres-darwin-x86_64.txz",
            "postgres-linux-x86_64-alpine_linux.txz",
            "postgres-windows-x86_64.txz");

    private DebianJar() {}

    public static void main(String[] arguments) throws IOException {
        Path copy = Files.copy(Path.of(arguments[0]), Path.of(arguments[1]));
        try (var jar = FileSystems.newFileSystem(copy)) {
            for (String archive : OTHER_SYSTEMS) {
                Files.delete(jar.getPath(archive));
            }
        }
    }
}
