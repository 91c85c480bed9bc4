package parlor.server.social;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Contact;
import parlor.server.concurrent.WorkerPool;
import parlor.server.messaging.client.Blocks;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.function.Consumer;

/** Reads what an {@link OnlineUser} keeps in memory, on the SQL pool. */
public record ContactLoader(Jdbi jdbi, WorkerPool sql, TimeSource time) {
    /** One user's contacts, blocks and recent invites. */
    record Stored(List<Contact> contacts, Blocks blocks, List<Invite> invites) {}

    void load(String user, Consumer<Stored> onLoaded, Consumer<RuntimeException> onFailure) {
        var contacts = new ContactRepository(jdbi);
        var invites = new InviteRepository(jdbi, time);
        sql.run(
                () -> new Stored(
                        contacts.contacts(user), contacts.blocks(user), invites.involving(user)),
                onLoaded,
                onFailure);
    }
}
