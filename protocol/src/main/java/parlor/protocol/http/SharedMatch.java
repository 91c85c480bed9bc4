package parlor.protocol.http;

/**
 * A match that the user and a friend both played.
 *
 * @param finishedAt milliseconds since the Unix epoch
 */
public record SharedMatch(
        String id,
        String game,
        long finishedAt,
        int yourScore,
        int theirScore,
        boolean youWon,
        boolean theyWon,
        FriendOutcome outcome) {}
