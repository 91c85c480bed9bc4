package parlor.server.faults;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

import parlor.server.testing.Eventually;
import parlor.server.testing.TestServer;

/**
 * Holds the server's transaction at a chosen point in the database, so that a fault hits it there.
 */
final class Trap implements AutoCloseable {
    /**
     * A deferred trigger runs inside COMMIT, so the commit goes on unless PostgreSQL is stopped.
     */
    private static final String TRIGGERS = """
            CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$
            BEGIN
                PERFORM pg_advisory_xact_lock_shared(hashtext(TG_ARGV[0]));
                RETURN NULL;
            END $$;
            CREATE CONSTRAINT TRIGGER trap AFTER INSERT ON journal_tail INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION trap('any commit');
            CREATE CONSTRAINT TRIGGER trap_compaction AFTER DELETE ON journal_tail INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION trap('compaction');
            CREATE CONSTRAINT TRIGGER trap_round AFTER INSERT ON room INITIALLY DEFERRED
                FOR EACH ROW WHEN (NEW.kind = 'EVENT_TABLE') EXECUTE FUNCTION trap('round');
            CREATE CONSTRAINT TRIGGER trap_event AFTER INSERT ON event INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION trap('event');""";

    private static final String ENDING_TRIGGER = """
            CREATE CONSTRAINT TRIGGER trap_%1$s AFTER INSERT ON match INITIALLY DEFERRED
                FOR EACH ROW WHEN (NEW.game = '%1$s') EXECUTE FUNCTION trap('the end of %1$s');""";

    private static final String CAUGHT =
            "SELECT pid FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))";

    /** Where a fault strikes, and the name of the advisory lock that holds a transaction there. */
    record Moment(String name, String lock) {
        static final Moment ANY = new Moment("any moment", "nothing waits for this");
        static final Moment COMMIT = new Moment("a commit", "any commit");
        static final Moment COMPACTION = new Moment("a compaction", "compaction");

        static final Moment NEW_ROUND =
                new Moment("the commit that begins an event's round", "round");
        static final Moment END_OF_EVENT = new Moment("the commit that ends an event", "event");

        /** The server has begun to count a result, and has more statements to send. */
        static final Moment COUNTING = new Moment("the counting of a result", "parlor.standings");

        static Moment endOf(String game) {
            return new Moment("the commit that ends " + game, "the end of " + game);
        }
    }

    private final Handle session;
    private final Moment moment;
    private int caught;

    Trap(Jdbi database, Moment moment) {
        this.moment = moment;
        session = database.open();
        session.execute("SELECT pg_advisory_lock(hashtext(?))", moment.lock());
    }

    static void install(Jdbi database) {
        database.useHandle(handle -> {
            handle.execute(TRIGGERS);
            TestServer.STRATEGIES.forEach(
                    game -> handle.execute(ENDING_TRIGGER.formatted(game.game())));
        });
    }

    /** Whether the moment has come, which then lasts until {@link #release}. */
    boolean isSprung() {
        session.createQuery(CAUGHT).mapTo(Integer.class).findFirst().ifPresent(pid -> caught = pid);
        return caught != 0 || moment.equals(Moment.ANY);
    }

    /** Lets the transaction go on, and waits until PostgreSQL has done what it was sent. */
    void release() {
        session.execute("SELECT pg_advisory_unlock_all()");
        Eventually.eventually()
                .until(() -> session.select(
                                "SELECT 1 FROM pg_stat_activity WHERE pid = ? AND state = 'active'",
                                caught)
                        .mapTo(Integer.class)
                        .findOne()
                        .isEmpty());
    }

    /** Has PostgreSQL roll the caught transaction back, and hang up on the server. */
    void endCaughtSession() {
        session.execute("SELECT pg_terminate_backend(?)", caught);
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (JdbiException killed) {
            // Its lock went with the database.
        }
    }
}
