package parlor.server.settings;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.server.storage.UserRows;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.util.List;
import java.util.UUID;

/**
 * Deletes guests who can never come back, since they have no sign-in left. One whose name is in the
 * history of somebody who can is kept, so that history stays whole. It blocks.
 */
public final class GuestSweep implements Runnable {
    /** A guest is stored a moment before their sign-in. */
    private static final Duration GRACE = Duration.ofDays(1);

    private static final int GUESTS_PER_SWEEP = 500;
    private static final UUID START = new UUID(0, 0);

    private record Guest(User user, boolean forgotten) {}

    private final Jdbi jdbi;
    private final AccountDeletion deletion;
    private final Uptime uptime;

    /** Each sweep goes on from the last, so that its cost does not grow with the guests kept. */
    private volatile UUID after = START;

    public GuestSweep(Jdbi jdbi, AccountDeletion deletion, Uptime uptime) {
        this.jdbi = jdbi;
        this.deletion = deletion;
        this.uptime = uptime;
    }

    @Override
    public void run() {
        List<Guest> some = jdbi.withHandle(handle -> handle.createQuery("""
                SELECT g.id, g.name, g.avatar, g.bot,
                       g.created_at < :before
                       AND NOT EXISTS (SELECT FROM sign_in WHERE account_id = g.id)
                       AND NOT EXISTS (SELECT FROM room_visitor WHERE account_id = g.id)
                       AND NOT EXISTS (
                           SELECT FROM match_player mine
                           JOIN match_player theirs ON theirs.match_id = mine.match_id
                           JOIN account other ON other.id = theirs.account_id
                           WHERE mine.account_id = g.id AND NOT theirs.deleted
                             AND (other.username IS NOT NULL
                                  OR EXISTS (SELECT FROM sign_in WHERE account_id = other.id)))
                       AS forgotten
                FROM account g WHERE g.username IS NULL AND g.id > :after
                ORDER BY g.id LIMIT :limit""")
                .bind("before", uptime.ago(GRACE))
                .bind("after", after)
                .bind("limit", GUESTS_PER_SWEEP)
                .map((row, context) -> new Guest(UserRows.read(row), row.getBoolean("forgotten")))
                .list());
        after = some.size() < GUESTS_PER_SWEEP
                ? START
                : UUID.fromString(some.get(some.size() - 1).user().id());
        some.stream().filter(Guest::forgotten).map(Guest::user).forEach(deletion::delete);
    }
}
