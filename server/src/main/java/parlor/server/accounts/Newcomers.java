package parlor.server.accounts;

import parlor.protocol.http.ServerInfo;
import parlor.server.net.Response;
import parlor.server.net.Router;
import parlor.server.support.Refusal;

/** Which ways in the host has left open. Closing one does nothing to those who came by it. */
public record Newcomers(boolean mayRegister, boolean mayBeGuests) {
    public static final Newcomers WELCOME = new Newcomers(true, true);

    void addTo(Router router) {
        router.get(
                "/api/server", request -> Response.json(new ServerInfo(mayRegister, mayBeGuests)));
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
