package parlor.server.accounts;

import parlor.protocol.http.ServerInfo;
import parlor.server.errors.Refusal;
import parlor.server.http.Response;
import parlor.server.http.Router;

/** Whether people may register, and may play as guests. Existing accounts are not affected. */
public record SignUpPolicy(boolean mayRegister, boolean mayBeGuests) {
    public static final SignUpPolicy WELCOME = new SignUpPolicy(true, true);

    void addTo(Router router, boolean sendsMail) {
        router.get(
                "/api/server",
                request -> Response.json(
                        new ServerInfo(mayRegister, mayBeGuests, sendsMail ? true : null)));
    }

    void requireRegistrationOpen() {
        if (!mayRegister) {
            throw new Refusal(
                    "registration_closed",
                    "Registration is closed. Ask whoever runs this server for an account.");
        }
    }

    void requireGuestsOpen() {
        if (!mayBeGuests) {
            throw new Refusal(
                    "guests_closed", "This server takes no guests. Sign in with an account.");
        }
    }
}
