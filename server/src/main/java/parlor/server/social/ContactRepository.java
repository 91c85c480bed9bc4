package parlor.server.social;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.server.messaging.client.Blocks;
import parlor.server.storage.UserRows;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The SQL that reads one user's friends, requests and blocks. Every method blocks. */
public final class ContactRepository {
    /** Each {@code other} and their {@code relation} to {@code :me}. A block ends a friendship. */
    static final String RELATIONS = """
            SELECT addressee_id AS other,
                   CASE WHEN accepted_at IS NULL THEN 'OUTGOING' ELSE 'FRIEND' END AS relation
            FROM friendship WHERE requester_id = :me
            UNION ALL
            SELECT requester_id, CASE WHEN accepted_at IS NULL THEN 'INCOMING' ELSE 'FRIEND' END
            FROM friendship WHERE addressee_id = :me
            UNION ALL
            SELECT blocked_id, 'BLOCKED' FROM block WHERE blocker_id = :me""";

    private final Jdbi jdbi;

    public ContactRepository(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** By name. */
    public List<Contact> contacts(String user) {
        return jdbi.withHandle(handle -> handle.createQuery(
                        "SELECT a.id, a.name, a.avatar, nullif(a.username, a.name) AS username, r.relation FROM ("
                                + RELATIONS + """
                ) r JOIN account a ON a.id = r.other
                ORDER BY lower(a.name), a.id""")
                .bind("me", UUID.fromString(user))
                .map((row, context) -> new Contact(
                        UserRows.read(row),
                        Relation.valueOf(row.getString("relation")),
                        row.getString("username")))
                .list());
    }

    public List<User> friendsOf(User user) {
        return contacts(user.id()).stream()
                .filter(contact -> contact.relation() == Relation.FRIEND)
                .map(Contact::user)
                .toList();
    }

    /** The ids of those who have this user on one of their lists. */
    public List<String> listing(String user) {
        return jdbi.withHandle(handle -> listing(handle, UUID.fromString(user)));
    }

    /** The same, within the caller's transaction. */
    public static List<String> listing(Handle handle, UUID user) {
        return handle.createQuery("""
                SELECT addressee_id FROM friendship WHERE requester_id = :me
                UNION SELECT requester_id FROM friendship WHERE addressee_id = :me
                UNION SELECT blocker_id FROM block WHERE blocked_id = :me""").bind("me", user).mapTo(String.class).list();
    }

    public Blocks blocks(String user) {
        var made = new HashSet<String>();
        var received = new HashSet<String>();
        jdbi.useHandle(handle -> handle.createQuery(
                        "SELECT blocker_id, blocked_id FROM block WHERE blocker_id = :me OR blocked_id = :me")
                .bind("me", UUID.fromString(user))
                .map((row, context) ->
                        Map.entry(row.getString("blocker_id"), row.getString("blocked_id")))
                .forEach(block -> {
                    if (block.getKey().equals(user)) {
                        made.add(block.getValue());
                    } else {
                        received.add(block.getKey());
                    }
                }));
        return new Blocks(Set.copyOf(made), Set.copyOf(received));
    }
}
