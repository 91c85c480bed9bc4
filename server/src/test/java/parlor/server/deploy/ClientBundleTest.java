package parlor.server.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Without its settings the bundler would write calls to React, and the page would be blank. */
@DisabledOnOs(OS.WINDOWS)
class ClientBundleTest {
    private static final Path CLIENT = Path.of("../web-client").toAbsolutePath().normalize();

    @TempDir
    private Path folder;

    @Test
    void failsWithoutItsTsconfig() throws Exception {
        assertThat(failureOfBundling()).contains("tsconfig.json");
    }

    @Test
    void failsWithoutAFileThatItsTsconfigExtends() throws Exception {
        Files.writeString(folder.resolve("tsconfig.json"), "{\"extends\": \"./base.json\"}");

        assertThat(failureOfBundling()).contains("base.json");
    }

    private String failureOfBundling() throws IOException, InterruptedException {
        Path source = Files.createSymbolicLink(folder.resolve("src"), CLIENT.resolve("src"));
        var command = new ArrayList<>(List.of(esbuild().toString(), "--outdir=out"));
        command.addAll(Files.readAllLines(source.resolve("build/bundle.args")));
        var builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("NODE_PATH", CLIENT + "/target/node_modules");
        Process bundler = builder.start();
        String output = new String(bundler.getInputStream().readAllBytes(), UTF_8);
        int status = bundler.waitFor();
        Files.delete(source);
        assertThat(status).as(output).isNotZero();
        return output;
    }

    private static Path esbuild() throws IOException {
        try (Stream<Path> tree = Files.walk(CLIENT.resolve("target"))) {
            return tree.filter(file -> file.endsWith("bin/esbuild")).findAny().orElseThrow();
        }
    }
}
