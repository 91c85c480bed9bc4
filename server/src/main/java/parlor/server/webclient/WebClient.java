package parlor.server.webclient;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;

import parlor.server.errors.Refusal;
import parlor.server.errors.StartupException;
import parlor.server.files.Resources;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Serves the browser client's pages and files, and says how long each may be kept. */
public final class WebClient {
    /** The paths that the client draws a page for. */
    public static final List<String> PAGES = List.of(
            "/",
            "/signin",
            "/register",
            "/reset",
            "/forgot",
            "/confirm",
            "/code",
            "/unsubscribe/{token}",
            "/invites/{id}",
            "/settings",
            "/settings/notifications",
            "/profile",
            "/players/{user}",
            "/leaderboard",
            "/new/{game}",
            "/r/{code}",
            "/tv",
            "/tv/{code}",
            "/watch/{id}",
            "/games",
            "/games/{id}",
            "/events",
            "/events/{id}",
            "/clubs",
            "/clubs/{id}",
            "/clubs/join/{token}",
            "/packs",
            "/packs/{id}",
            "/friends",
            "/friends/{user}",
            "/about",
            "/admin",
            "/admin/{section}",
            "/admin/{section}/{id}");

    private static final String INDEX = "index.html";

    /** Shared, since they never change and compressing them is slow. */
    private static final CompletableFuture<StaticFiles> BUNDLED =
            CompletableFuture.supplyAsync(WebClient::readBundled);

    private final Supplier<StaticFiles> files;

    /** The client that the server was built with. */
    public WebClient() {
        files = WebClient::awaitBundled;
    }

    /** The client in a folder, as it is at each request. A new file needs a new server. */
    public WebClient(Path folder) {
        files = new ClientFolder(folder);
    }

    private static StaticFiles readBundled() {
        try {
            return StaticFiles.of(Resources.packed("web"));
        } catch (IOException failure) {
            throw new CompletionException(failure);
        }
    }

    private static StaticFiles awaitBundled() {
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
        router.get("/v/{version}/{file}", this::chunk);
        router.setNotFoundPage(this::notFoundPage);
    }

    public Set<String> fileNames() {
        return files.get().names();
    }

    private Response page(Request request) {
        return files.get().revalidated(INDEX, request);
    }

    private Response file(String name, Request request) {
        return files.get().serve(name, request);
    }

    /**
     * A script that another imports. It fits only its own version, so no other stands in for it.
     */
    private Response chunk(Request request) {
        StaticFiles current = files.get();
        String name = request.segment("file");
        // The bundler escapes the version in a source map's address.
        boolean ours = request.segment("version").equals(current.version());
        if (!current.names().contains(name) || !(ours || name.endsWith(".map"))) {
            throw new Refusal("not_found", "This server has another version of the client.");
        }
        Response response = current.send(HttpResponseStatus.OK, name, request)
                .header(HttpHeaderNames.VARY, "Accept-Encoding");
        return ours ? response.cachedForGood() : response;
    }

    /** The client again, which draws its own not-found page. */
    private Response notFoundPage(Request request) {
        return files.get().send(HttpResponseStatus.NOT_FOUND, INDEX, request);
    }
}
