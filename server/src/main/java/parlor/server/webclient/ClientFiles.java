package parlor.server.webclient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import parlor.server.text.Digests;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * One version of the browser client, held in memory both plain and compressed.
 *
 * @param version a digest of every file, which is written into each that has the mark for it
 */
record ClientFiles(String version, Map<String, Asset> assets) {
    static final String INDEX = "index.html";

    /** A version is just as long, so that the source maps stay true. */
    private static final String VERSION_MARK = "%PARLOR_CLIENT%";

    private static final String BINARY = "application/octet-stream";
    private static final String PNG = "image/png";
    private static final Map<String, String> CONTENT_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml",
            "png", PNG,
            "json", "application/json",
            "map", "application/json",
            "webmanifest", "application/manifest+json");

    /** A file, whose tag is weak because it stands for both encodings. */
    @SuppressWarnings("ArrayRecordComponent")
    record Asset(String contentType, String etag, byte[] plain, byte[] gzipped) {}

    /** Everything under {@code web/} on the class path. */
    static ClientFiles bundled() throws IOException, URISyntaxException {
        URI index = requireNonNull(
                        ClientFiles.class.getResource("/web/" + INDEX),
                        "the web client is not built")
                .toURI();
        if (!index.getScheme().equals("jar")) {
            return in(requireNonNull(Path.of(index).getParent()));
        }
        String inJar = index.getRawSchemeSpecificPart();
        try (FileSystem jar = FileSystems.newFileSystem(
                Path.of(URI.create(inJar.substring(0, inJar.lastIndexOf("!/")))))) {
            return in(jar.getPath("/web"));
        }
    }

    static ClientFiles in(Path folder) throws IOException {
        var contents = new HashMap<String, byte[]>();
        var digests = new StringBuilder();
        for (Path file : list(folder)) {
            byte[] content = Files.readAllBytes(file);
            contents.put(folder.relativize(file).toString(), content);
            digests.append(Digests.sha256(content));
        }
        String version = Digests.sha256(digests.toString()).substring(0, VERSION_MARK.length());
        var assets = new HashMap<String, Asset>();
        for (Map.Entry<String, byte[]> file : contents.entrySet()) {
            assets.put(file.getKey(), asset(file.getKey(), file.getValue(), version));
        }
        return new ClientFiles(version, Map.copyOf(assets));
    }

    /** In order, so that every server of one release arrives at the same version. */
    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile).sorted().toList();
        }
    }

    Asset get(String name) {
        return requireNonNull(assets.get(name), name);
    }

    private static Asset asset(String name, byte[] content, String version) throws IOException {
        String type = CONTENT_TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), BINARY);
        byte[] plain = type.equals(PNG) || type.equals(BINARY)
                ? content
                : new String(content, UTF_8).replace(VERSION_MARK, version).getBytes(UTF_8);
        var gzipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(gzipped)) {
            gzip.write(plain);
        }
        return new Asset(type, "W/\"" + Digests.sha256(plain) + "\"", plain, gzipped.toByteArray());
    }
}
