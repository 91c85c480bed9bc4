package parlor.server.social;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Contact;
import parlor.protocol.Notice;
import parlor.server.concurrent.BatchLoader;
import parlor.server.concurrent.WorkerPool;
import parlor.server.messaging.client.Blocks;
import parlor.server.notices.Inbox;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads what an {@link OnlineUser} keeps in memory, on the SQL pool, for all who are waiting at
 * once.
 */
public final class ContactLoader {
    /** One user's contacts, blocks, recent invites and inbox. */
    record Stored(
            List<Contact> contacts, Blocks blocks, List<Invite> invites, List<Notice> notices) {}

    private final ContactRepository contacts;
    private final InviteRepository invites;
    private final Inbox inbox;
    private final BatchLoader<String, Stored> batches;

    public ContactLoader(Jdbi jdbi, Inbox inbox, WorkerPool sql, TimeSource time) {
        this.inbox = inbox;
        contacts = new ContactRepository(jdbi);
        invites = new InviteRepository(jdbi, time);
        batches = new BatchLoader<>(sql, this::read);
    }

    void load(String user, Consumer<Stored> onLoaded, Consumer<RuntimeException> onFailure) {
        batches.load(user, onLoaded, onFailure);
    }

    private Function<String, Stored> read(Set<String> users) {
        Function<String, List<Contact>> contactsOf = contacts.contacts(users);
        Function<String, Blocks> blocksOf = contacts.blocks(users);
        List<Invite> recent = invites.involving(users);
        Function<String, List<Notice>> noticesOf = inbox.of(users);
        return user -> new Stored(
                contactsOf.apply(user),
                blocksOf.apply(user),
                recent.stream()
                        .filter(invite -> invite.sender().id().equals(user)
                                || invite.recipient().id().equals(user))
                        .toList(),
                noticesOf.apply(user));
    }
}
