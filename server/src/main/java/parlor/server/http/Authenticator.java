package parlor.server.http;

import parlor.server.errors.Refusal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Looks up sign-in tokens. It may block. */
public interface Authenticator {
    /** By token, for those that are signed in. */
    Map<String, Identity> identify(Set<String> tokens);

    default Optional<Identity> identify(String token) {
        return Optional.ofNullable(identify(Set.of(token)).get(token));
    }

    /** Those of these tokens that this server gave out and still has, revoked ones included. */
    List<String> known(List<String> tokens);

    /** Who sent the request, if they are signed in. */
    default Optional<Identity> sender(Request request) {
        return request.token().flatMap(this::identify);
    }

    /** The sender, or else throws the {@code signed_out} refusal. */
    default Identity require(Request request) {
        return sender(request).orElseThrow(Refusal::signedOut);
    }

    /** The same, but throws {@code account_required} for a guest. */
    default Identity requireRegistered(Request request) {
        Identity identity = require(request);
        if (identity.guest()) {
            throw new Refusal(
                    "account_required",
                    "Friends and clubs need an account. Register, and you keep your games.");
        }
        return identity;
    }
}
