package parlor.server.webclient;

import static parlor.server.webclient.ClientFiles.INDEX;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;

import parlor.server.errors.StartupException;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.webclient.ClientFiles.Asset;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Serves the browser client's pages and files, and says how long each may be kept. */
public final class WebClient {
    /** The paths that the client draws a page for. */
    public static final List<String> PAGES = List.of(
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

    private static final Pattern ACCEPTS_GZIP = Pattern.compile(
            "\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))", Pattern.CASE_INSENSITIVE);

    /** Shared, since they never change and compressing them is slow. */
    private static final CompletableFuture<ClientFiles> BUNDLED =
            CompletableFuture.supplyAsync(WebClient::readBundled);

    private final Supplier<ClientFiles> files;

    /** The client that the server was built with. */
    public WebClient() {
        files = WebClient::awaitBundled;
    }

    /** The client in a folder, as it is at each request. A new file needs a new server. */
    public WebClient(Path folder) {
        files = new ClientFolder(folder);
    }

    private static ClientFiles readBundled() {
        try {
            return ClientFiles.bundled();
        } catch (IOException | URISyntaxException failure) {
            throw new CompletionException(failure);
        }
    }

    private static ClientFiles awaitBundled() {
        try {
            return BUNDLED.join();
        } catch (CompletionException failure) {
            throw new StartupException(
                    "Cannot read the web client", requireNonNull(failure.getCause()));
        }
    }

    /** Adds a route for each page and file, and the not-found page. */
    public void addTo(Router router) {
        PAGES.forEach(page -> router.get(page, this::page));
        fileNames().forEach(name -> router.get(name, request -> file(name, request)));
        router.setNotFoundPage(this::notFoundPage);
    }

    public Set<String> fileNames() {
        return files.get().assets().keySet();
    }

    private Response page(Request request) {
        return revalidated(files.get().get(INDEX), request);
    }

    /** The client again, which draws its own not-found page. */
    private Response notFoundPage(Request request) {
        return send(HttpResponseStatus.NOT_FOUND, files.get().get(INDEX), request);
    }

    private Response file(String name, Request request) {
        ClientFiles current = files.get();
        Optional<String> wanted = request.query("v");
        if (wanted.isEmpty()) {
            return revalidated(current.get(name), request);
        }
        // During a rolling upgrade a page may ask for another server's version. Ours is better
        // than a blank page, but must not be stored under that address.
        Response response = send(HttpResponseStatus.OK, current.get(name), request)
                .header(HttpHeaderNames.VARY, "Accept-Encoding");
        return wanted.get().equals(current.version()) ? response.cachedForGood() : response;
    }

    private static Response revalidated(Asset asset, Request request) {
        boolean unchanged = request.header(HttpHeaderNames.IF_NONE_MATCH)
                .filter(tags ->
                        tags.equals("*") || tags.contains(asset.etag().substring("W/".length())))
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
