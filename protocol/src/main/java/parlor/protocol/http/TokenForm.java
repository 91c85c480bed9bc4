package parlor.protocol.http;

/** The secret part of a link. */
public record TokenForm(String token) {}
