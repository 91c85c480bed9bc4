package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.AppearanceForm;
import parlor.protocol.http.EmailForm;
import parlor.protocol.http.PasswordForm;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.http.Identity;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.ClientSender;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;

import java.util.Map;

/** Changes an account's name, avatar, email address and password. Every method blocks. */
public final class AccountSettings {
    private final SettingsRepository repository;
    private final NameCheck names;
    private final ClientSender clients;
    private final Community community;
    private final RateLimits limits;
    private final TimeSource time;

    public AccountSettings(
            Jdbi jdbi,
            ClientSender clients,
            Community community,
            RateLimits limits,
            TimeSource time) {
        this.repository = new SettingsRepository(jdbi);
        this.names = new NameCheck(jdbi);
        this.clients = clients;
        this.community = community;
        this.limits = limits;
        this.time = time;
    }

    public Account describe(User me) {
        return repository.find(me).orElseThrow(Refusal::signedOut);
    }

    /** Gives the user as they now look, which is how their open sockets speak from here on. */
    public User changeAppearance(User me, AppearanceForm form) {
        var check = new FormCheck();
        String name = form.name() == null
                ? null
                : check.field("name", form.name(), typed -> checkName(me, typed));
        String avatar = form.avatar() == null
                ? null
                : check.field("avatar", form.avatar(), Avatars::choose);
        check.finish();
        limits.spend(Rate.APPEARANCES, me.id());
        User changed = repository.setAppearance(me, name, avatar).orElseThrow(Refusal::signedOut);
        clients.rename(changed);
        return changed;
    }

    /** A name that is already theirs is not judged again. */
    private String checkName(User me, String typed) {
        String name = Text.line("A name", typed, Nicknames.MAX_LENGTH);
        if (name.equals(me.name())) {
            return name;
        }
        community.requireUnmuted(me.id());
        return names.checkDisplayName(name, me.id());
    }

    public void changeEmail(Identity me, EmailForm form) {
        requireCredentials(me);
        var check = new FormCheck();
        String email = check.field("email", form.email(), EmailAddresses::check);
        String current = check.currentPassword(form.currentPassword());
        check.finish();
        verify(me.user(), current);
        if (!repository.setEmail(me.user(), email)) {
            throw Refusal.ofFields("taken", Map.of("email", Credentials.EMAIL_TAKEN));
        }
    }

    /** Also ends every sign-in but the one that asks, and closes their sockets. */
    public void changePassword(Identity me, PasswordForm form) {
        requireCredentials(me);
        var check = new FormCheck();
        String current = check.currentPassword(form.currentPassword());
        String password = check.newPassword(form.password(), form.passwordConfirmation());
        check.finish();
        String oldHash = verify(me.user(), current);
        repository
                .replacePassword(me, oldHash, Passwords.hash(password), time.now())
                .orElseThrow(AccountSettings::wrongPassword)
                .forEach(clients::signOut);
    }

    /** Throws unless this is the user's password, or they are a guest and have none. */
    public void confirm(Identity me, @Nullable String password) {
        Refusal.ifBot(me.user(), "Only whoever runs the server can remove a bot account.");
        if (!me.guest()) {
            var check = new FormCheck();
            String current = check.currentPassword(password);
            check.finish();
            verify(me.user(), current);
        }
    }

    /** Gives the stored hash that the password matched. */
    private String verify(User me, String password) {
        return limits.guess(
                Rate.PASSWORD_CHECKS,
                me.id(),
                () -> repository
                        .passwordHash(me)
                        .filter(hash -> Passwords.matches(password, hash))
                        .orElseThrow(AccountSettings::wrongPassword));
    }

    /** Throws for a guest or a bot account, who have no email address or password. */
    static void requireCredentials(Identity me) {
        Refusal.ifBot(me.user(), "A bot account has no email address or password.");
        if (me.guest()) {
            throw new Refusal(
                    "account_required",
                    "A guest has no email address or password. Register, and you keep your games.");
        }
    }

    private static Refusal wrongPassword() {
        return Refusal.ofFields(
                "wrong_password", Map.of("currentPassword", "That is not your current password."));
    }
}
