package parlor.server.accounts;

import parlor.protocol.User;
import parlor.protocol.http.Session;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.SignInCookie;

import java.util.function.BiConsumer;

/**
 * Answers a request that has signed in to an account. It blocks.
 *
 * @param merge moves a guest's games to an account
 */
public record SignInReply(Authenticator authenticator, BiConsumer<User, User> merge) {
    /** The cookie changes last, so a merge that is cut off leaves the guest able to try again. */
    Response to(Request request, Session session) {
        if (request.query("bringGuest").isPresent()) {
            authenticator
                    .sender(request)
                    .filter(Identity::guest)
                    .ifPresent(guest -> merge.accept(guest.user(), session.user()));
        }
        return SignInCookie.signIn(request, session);
    }
}
