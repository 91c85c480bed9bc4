package parlor.server.accounts;

import static java.util.Objects.requireNonNull;

import parlor.protocol.http.GuestForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.net.Identity;
import parlor.server.net.OriginPolicy;
import parlor.server.net.Request;
import parlor.server.net.Response;
import parlor.server.net.Router;
import parlor.server.net.SignInCookie;
import parlor.server.support.Rate;
import parlor.server.support.RateLimits;
import parlor.server.support.WorkerPool;

/** The HTTP routes for guests, users and sign-ins. */
public final class AccountRoutes {
    private final Accounts accounts;
    private final RateLimits limits;
    private final OriginPolicy origins;

    public AccountRoutes(Accounts accounts, RateLimits limits, OriginPolicy origins) {
        this.accounts = accounts;
        this.limits = limits;
        this.origins = origins;
    }

    /**
     * Routes that hash a password get a pool of their own, so a rush of them delays nothing else.
     */
    public void addTo(Router router, WorkerPool sql, WorkerPool hashing) {
        router.add("POST", "/api/guests", sql, this::addGuest);
        router.add("POST", "/api/users", hashing, this::register);
        router.add("POST", "/api/sessions", hashing, this::signIn);
        router.add("GET", "/api/sessions/current", sql, this::whoAmI);
        router.add("DELETE", "/api/sessions/current", sql, this::signOut);
    }

    private Response addGuest(Request request) {
        limits.spend(Rate.NEW_ACCOUNTS, request.peer().address());
        return signedIn(request, accounts.addGuest(request.body(GuestForm.class)));
    }

    private Response register(Request request) {
        limits.spend(Rate.NEW_ACCOUNTS, request.peer().address());
        return signedIn(
                request, accounts.register(request.body(RegisterForm.class), request.token()));
    }

    private Response signIn(Request request) {
        limits.spend(Rate.SIGN_INS, request.peer().address());
        return signedIn(request, accounts.signIn(request.body(SignInForm.class)));
    }

    private Response whoAmI(Request request) {
        // A browser logs every 401 as an error, and a first visit is not one.
        if (request.query("optional").isPresent()) {
            return request.token()
                    .flatMap(accounts::identify)
                    .map(AccountRoutes::describe)
                    .orElseGet(Response::noContent);
        }
        return describe(accounts.require(request));
    }

    private Response signOut(Request request) {
        request.token().ifPresent(accounts::signOut);
        return SignInCookie.clear(Response.noContent(), origins.isHttps(request));
    }

    private Response signedIn(Request request, Session session) {
        return SignInCookie.set(
                Response.json(session), requireNonNull(session.token()), origins.isHttps(request));
    }

    private static Response describe(Identity identity) {
        return Response.json(new Session(null, identity.user(), identity.guest()));
    }
}
