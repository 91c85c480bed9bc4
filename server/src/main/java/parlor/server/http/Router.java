package parlor.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.storage.Database;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the handler for an HTTP request. Features add their routes before the server starts. */
public final class Router {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);

    /** Answers a request, or throws a {@link Refusal}. */
    public interface Handler {
        Response handle(Request request);
    }

    /** The same, for an answer that waits on another server. */
    public interface AsyncHandler {
        CompletableFuture<Response> handle(Request request);
    }

    /** Holds a request back, without blocking, and then lets it proceed or fails it. */
    public interface Gate {
        void pass(Request request, Runnable proceed, Consumer<RuntimeException> fail);
    }

    private static final Gate OPEN = (request, proceed, fail) -> proceed.run();

    private record Route(
            HttpMethod method,
            List<String> pattern,
            Gate gate,
            @Nullable WorkerPool pool,
            AsyncHandler handler) {
        boolean matches(List<String> path) {
            return path.size() == pattern.size()
                    && IntStream.range(0, path.size())
                            .allMatch(i -> pattern.get(i).startsWith("{")
                                    || pattern.get(i).equals(path.get(i)));
        }
    }

    private final List<Route> routes = new ArrayList<>();
    private final List<Route> uploads = new ArrayList<>();
    private Handler notFoundPage = request -> noSuchRoute();

    /**
     * A route that runs on the event loop, so it must not block. {@code {name}} is any
     * {@link Request#segment}.
     */
    public void get(String pattern, Handler handler) {
        routes.add(new Route(HttpMethod.GET, segments(pattern), OPEN, null, atOnce(handler)));
    }

    /** A route that may block, on the given pool. */
    public void add(String method, String pattern, WorkerPool pool, Handler handler) {
        add(method, pattern, OPEN, pool, handler);
    }

    /** The same, for a request that must first pass a gate. */
    public void add(String method, String pattern, Gate gate, WorkerPool pool, Handler handler) {
        routes.add(new Route(
                HttpMethod.valueOf(method), segments(pattern), gate, pool, atOnce(handler)));
    }

    /** A POST whose body is a file, and so may be far larger and slower than any other. */
    public void addUpload(String pattern, WorkerPool pool, Handler handler) {
        add("POST", pattern, pool, handler);
        uploads.add(routes.get(routes.size() - 1));
    }

    /** Whether a request whose body has yet to come is for such a route. */
    public boolean isUpload(HttpRequest head) {
        return head.method().equals(HttpMethod.POST)
                && uploads.stream()
                        .anyMatch(route -> route.matches(segments(head.uri().split("\\?", 2)[0])));
    }

    /** A route that begins on the pool, and holds none of its threads while it waits. */
    public void addAsync(String method, String pattern, WorkerPool pool, AsyncHandler handler) {
        routes.add(new Route(HttpMethod.valueOf(method), segments(pattern), OPEN, pool, handler));
    }

    private static AsyncHandler atOnce(Handler handler) {
        return request -> CompletableFuture.completedFuture(handler.handle(request));
    }

    /** Sets what answers a request that matches no route and is outside {@code /api}. */
    public void setNotFoundPage(Handler handler) {
        notFoundPage = handler;
    }

    /** Every route, as its method and pattern. */
    public List<String> describe() {
        return routes.stream()
                .map(route -> route.method() + " /" + String.join("/", route.pattern()))
                .toList();
    }

    /** Calls back once, perhaps on another thread. */
    public void route(
            Request request, Consumer<Response> respond, Consumer<RuntimeException> fail) {
        HttpMethod method =
                request.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : request.method();
        List<Route> onPath =
                routes.stream().filter(route -> route.matches(request.path())).toList();
        Route route = onPath.stream()
                .filter(each -> each.method().equals(method))
                .findFirst()
                .orElse(null);
        if (route == null) {
            respond.accept(onPath.isEmpty() ? notFound(request) : wrongMethod(onPath));
            return;
        }
        request.matched(route.pattern());
        WorkerPool pool = route.pool();
        if (pool == null) {
            respond.accept(route.handler().handle(request).join());
        } else {
            route.gate()
                    .pass(
                            request,
                            () -> pool.run(
                                    () -> route.handler().handle(request),
                                    answer -> whenDone(answer, respond, fail),
                                    fail),
                            fail);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private static void whenDone(
            CompletableFuture<Response> answer,
            Consumer<Response> respond,
            Consumer<RuntimeException> fail) {
        answer.whenComplete((response, failure) -> {
            if (failure == null) {
                respond.accept(response);
            } else {
                fail.accept(new IllegalStateException(failure));
            }
        });
    }

    /** The response to a handler's exception, which tells the client nothing of a bug's details. */
    public static Response responseTo(RuntimeException failure) {
        if (failure instanceof Refusal refusal) {
            return Response.refusing(refusal);
        }
        if (Database.isOutage(failure)) {
            return Response.refusing(Refusal.unavailable());
        }
        LOG.error("A request failed", failure);
        return Response.refusing(Refusal.internalError());
    }

    private Response notFound(Request request) {
        return request.path().indexOf("api") == 0 ? noSuchRoute() : notFoundPage.handle(request);
    }

    private static Response noSuchRoute() {
        return Response.refusing(new Refusal("not_found", "There is no such route."));
    }

    private static Response wrongMethod(List<Route> onPath) {
        String allowed = onPath.stream()
                .map(route -> route.method().name())
                .distinct()
                .collect(Collectors.joining(", "));
        return Response.refusing(
                        new Refusal("method_not_allowed", "This route takes " + allowed + "."))
                .header(HttpHeaderNames.ALLOW, allowed);
    }

    static List<String> segments(String path) {
        return Stream.of(path.split("/", -1))
                .filter(segment -> !segment.isEmpty())
                .toList();
    }
}
