package parlor.server.dispatch;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.Notice;
import parlor.server.accounts.EmailConfirmations;
import parlor.server.accounts.PasswordResets;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.mail.Mail;
import parlor.server.text.Text;

import java.util.Optional;
import java.util.UUID;

/**
 * Writes each mail as it is sent, so that no link is stored and none goes to a former address. It
 * blocks.
 *
 * @param baseUrl the start of every link, which no request has a say in
 */
public record MailWriter(
        Jdbi jdbi,
        PasswordResets resets,
        EmailConfirmations confirmations,
        RateLimits limits,
        String baseUrl) {
    /** The unsubscribe token is null unless they want notices by mail. */
    private record Recipient(
            String username,
            String email,
            boolean confirmed,
            @Nullable String unsubscribeToken) {}

    /** Empty if it should no longer be sent. */
    Optional<Mail> write(Dispatch dispatch, @Nullable Notice notice) {
        UUID user = dispatch.user();
        return recipient(user).flatMap(to -> switch (dispatch.kind()) {
            case RESET -> resets.issueFor(user, to.email()).map(path -> reset(to, path));
            case CONFIRMATION ->
                confirmations.issue(user, to.email()).map(path -> confirmation(to, path));
            case MAIL, PUSH ->
                to.confirmed()
                                && to.unsubscribeToken() != null
                                && (dispatch.attempts() > 0
                                        || limits.allows(Rate.NOTICE_MAILS, user.toString()))
                        ? Optional.of(notice(to, requireNonNull(notice)))
                        : Optional.empty();
        });
    }

    private Optional<Recipient> recipient(UUID user) {
        return jdbi.withHandle(handle -> handle.select("""
                        SELECT username, email, email_confirmed, (SELECT unsubscribe_token FROM notice_setting WHERE account_id = id AND by_mail)
                        FROM account WHERE id = ? AND email IS NOT NULL AND banned_at IS NULL AND NOT load_tester""", user)
                .map((row, context) -> new Recipient(
                        row.getString(1), row.getString(2), row.getBoolean(3), row.getString(4)))
                .findOne());
    }

    private Mail reset(Recipient to, String path) {
        return new Mail(
                to.email(),
                "Choose a new Parlor password",
                """
                Someone asked to reset the password of %s. Choose a new one here:

                %s

                The link works once, for %d hours, and replaces any earlier one.
                If you did not ask, do nothing. Your password stays as it is.
                """.formatted(
                                Text.isolated(to.username()),
                                baseUrl + path,
                                PasswordResets.LIFETIME.toHours()),
                null);
    }

    private Mail confirmation(Recipient to, String path) {
        return new Mail(
                to.email(),
                "Confirm your address for Parlor",
                """
                The player %s gave this address as theirs. If that is you, confirm it here:

                %s

                Friends can then find you by it, and you can get notices by mail.
                The link works for %d days. If this was not you, do nothing.
                """.formatted(
                                Text.isolated(to.username()),
                                baseUrl + path,
                                EmailConfirmations.LIFETIME.toDays()),
                null);
    }

    private Mail notice(Recipient to, Notice notice) {
        String unsubscribe = baseUrl + "/unsubscribe/" + to.unsubscribeToken();
        return new Mail(
                to.email(),
                notice.title(),
                """
                %s. %s

                %s

                You asked Parlor for notices by mail. To stop them:
                %s
                """.formatted(notice.title(), notice.body(), baseUrl + notice.url(), unsubscribe),
                unsubscribe);
    }
}
