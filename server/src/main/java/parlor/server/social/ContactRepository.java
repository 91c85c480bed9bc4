package parlor.server.social;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.server.messaging.client.Blocks;
import parlor.server.storage.UserRows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** The SQL that reads people's friends, requests and blocks. Every method blocks. */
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
        return contacts(Set.of(user)).apply(user);
    }

    /** The same for each of several users, in one query. */
    Function<String, List<Contact>> contacts(Set<String> users) {
        var found = new HashMap<String, List<Contact>>();
        jdbi.useHandle(handle -> handle.createQuery(
                        "SELECT me, a.id, a.name, a.avatar, a.bot, nullif(a.username, a.name) AS username, r.relation FROM unnest((SELECT CAST(:users AS uuid[]))) me, LATERAL ("
                                + RELATIONS.replace(":me", "me")
                                + ") r JOIN account a ON a.id = r.other ORDER BY lower(a.name), a.id")
                .bindArray("users", String.class, users)
                .map((row, context) -> Map.entry(
                        row.getString("me"),
                        new Contact(
                                UserRows.read(row),
                                Relation.valueOf(row.getString("relation")),
                                row.getString("username"))))
                .forEach(contact -> found.computeIfAbsent(
                                contact.getKey(), user -> new ArrayList<>())
                        .add(contact.getValue())));
        return user -> List.copyOf(found.getOrDefault(user, List.of()));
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

    /** The blocks that each of these users has made or received. */
    public Function<String, Blocks> blocks(Set<String> users) {
        var made = new HashMap<String, Set<String>>();
        var received = new HashMap<String, Set<String>>();
        jdbi.useHandle(handle -> handle.createQuery(
                        "SELECT blocker_id, blocked_id FROM block WHERE blocker_id = ANY (CAST(:users AS uuid[])) OR blocked_id = ANY (CAST(:users AS uuid[]))")
                .bindArray("users", String.class, users)
                .map((row, context) ->
                        Map.entry(row.getString("blocker_id"), row.getString("blocked_id")))
                .forEach(block -> {
                    made.computeIfAbsent(block.getKey(), user -> new HashSet<>())
                            .add(block.getValue());
                    received.computeIfAbsent(block.getValue(), user -> new HashSet<>())
                            .add(block.getKey());
                }));
        return user -> new Blocks(
                Set.copyOf(made.getOrDefault(user, Set.of())),
                Set.copyOf(received.getOrDefault(user, Set.of())));
    }
}
