package parlor.server.settings;

import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.AppearanceForm;
import parlor.protocol.http.CurrentPasswordForm;
import parlor.protocol.http.EmailForm;
import parlor.protocol.http.PasswordForm;
import parlor.server.accounts.AccountSettings;
import parlor.server.accounts.MailRequests;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Authenticator;
import parlor.server.http.Download;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.http.SignInCookie;

/** The HTTP routes under {@code /api/account}. */
public record SettingsRoutes(
        AccountSettings settings,
        AccountChangeNotifier notifier,
        AccountExport export,
        AccountDeletion deletion,
        MailRequests mail,
        Authenticator authenticator) {
    /** Routes that check a password run on the pool for hashing. */
    public void addTo(Router router, Router.Gate counted, WorkerPool sql, WorkerPool hashing) {
        router.add("GET", "/api/account", sql, request -> Response.json(account(request)));
        router.add("PATCH", "/api/account", sql, this::changeAppearance);
        router.add("PUT", "/api/account/email", hashing, this::changeEmail);
        router.add("PUT", "/api/account/password", hashing, this::changePassword);
        router.add(
                "GET",
                "/api/account/export",
                counted,
                sql,
                request -> Response.download(
                        "application/json",
                        "parlor-data.json",
                        new Download(sql, export.of(account(request)))));
        router.add("DELETE", "/api/account", hashing, this::delete);
    }

    private Account account(Request request) {
        return settings.describe(authenticator.require(request).user());
    }

    private Response changeAppearance(Request request) {
        User changed = settings.changeAppearance(
                authenticator.require(request).user(), request.body(AppearanceForm.class));
        notifier.announceAppearance(changed);
        return Response.json(settings.describe(changed));
    }

    private Response changeEmail(Request request) {
        Identity me = authenticator.require(request);
        settings.changeEmail(me, request.body(EmailForm.class));
        mail.noteNewAddress(me.user());
        return Response.json(settings.describe(me.user()));
    }

    private Response changePassword(Request request) {
        settings.changePassword(authenticator.require(request), request.body(PasswordForm.class));
        return Response.noContent();
    }

    private Response delete(Request request) {
        Identity me = authenticator.require(request);
        settings.confirm(me, request.body(CurrentPasswordForm.class).currentPassword());
        deletion.delete(me.user());
        return SignInCookie.signOut(request);
    }
}
