package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.server.errors.Refusal;
import parlor.server.http.Identity;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;

import java.util.Optional;

/**
 * Decides whether an account is sent a reset or a confirmation. Every method blocks.
 *
 * @param mail null on a server that sends none
 */
public record MailRequests(Jdbi jdbi, @Nullable AccountMail mail, RateLimits limits) {
    private record Owner(String id, String emailForm) {}

    public boolean isOn() {
        return mail != null;
    }

    /** It ends alike whether or not there is such an account, and whether or not a mail goes. */
    void askForReset(String typed) {
        AccountMail sender = requireMail();
        var check = new FormCheck();
        String login = check.field("login", typed, Accounts::checkLogin);
        check.finish();
        jdbi.withHandle(handle -> handle.createQuery(
                                "SELECT id, email_form FROM account WHERE NOT bot AND "
                                        + LoginKeys.MATCHES + LoginKeys.BEST_FIRST + " LIMIT 1")
                        .bindMethods(LoginKeys.of(login))
                        .map((row, context) -> new Owner(row.getString(1), row.getString(2)))
                        .findOne())
                .filter(owner -> limits.allows(Rate.ACCOUNT_MAILS, owner.emailForm()))
                .ifPresent(owner -> sender.sendReset(owner.id()));
    }

    /** For someone who asks, and so is told why no mail goes. */
    void askForConfirmation(Identity me) {
        AccountMail sender = requireMail();
        AccountSettings.requireCredentials(me);
        unconfirmed(me.user()).ifPresent(owner -> {
            limits.spend(Rate.ACCOUNT_MAILS, owner.emailForm());
            sender.sendConfirmation(owner.id());
        });
    }

    /** Follows a registration or a change of address, which stands whether or not a mail goes. */
    public void noteNewAddress(User user) {
        if (mail != null) {
            unconfirmed(user)
                    .filter(owner -> limits.allows(Rate.ACCOUNT_MAILS, owner.emailForm()))
                    .ifPresent(owner -> mail.sendConfirmation(owner.id()));
        }
    }

    private Optional<Owner> unconfirmed(User user) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT id, email_form FROM account WHERE id = ? AND NOT email_confirmed AND NOT load_tester",
                        user)
                .map((row, context) -> new Owner(row.getString(1), row.getString(2)))
                .findOne());
    }

    private AccountMail requireMail() {
        if (mail == null) {
            throw new Refusal("no_mail", "This server sends no mail. Ask whoever runs it.");
        }
        return mail;
    }
}
