package parlor.server.standings;

import parlor.protocol.server.Unrated;

import java.util.Optional;
import java.util.Set;

/** What a room must ask the database before it can start a rated match. */
public interface RatingEligibility {
    /** Why these people may not play this game rated, if there is a reason. It blocks. */
    Optional<Unrated> objection(String game, Set<String> players);
}
