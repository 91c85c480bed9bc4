package parlor.server.admin;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.http.CurrentPasswordForm;
import parlor.protocol.http.Page;
import parlor.server.accounts.AccountSettings;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.text.Text;

import java.util.List;
import java.util.UUID;
import java.util.function.ToLongFunction;

/**
 * Adds routes under {@code /api/admin}. Each asks the database who is an administrator before it
 * looks at anything else.
 */
public final class AdminRouter {
    /** Gives the body of the answer, or null for none. */
    interface Handler {
        @Nullable
        Object handle(Actor actor, Request request);
    }

    static final int PAGE_SIZE = 50;

    private static final Logger LOG = LoggerFactory.getLogger(AdminRouter.class);
    private static final String PREFIX = "/api/admin";
    private static final int MAX_SEARCH_LENGTH = 254;

    private final Router router;
    private final Jdbi jdbi;
    private final Authenticator authenticator;
    private final AccountSettings passwords;
    private final WorkerPool sql;
    private final WorkerPool hashing;
    private final Runnable catchUp;

    /**
     * The last argument has this server act on a change, so that it holds by the time it is
     * answered.
     */
    public AdminRouter(
            Router router,
            Jdbi jdbi,
            Authenticator authenticator,
            AccountSettings passwords,
            WorkerPool sql,
            WorkerPool hashing,
            Runnable catchUp) {
        this.router = router;
        this.jdbi = jdbi;
        this.authenticator = authenticator;
        this.passwords = passwords;
        this.sql = sql;
        this.hashing = hashing;
        this.catchUp = catchUp;
    }

    void add(String method, String path, Handler handler) {
        router.add(
                method,
                PREFIX + path,
                sql,
                request -> answer(
                        method, handler.handle(actor(authenticator.require(request)), request)));
    }

    /** For what a phone that was left unlocked must not be enough for. */
    void addWithPassword(String method, String path, Handler handler) {
        router.add(method, PREFIX + path, hashing, request -> {
            Identity me = authenticator.require(request);
            Actor actor = actor(me);
            passwords.confirm(me, request.body(CurrentPasswordForm.class).currentPassword());
            return answer(method, handler.handle(actor, request));
        });
    }

    private Actor actor(Identity me) {
        return jdbi.withHandle(
                handle -> Actor.require(handle, UUID.fromString(me.user().id())));
    }

    private Response answer(String method, @Nullable Object body) {
        if (!method.equals("GET")) {
            try {
                catchUp.run();
            } catch (RuntimeException failure) {
                // The action stands, and the signal that it sent brings another try.
                LOG.warn("Cannot act on a change yet", failure);
            }
        }
        if (body instanceof Response whole) {
            return whole;
        }
        return body == null ? Response.noContent() : Response.json(body);
    }

    /** The number that a request's cursor is, if it has one. */
    static long cursor(Request request, long otherwise) {
        String cursor = request.query("cursor").orElse(null);
        if (cursor != null && !cursor.matches("\\d{1,18}")) {
            throw Refusal.badCursor();
        }
        return cursor == null ? otherwise : Long.parseLong(cursor);
    }

    /** What a list is searched for; empty for all of it. */
    static String search(Request request) {
        return request.query("q")
                .filter(text -> !text.isBlank())
                .map(text -> Text.line("A search", text, MAX_SEARCH_LENGTH))
                .orElse("");
    }

    /** Takes up to one more than a page, which shows whether another follows. */
    static <T> Page<T> page(List<T> found, ToLongFunction<T> cursorAfter) {
        boolean more = found.size() > PAGE_SIZE;
        return new Page<>(
                found.subList(0, Math.min(PAGE_SIZE, found.size())),
                more ? String.valueOf(cursorAfter.applyAsLong(found.get(PAGE_SIZE - 1))) : null);
    }
}
