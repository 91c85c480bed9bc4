package parlor.server.webclient;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

class ClientFolderTest {
    private static final List<String> NAMES = List.of("a.js", "b.js", "c.js", "d.js");
    private static final int FAILED_BUILDS = 500;

    @TempDir
    private Path folder;

    @Test
    void noFileIsMissingWhileABundlerRemovesAndWritesThemAndItsLastBuildIsServed()
            throws IOException, ExecutionException, InterruptedException {
        write("First");
        var client = new ClientFolder(folder);
        client.get();
        var bundler = new FutureTask<Void>(() -> {
            for (int build = 0; build < FAILED_BUILDS; build++) {
                for (String name : NAMES) {
                    Files.delete(folder.resolve(name));
                }
                write("Build " + build);
            }
            return null;
        });
        new Thread(bundler).start();
        try {
            do {
                assertThat(client.get().names()).hasSameElementsAs(NAMES);
            } while (!bundler.isDone());
        } finally {
            bundler.get();
        }
        assertThat(client.get().assets().values())
                .map(asset -> new String(asset.plain(), UTF_8))
                .containsOnly("Build " + (FAILED_BUILDS - 1));
    }

    private void write(String text) throws IOException {
        for (String name : NAMES) {
            Files.writeString(folder.resolve(name), text);
        }
    }
}
