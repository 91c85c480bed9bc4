package parlor.server.clubs;

import org.jdbi.v3.core.Jdbi;

import parlor.server.messaging.client.LocalClients;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/**
 * Who among a club's members is online. A node knows its own people, and tells the others through
 * the database.
 */
public record ClubPresence(Jdbi jdbi, LocalClients clients, TimeSource time) {
    public static final Duration INTERVAL = Duration.ofSeconds(10);

    /** Only the nodes of a cluster need to. It blocks. */
    public void record() {
        jdbi.useHandle(handle -> handle.createUpdate("""
                UPDATE club_member SET seen_at = :now WHERE (club_id, account_id) IN (
                    SELECT club_id, account_id FROM club_member WHERE account_id = ANY (CAST(:people AS uuid[])) FOR NO KEY UPDATE SKIP LOCKED)""")
                .bind("now", time.now())
                .bindArray("people", String.class, clients.people())
                .execute());
    }

    Set<String> online(ClubAccess access) {
        var online = new HashSet<>(clients.people());
        online.addAll(access.handle()
                .select(
                        "SELECT account_id FROM club_member WHERE club_id = ? AND seen_at BETWEEN ? AND ?",
                        access.club(),
                        time.now().minus(INTERVAL.multipliedBy(2)),
                        time.now().plus(INTERVAL))
                .mapTo(String.class)
                .list());
        return online;
    }
}
