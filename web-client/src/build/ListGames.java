import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the module {@code parlor/games}, which lists every game folder that has a screen. */
public final class ListGames {
    private static final Path GAMES = Path.of("../games");
    private static final String ENTRY = "src/main/web/index.tsx";

    private ListGames() {}

    public static void main(String[] arguments) throws IOException {
        var lines = new ArrayList<String>();
        var names = new ArrayList<String>();
        for (Path folder : folders()) {
            String name = "game" + names.size();
            lines.add("import %s from \"../../games/%s/%s\";"
                    .formatted(name, folder.getFileName(), ENTRY));
            names.add(name);
        }
        lines.add("export default [" + String.join(", ", names) + "];");
        Files.write(Path.of("target/games.js"), lines);
    }

    /** Sorted, so that every build gives the same bundle. */
    private static List<Path> folders() throws IOException {
        if (!Files.isDirectory(GAMES)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(GAMES)) {
            return all.filter(folder -> Files.exists(folder.resolve(ENTRY)))
                    .sorted()
                    .toList();
        }
    }
}
