package parlor.protocol.http;

import parlor.protocol.User;

/**
 * Someone who has a lasting invite to a table, and has not come.
 *
 * @param declined false while they have not answered
 */
public record Invitee(User user, boolean declined) {}
