package parlor.server.files;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Reads folders of files, on disk or in a jar. Each method gives contents by relative path, in
 * order.
 */
public final class Resources {
    private Resources() {}

    /** A folder that is packed with the server, such as {@code web}. */
    public static SortedMap<String, byte[]> packed(String folder) throws IOException {
        var files = new TreeMap<String, byte[]>();
        for (URL url : Collections.list(Resources.class.getClassLoader().getResources(folder))) {
            files.putAll(
                    url.openConnection() instanceof JarURLConnection jar
                            ? inJar(pathOf(jar.getJarFileURL()), folder)
                            : in(pathOf(url)));
        }
        return files;
    }

    /** Empty if the jar has no such folder. */
    public static SortedMap<String, byte[]> inJar(Path jar, String folder) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            return Files.isDirectory(files.getPath(folder))
                    ? in(files.getPath(folder))
                    : new TreeMap<>();
        }
    }

    public static SortedMap<String, byte[]> in(Path folder) throws IOException {
        var files = new TreeMap<String, byte[]>();
        for (Path file : list(folder)) {
            files.put(
                    folder.relativize(file).toString().replace('\\', '/'),
                    Files.readAllBytes(file));
        }
        return files;
    }

    public static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static Path pathOf(URL url) {
        return Path.of(URI.create(url.toString()));
    }
}
