package parlor.server.accounts;

import parlor.protocol.http.GuestForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.http.SignInCookie;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.text.Digests;

import java.util.function.Supplier;

/** The HTTP routes for guests, users and sign-ins. */
public record AccountRoutes(
        Accounts accounts,
        SignInReply reply,
        SignUps signUps,
        MailRequests mail,
        RateLimits limits,
        LoadMonitor load) {
    /**
     * Routes that hash a password get a pool of their own, so a rush of them delays nothing else.
     */
    public void addTo(Router router, WorkerPool sql, WorkerPool hashing) {
        router.get("/api/server", request -> Response.json(signUps.community().info()));
        router.add("POST", "/api/guests", sql, this::addGuest);
        router.add("POST", "/api/users", hashing, this::register);
        router.add("POST", "/api/sessions", hashing, this::signIn);
        router.add("GET", "/api/sessions/current", sql, this::whoAmI);
        router.add("DELETE", "/api/sessions/current", sql, this::signOut);
        router.add("GET", "/api/sessions/ended", sql, this::whyEnded);
    }

    private Response addGuest(Request request) {
        signUps.requireGuestsOpen(request);
        admitNewcomer(request);
        return SignInCookie.signIn(
                request, noted(request, accounts.addGuest(request.body(GuestForm.class))));
    }

    private Response register(Request request) {
        RegisterForm form = request.body(RegisterForm.class);
        signUps.requireRegistrationOpen(
                request,
                form.invitation(),
                accounts.sender(request).filter(Identity::guest).map(Identity::user));
        admitNewcomer(request);
        Session session = noted(request, accounts.register(form, request.token()));
        mail.noteNewAddress(session.user());
        return SignInCookie.signIn(request, session);
    }

    private Session noted(Request request, Session session) {
        signUps.holds().note(session.user(), request.peer().network());
        return session;
    }

    private void admitNewcomer(Request request) {
        request.token().ifPresent(accounts::requireUnbanned);
        load.requireRoom();
        limits.spend(Rate.NEW_ACCOUNTS, request.peer().network());
        limits.spend(Rate.DAILY_ACCOUNTS, request.peer().network());
    }

    /**
     * Wrong passwords count against the login as typed, so the limit is the same whether or not it
     * has an account. One address is stopped long before it could lock the owner out.
     */
    private Response signIn(Request request) {
        String network = request.peer().network();
        limits.spend(Rate.SIGN_INS, network);
        SignInForm form = request.body(SignInForm.class);
        if (form.login() == null || form.password() == null) {
            return SignInCookie.signIn(request, accounts.signIn(form));
        }
        String login = Digests.sha256(LoginKeys.of(form.login()).subject());
        Supplier<Session> byAnyone =
                () -> limits.guess(Rate.ALL_WRONG_PASSWORDS, login, () -> accounts.signIn(form));
        Supplier<Session> fromHere =
                () -> limits.guess(Rate.WRONG_PASSWORDS, login + network, byAnyone);
        return reply.to(
                request, noted(request, limits.guess(Rate.FAILED_SIGN_INS, network, fromHere)));
    }

    private Response whoAmI(Request request) {
        // A browser logs every 401 as an error, and a first visit is not one.
        if (request.query("optional").isPresent()) {
            return accounts.sender(request)
                    .map(identity -> describe(request, identity))
                    .orElseGet(Response::noContent);
        }
        return describe(request, accounts.require(request));
    }

    private Response whyEnded(Request request) {
        return request.token()
                .flatMap(accounts::ending)
                .map(Response::json)
                .orElseGet(Response::noContent);
    }

    private Response signOut(Request request) {
        request.token().ifPresent(accounts::signOut);
        return SignInCookie.signOut(request);
    }

    /** Every page asks this as it opens, which keeps the cookie from ever running out. */
    private Response describe(Request request, Identity identity) {
        signUps.holds().note(identity.user(), request.peer().network());
        return SignInCookie.renew(
                request, Response.json(new Session(null, identity.user(), identity.guest())));
    }
}
