package parlor.server.messaging.client;

import java.util.Set;
import java.util.function.Predicate;

/** The connections of this process, as a cluster needs them. Never blocks. */
public interface LocalClients extends ClientSender {
    /** The sign-ins that have a connection here. */
    Set<String> signIns();

    /** The ids of those who have a screen of their own connected here, as opposed to a TV. */
    Set<String> people();

    /** Lets a sign-in that was signed out open connections again. */
    void readmit(String signInId);

    /**
     * The rooms and users with these codes and ids have lost their home, and with it all that they
     * knew of connections. One that is in or waits for such a room closes, to rejoin; one of such a
     * user says so again.
     */
    void reattach(Predicate<String> keys);

    /** Messages may have been lost, so a connection closes unless it soon has all its answers. */
    void expectAnswers();

    /** Tells those in the rooms with these codes that play has stopped, or goes on. */
    void announcePause(Predicate<String> codes, boolean paused);
}
