package parlor.server.memes;

import static parlor.server.files.HostFiles.nameOf;
import static parlor.server.files.HostFiles.unreadable;

import parlor.server.errors.PackException;
import parlor.server.files.HostFiles;
import parlor.server.text.Text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A host's folder, whose files are found by the names that people type and never outside it. */
final class PackFolder {

    private final Path root;
    private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

    PackFolder(Path given) {
        if (!Files.isDirectory(given)) {
            throw new PackException(
                    given + " is not a folder. Name the one that holds " + CaptionSheet.FILE_NAME
                            + " or " + CaptionSheet.WORKBOOK_NAME + ", and the pictures.");
        }
        try {
            root = given.toRealPath();
        } catch (IOException failure) {
            throw unreadable(given.toString(), failure);
        }
    }

    String name() {
        return nameOf(root);
    }

    /** Whether the folder itself has something of this name, in any letter case. */
    boolean has(String name) {
        try {
            return listing(root).containsKey(Text.caselessKey(name));
        } catch (IOException failure) {
            throw unreadable(root.toString(), failure);
        }
    }

    /**
     * The file at a path with either kind of slash, in any letter case and Unicode form.
     *
     * @throws PackException if there is none, or it lies outside the folder
     */
    Path find(String path) {
        String relative = path.replace('\\', '/');
        if (relative.matches("(?s)(/|[A-Za-z]:/).*")) {
            throw outside(path);
        }
        try {
            Path found = root;
            for (String name : relative.split("/", -1)) {
                found = child(found, name, path).toRealPath();
                if (!found.startsWith(root)) {
                    throw outside(path);
                }
            }
            if (!Files.isRegularFile(found)) {
                throw new PackException(quoted(path) + " is not a file.");
            }
            return found;
        } catch (NoSuchFileException missing) {
            throw new PackException("There is no file " + quoted(path) + " in the folder.");
        } catch (IOException failure) {
            throw unreadable(path, failure);
        }
    }

    private Path child(Path folder, String name, String path) throws IOException {
        if (name.matches("\\.{0,2}")) {
            return folder.resolve(name);
        }
        List<Path> alike = listing(folder).getOrDefault(Text.caselessKey(name), List.of());
        if (alike.isEmpty()) {
            throw new NoSuchFileException(path);
        }
        return alike.stream()
                .filter(file -> alike.size() == 1 || nameOf(file).equals(name))
                .findFirst()
                .orElseThrow(() -> new PackException(quoted(path) + " could be any of "
                        + alike.stream()
                                .map(file -> quoted(nameOf(file)))
                                .sorted()
                                .collect(Collectors.joining(", "))
                        + "."));
    }

    private Map<String, List<Path>> listing(Path folder) throws IOException {
        Map<String, List<Path>> listing = listings.get(folder);
        if (listing == null) {
            try (Stream<Path> files =
                    Files.isDirectory(folder) ? Files.list(folder) : Stream.of()) {
                listing = files.collect(
                        Collectors.groupingBy(file -> Text.caselessKey(nameOf(file))));
            }
            listings.put(folder, listing);
        }
        return listing;
    }

    /**
     * The bytes of the file that {@link #find} finds.
     *
     * @throws PackException also if it is too large
     */
    byte[] read(String path) {
        return HostFiles.read(find(path), path);
    }

    static String quoted(String text) {
        return '"' + text + '"';
    }

    private static PackException outside(String path) {
        return new PackException(
                quoted(path)
                        + " leads outside the folder. Put the file in the folder, and give its path from there.");
    }
}
