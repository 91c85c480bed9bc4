package parlor.server.messaging.client;

import java.util.Set;

/**
 * The blocks that one user is part of, as the others' user ids.
 *
 * @param made those whom the user has blocked
 * @param received those who have blocked the user, which the user is never told
 */
public record Blocks(Set<String> made, Set<String> received) {
    /** Whether either has blocked the other. */
    public boolean separateFrom(String user) {
        return made.contains(user) || received.contains(user);
    }
}
