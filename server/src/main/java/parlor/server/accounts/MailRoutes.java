package parlor.server.accounts;

import parlor.protocol.http.LoginForm;
import parlor.protocol.http.TokenForm;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;

/**
 * The HTTP routes that have a mail sent about an account, and those behind a confirmation's link.
 */
public record MailRoutes(
        MailRequests requests,
        EmailConfirmations confirmations,
        Authenticator authenticator,
        RateLimits limits) {
    public void addTo(Router router, WorkerPool sql) {
        router.add("POST", "/api/password-resets/mail", sql, this::askForReset);
        router.add("POST", "/api/account/email/confirmation", sql, this::askForConfirmation);
        router.add(
                "POST",
                "/api/email-confirmations/check",
                sql,
                request -> Response.json(
                        confirmations.check(request.body(TokenForm.class).token())));
        router.add(
                "POST",
                "/api/email-confirmations",
                sql,
                request -> Response.json(
                        confirmations.confirm(request.body(TokenForm.class).token())));
    }

    private Response askForReset(Request request) {
        limits.spend(Rate.SIGN_INS, request.peer().network());
        requests.askForReset(request.body(LoginForm.class).login());
        return Response.noContent();
    }

    private Response askForConfirmation(Request request) {
        requests.askForConfirmation(authenticator.require(request));
        return Response.noContent();
    }
}
