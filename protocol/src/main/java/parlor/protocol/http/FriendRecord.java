package parlor.protocol.http;

import parlor.protocol.User;

/**
 * The finished matches in which the user and a friend both held a seat.
 *
 * @param youWon those the user won, with the friend or not
 * @param theyWon those the friend won, with the user or not
 */
public record FriendRecord(User user, int played, int youWon, int theyWon, int bothWon) {}
