package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;

import parlor.protocol.Move;
import parlor.protocol.RawMove;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.HostedGame;
import parlor.server.cli.Host;
import parlor.server.files.Resources;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * The game that {@code parlor new-game} writes, which a test can change and then pack as Maven
 * would.
 */
public final class PlugIn {
    private final String id;
    private final Path work;
    private final Map<String, byte[]> resources = new TreeMap<>();
    private final String className;
    private String source;
    private String api = "1";

    /** It writes within {@code work}. */
    public PlugIn(String id, Path work) throws IOException {
        this.id = id;
        this.work = Files.createTempDirectory(work, id);
        new Host(Map.of()).ok("new-game", id, this.work);
        Path java = Resources.list(this.work.resolve("src/main/java")).get(0);
        className = "games." + java.getFileName().toString().replace(".java", "");
        source = Files.readString(java);
        resources.putAll(Resources.in(this.work.resolve("src/main/resources")));
    }

    public PlugIn replacing(String text, String replacement) {
        assertThat(source).contains(text);
        source = source.replace(text, replacement);
        return this;
    }

    /** With null, the resource is left out. */
    public PlugIn withResource(String name, String text) {
        resources.compute(name, (key, old) -> text == null ? null : text.getBytes(UTF_8));
        return this;
    }

    public PlugIn forApi(String version) {
        api = version;
        return this;
    }

    /** Gives the folder, in which it leaves {@code ID.jar}. */
    public Path packInto(Path folder) throws IOException {
        Path classes = Files.createTempDirectory(work, "classes");
        Javac.compile(classes, Map.of(className, source));
        var files = new TreeMap<>(resources);
        files.putAll(Resources.in(classes));
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue(GameLoader.API_ATTRIBUTE, api);
        try (var jar = new JarOutputStream(
                Files.newOutputStream(Files.createDirectories(folder).resolve(id + ".jar")),
                manifest)) {
            for (var file : files.entrySet()) {
                jar.putNextEntry(new JarEntry(file.getKey()));
                jar.write(file.getValue());
            }
        }
        return folder;
    }

    /** As a server with {@code --games} would load it. */
    public HostedGame load() throws IOException {
        List<HostedGame> games =
                GameLoader.load(packInto(Files.createTempDirectory(work, "games")));
        return games.get(games.size() - 1);
    }

    /** A move of the template's game. */
    public static Move mark(int cell) {
        return new RawMove(
                new ObjectMapper().createObjectNode().put("type", "mark").put("cell", cell));
    }
}
