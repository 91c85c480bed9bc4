package parlor.server.webclient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;

import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.text.Digests;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/**
 * One version of the client, or of a plug-in's screen, held in memory both plain and compressed.
 *
 * @param version a digest of every file, which is written into each that has the mark for it
 */
public record StaticFiles(String version, Map<String, Asset> assets) {
    /** A version is just as long, so that the source maps stay true. */
    private static final String VERSION_MARK = "%PARLOR_CLIENT%";

    private static final Map<String, String> TEXT_TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "svg",
            "image/svg+xml",
            "json",
            "application/json",
            "map",
            "application/json",
            "webmanifest",
            "application/manifest+json");
    private static final Map<String, String> BINARY_TYPES = Map.of(
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "gif",
            "image/gif",
            "webp",
            "image/webp",
            "mp3",
            "audio/mpeg",
            "woff2",
            "font/woff2");
    private static final Pattern ACCEPTS_GZIP = Pattern.compile(
            "\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))", Pattern.CASE_INSENSITIVE);

    /** A file, whose tag is weak because it stands for both encodings. */
    @SuppressWarnings("ArrayRecordComponent")
    record Asset(String contentType, String etag, byte[] plain, byte[] gzipped) {}

    /** Takes contents by name. Every server that has the same ones arrives at the same version. */
    public static StaticFiles of(Map<String, byte[]> contents) {
        String digests = new TreeMap<>(contents)
                .values().stream().map(Digests::sha256).collect(Collectors.joining());
        String version = Digests.sha256(digests).substring(0, VERSION_MARK.length());
        var assets = new HashMap<String, Asset>();
        contents.forEach((name, content) -> assets.put(name, asset(name, content, version)));
        return new StaticFiles(version, Map.copyOf(assets));
    }

    public Set<String> names() {
        return assets.keySet();
    }

    /** A file that is asked for with this version may be cached for good. */
    public Response serve(String name, Request request) {
        Optional<String> wanted = request.query("v");
        if (wanted.isEmpty()) {
            return revalidated(name, request);
        }
        // During a rolling upgrade a page may ask for another server's version. Ours is better
        // than a blank page, but must not be stored under that address.
        Response response = send(HttpResponseStatus.OK, name, request)
                .header(HttpHeaderNames.VARY, "Accept-Encoding");
        return wanted.get().equals(version) ? response.cachedForGood() : response;
    }

    Response revalidated(String name, Request request) {
        String etag = requireNonNull(assets.get(name), name).etag();
        boolean unchanged = request.header(HttpHeaderNames.IF_NONE_MATCH)
                .filter(tags -> tags.equals("*") || tags.contains(etag.substring("W/".length())))
                .isPresent();
        return (unchanged ? Response.notModified() : send(HttpResponseStatus.OK, name, request))
                .header(HttpHeaderNames.ETAG, etag)
                .header(HttpHeaderNames.VARY, "Accept-Encoding")
                .header(HttpHeaderNames.CACHE_CONTROL, "no-cache");
    }

    Response send(HttpResponseStatus status, String name, Request request) {
        Asset asset = requireNonNull(assets.get(name), name);
        return ACCEPTS_GZIP
                        .matcher(request.header(HttpHeaderNames.ACCEPT_ENCODING).orElse(""))
                        .find()
                ? Response.content(status, asset.contentType(), asset.gzipped())
                        .header(HttpHeaderNames.CONTENT_ENCODING, "gzip")
                : Response.content(status, asset.contentType(), asset.plain());
    }

    private static Asset asset(String name, byte[] content, String version) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String textType = TEXT_TYPES.get(extension);
        byte[] plain = textType == null
                ? content
                : new String(content, UTF_8).replace(VERSION_MARK, version).getBytes(UTF_8);
        var gzipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(gzipped)) {
            gzip.write(plain);
        } catch (IOException neverInMemory) {
            throw new UncheckedIOException(neverInMemory);
        }
        return new Asset(
                textType != null
                        ? textType
                        : BINARY_TYPES.getOrDefault(extension, "application/octet-stream"),
                "W/\"" + Digests.sha256(plain) + "\"",
                plain,
                gzipped.toByteArray());
    }
}
