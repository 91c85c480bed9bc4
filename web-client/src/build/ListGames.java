import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the modules {@code parlor/games} and {@code parlor/screens}, which list every game folder
 * that has a screen. A folder is named for its game's id.
 */
public final class ListGames {
    private static final Path GAMES = Path.of("../games");
    private static final String WEB = "src/main/web";

    private ListGames() {}

    public static void main(String[] arguments) throws IOException {
        write("games.js", "index.tsx");
        write("screens.js", "screens.tsx");
    }

    private static void write(String module, String file) throws IOException {
        var lines = new ArrayList<String>();
        var entries = new ArrayList<String>();
        for (Path folder : folders()) {
            String name = "game" + entries.size();
            lines.add("import %s from \"../../games/%s/%s/%s\";"
                    .formatted(name, folder.getFileName(), WEB, file));
            entries.add(folder.getFileName() + ": " + name);
        }
        lines.add("export default { " + String.join(", ", entries) + " };");
        Files.write(Path.of("target", module), lines);
    }

    /** Sorted, so that every build gives the same bundle. */
    private static List<Path> folders() throws IOException {
        if (!Files.isDirectory(GAMES)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(GAMES)) {
            return all.filter(folder -> Files.exists(folder.resolve(WEB + "/index.tsx")))
                    .sorted()
                    .toList();
        }
    }
}
