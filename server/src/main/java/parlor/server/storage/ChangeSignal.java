package parlor.server.storage;

import org.jdbi.v3.core.Handle;

/**
 * Tells every server that sign-ins, settings or the audit log have changed. It only says to look at
 * the database, so one that is missed loses nothing.
 */
public final class ChangeSignal {
    private static final String CHANNEL = "revocations";

    private ChangeSignal() {}

    /** It goes out once this transaction commits. */
    public static void send(Handle transaction) {
        transaction.execute("NOTIFY " + CHANNEL);
    }

    /** Runs the task now, on each signal and once a minute, until the result is closed. */
    public static AutoCloseable follow(Database database, Runnable look) {
        return database.subscribe(CHANNEL, look);
    }
}
