package parlor.server.standings;

import parlor.protocol.server.Unrated;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What a room must ask the database before it can start a rated match. */
public interface RatingEligibility {
    /** People who mean to play a game together. */
    record Company(String game, Set<String> players) {}

    /**
     * For each of these, why they may not play rated, if there is a reason. It blocks, and so may
     * its result.
     */
    Function<Company, Optional<Unrated>> objections(Set<Company> companies);
}
