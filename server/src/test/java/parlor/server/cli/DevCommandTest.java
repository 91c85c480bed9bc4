package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Ports;
import parlor.server.testing.TestPostgres;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The launcher's {@code dev}, in a copy of the checkout that can be edited. */
@DisabledOnOs(OS.WINDOWS)
class DevCommandTest {
    private static final Path SOURCE = Path.of("..").toAbsolutePath().normalize();
    private static final String LIBRARIES = "web-client/target/node_modules";

    @TempDir
    private Path checkout;

    @Test
    void aSavedChangeIsServedAMistakeIsShownAndTheBundlerStopsWithTheServer() throws IOException {
        copyWhatDevNeeds();
        Path script = checkout.resolve("web-client/src/main/web/main.tsx");
        Path output = checkout.resolve("output.txt");
        int port = Ports.unused();
        var http = new Http(URI.create("http://127.0.0.1:" + port));
        Process dev = start(port, output);
        try {
            await(() -> !dev.isAlive() || Files.readString(output).contains("Parlor is ready."));
            assertThat(output).content().contains("Parlor is ready.").doesNotContain("Building");
            String version = http.get("/version.json").text();

            Files.writeString(script, "document.title = 'Edited';\n", StandardOpenOption.APPEND);
            await(() -> http.get("/main.js").text().contains("Edited"));
            assertThat(http.get("/version.json").text()).isNotEqualTo(version);

            Files.writeString(script, "const = ;\n", StandardOpenOption.APPEND);
            await(() -> Files.readString(output).contains("const = ;"));
            assertThat(http.get("/main.js").text()).contains("Edited");

            List<ProcessHandle> bundler = dev.descendants().toList();
            assertThat(bundler).isNotEmpty();
            dev.destroy();
            // One that has ended has no command, even while nobody has reaped it.
            await(() -> bundler.stream().allMatch(each -> each.info().command().isEmpty()));
        } finally {
            dev.destroyForcibly();
            Player.result(dev.onExit());
            Files.delete(checkout.resolve(LIBRARIES));
        }
    }

    private Process start(int port, Path output) throws IOException {
        var builder = new ProcessBuilder(checkout + "/parlor", "dev", "--port", "" + port)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "PARLOR_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1",
                        "PARLOR_HOST",
                        "127.0.0.1",
                        "PARLOR_DATABASE_URL",
                        Host.url(TestPostgres.newMigratedDatabase())));
        return builder.start();
    }

    private void copyWhatDevNeeds() throws IOException {
        for (String part : List.of("parlor", "pom.xml", "web-client/pom.xml", "web-client/dev")) {
            copy(SOURCE.resolve(part));
        }
        copy(SOURCE.resolve("web-client/tsconfig.json"));
        copyEach("web-client/src", ".*");
        copyEach("web-client/target", ".*/bin/esbuild");
        Files.createSymbolicLink(checkout.resolve(LIBRARIES), SOURCE.resolve(LIBRARIES));
        writeJar(checkout.resolve("server/target/parlor.jar"));
    }

    private void copyEach(String folder, String pattern) throws IOException {
        try (Stream<Path> tree = Files.walk(SOURCE.resolve(folder))) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                if (file.toString().matches(pattern)) {
                    copy(file);
                }
            }
        }
    }

    private void copy(Path file) throws IOException {
        Path copy = checkout.resolve(SOURCE.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
    }

    /** The real jar is built after the tests, so this one only points at their classes. */
    private static void writeJar(Path jar) throws IOException {
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(Collectors.joining(" "));
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classes);
        Files.createDirectories(jar.getParent());
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    private static void await(Callable<Boolean> condition) {
        eventually()
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofMinutes(2))
                .until(condition);
    }
}
