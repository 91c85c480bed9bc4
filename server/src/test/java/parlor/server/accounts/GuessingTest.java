package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.http.SignInForm;
import parlor.server.limits.Rate;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;

/** With the rate limits lifted, wrong guesses at a secret still run out, and right ones do not. */
class GuessingTest {
    private static final TestServer SERVER = new TestServer().start();
    private static final String PASSWORD = "correct horse";

    private final Http http = new Http(SERVER.uri());

    @BeforeEach
    void earnEverythingBack() {
        SERVER.networkTime.advance(Duration.ofMinutes(10));
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Http.Reply signIn(String login, String password) {
        return http.post("/api/sessions", new SignInForm(login, password));
    }

    @Test
    void anAccountsPasswordUnderAnySpellingOfItsLogin() {
        SERVER.user("Ann").close();
        for (int i = 1; i < Rate.WRONG_PASSWORDS.burst(); i++) {
            signIn("@ann" + "\u200B".repeat(i), "").error(400, "invalid_form");
        }
        signIn("ann", PASSWORD).session();
        signIn("ann", PASSWORD).session();
        signIn("ann", "a guess").error(401, "wrong_login");

        signIn("ann", PASSWORD).error(429, "rate_limited");
    }

    @Test
    void resetLinksAndOnePasswordTriedOnManyAccounts() {
        for (int i = 1; i < Rate.FAILED_SIGN_INS.burst(); i++) {
            http.post("/api/password-resets/check", "{\"token\":\"guess" + i + "\"}")
                    .error(410, "link_gone");
        }
        signIn("someone", "a guess").error(401, "wrong_login");

        signIn("someone else", "a guess").error(429, "rate_limited");
        http.post("/api/password-resets", "{\"token\":\"guess\"}").error(429, "rate_limited");
    }

    @Test
    void theCurrentPassword() {
        Player ben = SERVER.user("Ben");
        for (int i = 1; i < Rate.PASSWORD_CHECKS.burst(); i++) {
            changeEmail(ben, "a guess").error(403, "wrong_password");
        }
        assertThat(changeEmail(ben, PASSWORD).status()).isEqualTo(200);
        changeEmail(ben, "a guess").error(403, "wrong_password");

        changeEmail(ben, PASSWORD).error(429, "rate_limited");
        ben.close();
    }

    private Http.Reply changeEmail(Player player, String password) {
        return http.send(
                "PUT",
                "/api/account/email",
                "{\"email\":\"new@example.com\",\"currentPassword\":\"" + password + "\"}",
                Http.bearer(player.session));
    }

    @Test
    void aTablesPassword() {
        String room = SERVER.guest("Host")
                .ok(new RoomCreate(newId(), "spades", null, "secret", null))
                .room();
        Player stranger = SERVER.guest("Stranger");
        for (int i = 1; i < Rate.ROOM_PASSWORDS.burst(); i++) {
            stranger.refused("wrong_password", joining(room, "a guess"));
        }
        SERVER.guest("Friend").ok(joining(room, "secret"));
        stranger.refused("wrong_password", joining(room, "a guess"));

        stranger.refused("rate_limited", joining(room, "secret"));
    }

    private static RoomJoin joining(String room, String password) {
        return new RoomJoin(newId(), room, null, null, password);
    }
}
