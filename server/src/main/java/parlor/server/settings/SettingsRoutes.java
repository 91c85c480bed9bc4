package parlor.server.settings;

import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.AppearanceForm;
import parlor.protocol.http.DeletionForm;
import parlor.protocol.http.EmailForm;
import parlor.protocol.http.PasswordForm;
import parlor.server.accounts.AccountSettings;
import parlor.server.net.Authenticator;
import parlor.server.net.Download;
import parlor.server.net.Identity;
import parlor.server.net.Request;
import parlor.server.net.Response;
import parlor.server.net.Router;
import parlor.server.net.SignInCookie;
import parlor.server.support.WorkerPool;

/** The HTTP routes under {@code /api/account}. */
public final class SettingsRoutes {
    private final AccountSettings settings;
    private final Acquaintances acquaintances;
    private final AccountExport export;
    private final AccountDeletion deletion;
    private final Authenticator authenticator;

    public SettingsRoutes(
            AccountSettings settings,
            Acquaintances acquaintances,
            AccountExport export,
            AccountDeletion deletion,
            Authenticator authenticator) {
        this.settings = settings;
        this.acquaintances = acquaintances;
        this.export = export;
        this.deletion = deletion;
        this.authenticator = authenticator;
    }

    /** Routes that check a password run on the pool for hashing. */
    public void addTo(Router router, WorkerPool sql, WorkerPool hashing) {
        router.add("GET", "/api/account", sql, request -> Response.json(account(request)));
        router.add("PATCH", "/api/account", sql, this::changeAppearance);
        router.add("PUT", "/api/account/email", hashing, this::changeEmail);
        router.add("PUT", "/api/account/password", hashing, this::changePassword);
        router.add(
                "GET",
                "/api/account/export",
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
        acquaintances.announceAppearance(changed);
        return Response.json(settings.describe(changed));
    }

    private Response changeEmail(Request request) {
        Identity me = authenticator.require(request);
        settings.changeEmail(me, request.body(EmailForm.class));
        return Response.json(settings.describe(me.user()));
    }

    private Response changePassword(Request request) {
        settings.changePassword(authenticator.require(request), request.body(PasswordForm.class));
        return Response.noContent();
    }

    private Response delete(Request request) {
        Identity me = authenticator.require(request);
        settings.confirm(me, request.body(DeletionForm.class).currentPassword());
        deletion.delete(me.user());
        return SignInCookie.signOut(request);
    }
}
