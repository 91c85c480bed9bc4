package parlor.server.dispatch;

import org.jdbi.v3.core.Jdbi;

import parlor.server.accounts.AccountMail;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.TimeSource;

import java.util.UUID;

/** Stores requests for the mails that accounts need, from where they are sent. */
public record AccountMailQueue(Jdbi jdbi, UserSender users, TimeSource time)
        implements AccountMail {
    @Override
    public void sendReset(String user) {
        add(user, Dispatch.Kind.RESET);
    }

    @Override
    public void sendConfirmation(String user) {
        add(user, Dispatch.Kind.CONFIRMATION);
    }

    private void add(String user, Dispatch.Kind kind) {
        // Two that were sent together would leave it to chance which one's link works.
        jdbi.useTransaction(transaction -> {
            DispatchRepository.lock(transaction, UUID.fromString(user));
            transaction.execute(
                    "DELETE FROM dispatch WHERE account_id = ? AND kind = ?",
                    UUID.fromString(user),
                    kind);
            DispatchRepository.addMail(transaction, UUID.fromString(user), kind, null, time.now());
        });
        users.send(user, new UserCommand.NoticesDue());
    }
}
