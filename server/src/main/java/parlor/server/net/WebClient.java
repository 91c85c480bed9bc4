package parlor.server.net;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;

import parlor.server.support.Digests;
import parlor.server.support.StartupException;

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
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The browser client's files, held in memory both plain and compressed. */
public final class WebClient {
    /** The paths that the client draws a page for. */
    static final List<String> PAGES = List.of(
            "/",
            "/signin",
            "/register",
            "/reset",
            "/settings",
            "/profile",
            "/players/{user}",
            "/leaderboard",
            "/new/{game}",
            "/r/{code}",
            "/tv/{code}",
            "/games",
            "/games/{id}",
            "/friends",
            "/friends/{user}");

    private static final String INDEX = "index.html";
    private static final Pattern ACCEPTS_GZIP = Pattern.compile(
            "\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))", Pattern.CASE_INSENSITIVE);
    private static final Map<String, String> CONTENT_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "json", "application/json",
            "map", "application/json");

    @SuppressWarnings("ArrayRecordComponent")
    private record Asset(String contentType, String etag, byte[] plain, byte[] gzipped) {}

    /** Shared, since they never change and compressing them is slow. */
    private static final CompletableFuture<Map<String, Asset>> BUNDLED =
            CompletableFuture.supplyAsync(WebClient::readBundled);

    private final Map<String, Asset> assets;

    /** Has every file under {@code web/} on the class path. */
    public WebClient() {
        try {
            assets = BUNDLED.join();
        } catch (CompletionException failure) {
            throw new StartupException(
                    "Cannot read the web client", requireNonNull(failure.getCause()));
        }
    }

    private static Map<String, Asset> readBundled() {
        try {
            URI index = requireNonNull(
                            WebClient.class.getResource("/web/" + INDEX),
                            "the web client is not built")
                    .toURI();
            if (index.getScheme().equals("jar")) {
                String inJar = index.getRawSchemeSpecificPart();
                try (FileSystem jar = FileSystems.newFileSystem(
                        Path.of(URI.create(inJar.substring(0, inJar.lastIndexOf("!/")))))) {
                    return read(jar.getPath("/web"));
                }
            }
            return read(requireNonNull(Path.of(index).getParent()));
        } catch (IOException | URISyntaxException failure) {
            throw new CompletionException(failure);
        }
    }

    private static Map<String, Asset> read(Path root) throws IOException {
        var assets = new HashMap<String, Asset>();
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString();
                byte[] plain = Files.readAllBytes(file);
                var gzipped = new ByteArrayOutputStream();
                try (var gzip = new GZIPOutputStream(gzipped)) {
                    gzip.write(plain);
                }
                String type = CONTENT_TYPES.getOrDefault(
                        name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
                // The tag is weak because it stands for both encodings.
                assets.put(
                        name,
                        new Asset(
                                type,
                                "W/\"" + Digests.sha256(plain) + "\"",
                                plain,
                                gzipped.toByteArray()));
            }
        }
        return Map.copyOf(assets);
    }

    Set<String> fileNames() {
        return assets.keySet();
    }

    Response page(Request request) {
        return file(INDEX, request);
    }

    /** The client again, which draws its own not-found page. */
    Response notFoundPage(Request request) {
        return send(HttpResponseStatus.NOT_FOUND, requireNonNull(assets.get(INDEX)), request);
    }

    Response file(String name, Request request) {
        Asset asset = requireNonNull(assets.get(name));
        boolean unchanged = request.header(HttpHeaderNames.IF_NONE_MATCH)
                .filter(tags -> tags.contains(asset.etag().substring("W/".length())))
                .isPresent();
        return (unchanged ? Response.notModified() : send(HttpResponseStatus.OK, asset, request))
                .header(HttpHeaderNames.ETAG, asset.etag())
                .header(HttpHeaderNames.VARY, "Accept-Encoding")
                .header(HttpHeaderNames.CACHE_CONTROL, "no-cache");
    }

    private static Response send(HttpResponseStatus status, Asset asset, Request request) {
        return ACCEPTS_GZIP
                        .matcher(request.header(HttpHeaderNames.ACCEPT_ENCODING).orElse(""))
                        .find()
                ? Response.content(status, asset.contentType(), asset.gzipped())
                        .header(HttpHeaderNames.CONTENT_ENCODING, "gzip")
                : Response.content(status, asset.contentType(), asset.plain());
    }
}
