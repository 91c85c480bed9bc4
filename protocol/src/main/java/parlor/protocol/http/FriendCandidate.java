package parlor.protocol.http;

import parlor.protocol.User;

/**
 * Whom a friend request would reach.
 *
 * @param byEmail whether they were found by an email address, which anyone could have given as
 *     theirs
 */
public record FriendCandidate(User user, String username, boolean byEmail) {}
