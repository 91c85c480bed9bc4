package parlor.server.faults;

import java.util.Locale;

/** What can go wrong in a {@link FaultRun}. */
enum Fault {
    /** SIGKILL. A commit that was under way goes through, with nobody left to hear of it. */
    KILL_SERVER,
    KILL_DATABASE,
    KILL_BOTH,
    /** SIGTERM. */
    STOP_SERVER,
    /** SIGTERM while the database neither answers nor hangs up. */
    STOP_SERVER_WITHOUT_DATABASE,
    /** PostgreSQL rolls a commit back and closes its connection. */
    END_SESSION,
    /** A commit goes through, and its connection is cut before the server hears so. */
    CUT_DATABASE_LINK,
    /** The link dies without a word to either end, in a transaction that holds locks. */
    SILENCE_DATABASE_LINK,
    DROP_CLIENTS,
    /** Nothing passes either way, and neither end is told. */
    STALL_CLIENTS,
    /** Their messages arrive, but they hear nothing back. */
    DEAFEN_CLIENTS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
