package parlor.server.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What {@code .dockerignore} lets into the image's build. */
class DockerContextTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Set<String> NOT_SOURCE = Set.of("target", "node_modules", "parlor-data");

    /** Outside {@code src}, these are what a build could read. The peer client is run by hand. */
    private static final String SETTINGS = "(?!peer-client).*\\.(xml|json|args|[cm]?[jt]s)";

    private record Rule(PathMatcher pattern, boolean includes) {}

    private final List<Rule> rules;

    DockerContextTest() throws IOException {
        rules = Files.readAllLines(ROOT.resolve(".dockerignore")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> new Rule(glob(line.replaceFirst("^!", "")), line.startsWith("!")))
                .toList();
    }

    @Test
    void everyFileThatTheBuildCouldReadIsSent() throws IOException {
        var inputs = new ArrayList<>(List.of(Path.of("parlor"), Path.of("pom.xml")));
        for (Path folder : childrenOf(ROOT)) {
            if (folder.endsWith(".mvn") || Files.exists(folder.resolve("pom.xml"))) {
                collect(folder, folder.endsWith(".mvn"), inputs);
            }
        }
        // The image's build does not use the release profile.
        inputs.removeIf(file -> file.startsWith("release"));

        assertThat(inputs)
                .contains(
                        Path.of(".mvn/jvm.config"),
                        Path.of("web-client/tsconfig.json"),
                        Path.of("web-client/src/main/resources/web/index.html"));
        assertThat(inputs.stream().filter(file -> !isSent(file)))
                .as("files that .dockerignore leaves out")
                .isEmpty();
    }

    /** Buildah and Podman do not look inside a folder that is left out for a wildcard's sake. */
    @Test
    void whatIsSentIsNamedWithoutWildcards() throws IOException {
        assertThat(Files.readAllLines(ROOT.resolve(".dockerignore")))
                .filteredOn(line -> line.startsWith("!"))
                .noneMatch(line -> line.contains("*"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "parlor-data/database-password",
                "server/parlor-data/database-password",
                "web-client/parlor-data/database-password",
                "parlor-backup.gz",
                "web-client/parlor-backup.gz",
                "cluster.p12",
                "deploy/.env",
                "server/target/parlor.jar",
                "web-client/target/classes/web/main.js",
                "web-client/node_modules/typescript/package.json"
            })
    void dataSecretsAndEarlierBuildsAreNot(Path file) {
        assertThat(isSent(file)).isFalse();
    }

    private static void collect(Path folder, boolean allFiles, List<Path> inputs)
            throws IOException {
        for (Path child : childrenOf(folder)) {
            String name = child.getFileName().toString();
            if (!Files.isDirectory(child)) {
                if (allFiles || name.matches(SETTINGS)) {
                    inputs.add(ROOT.relativize(child));
                }
            } else if (!child.endsWith("src/test")
                    && !child.endsWith("src/it")
                    && (allFiles || !(NOT_SOURCE.contains(name) || name.startsWith(".")))) {
                collect(child, allFiles || name.equals("src"), inputs);
            }
        }
    }

    private static List<Path> childrenOf(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }

    /** Docker follows the last rule that matches the file, or a folder that holds it. */
    private boolean isSent(Path file) {
        boolean sent = true;
        for (Rule rule : rules) {
            for (Path path = file; path != null; path = path.getParent()) {
                if (rule.pattern().matches(path)) {
                    sent = rule.includes();
                }
            }
        }
        return sent;
    }

    /** In Docker's patterns, but not in Java's, two stars and a slash can match nothing. */
    private static PathMatcher glob(String pattern) {
        return FileSystems.getDefault().getPathMatcher("glob:" + pattern.replace("**/", "{,**/}"));
    }
}
