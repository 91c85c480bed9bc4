package parlor.server.accounts;

import parlor.protocol.http.PasswordResetForm;
import parlor.protocol.http.Session;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;

import java.util.function.Function;

/** The HTTP routes behind a password-reset link. Its token travels only in bodies. */
public record PasswordResetRoutes(
        PasswordResets resets, Accounts accounts, SignInReply reply, RateLimits limits) {
    public void addTo(Router router, WorkerPool sql, WorkerPool hashing) {
        router.add(
                "POST",
                "/api/password-resets/check",
                sql,
                request -> Response.json(attempt(request, resets::check)));
        router.add("POST", "/api/password-resets", hashing, this::redeem);
    }

    private Response redeem(Request request) {
        AccountRepository.Login login = attempt(request, resets::redeem);
        Session session = accounts.signIn(login.user(), login.passwordHash());
        return reply.to(request, session);
    }

    private <T> T attempt(Request request, Function<PasswordResetForm, T> use) {
        String network = request.peer().network();
        limits.spend(Rate.SIGN_INS, network);
        PasswordResetForm form = request.body(PasswordResetForm.class);
        return limits.guess(Rate.FAILED_SIGN_INS, network, () -> use.apply(form));
    }
}
