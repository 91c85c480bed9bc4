package parlor.protocol.http;

import parlor.protocol.User;

/**
 * The finished matches in which the user and a friend both held a seat, whether or not either has
 * deleted them. The last five counts are of each {@link FriendOutcome}, and add up to
 * {@code played}.
 *
 * @param youWon those the user won, with the friend or against them
 * @param theyWon those the friend won, with the user or against them
 */
public record FriendRecord(
        User user,
        int played,
        int youWon,
        int theyWon,
        int bothWon,
        int bothLost,
        int youBeatThem,
        int theyBeatYou,
        int undecided) {}
