package parlor.server.http;

import parlor.protocol.User;

/**
 * The person behind a token.
 *
 * @param signInId the same for every request with that token, and not a secret
 */
public record Identity(String signInId, User user, boolean guest) {}
