package parlor.protocol.http;

/** A username or an email address. */
public record LoginForm(String login) {}
