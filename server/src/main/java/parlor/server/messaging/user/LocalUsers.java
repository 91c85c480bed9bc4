package parlor.server.messaging.user;

import parlor.server.messaging.client.ConnectionId;

import java.util.function.Predicate;

/** The users whose presence this process keeps, as a cluster needs them. Never blocks. */
public interface LocalUsers extends UserSender {
    /** Forgets these users without a word to their friends, as another node takes them over. */
    void evict(Predicate<String> users);

    /** Tells every user that these connections are gone. */
    void disconnect(Predicate<ConnectionId> connections);

    /**
     * These users have a new home, so what they and their friends know of each other may be old.
     */
    void recheck(Predicate<String> users);
}
