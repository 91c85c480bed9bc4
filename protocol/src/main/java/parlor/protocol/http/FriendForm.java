package parlor.protocol.http;

/**
 * The body of {@code POST /api/friends} and {@code POST /api/friends/lookup}.
 *
 * @param login a username, with or without an {@code @} before it, or a whole email address
 */
public record FriendForm(String login) {}
