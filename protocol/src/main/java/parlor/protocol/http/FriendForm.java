package parlor.protocol.http;

/**
 * The body of {@code POST /api/friends}.
 *
 * @param login a username, or an exact email address
 */
public record FriendForm(String login) {}
