package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.http.DeviceCode;
import parlor.protocol.http.Session;
import parlor.server.testing.Http;
import parlor.server.testing.TestServer;

import java.util.Locale;

/** The code that carries a sign-in to an installed app. */
class DeviceCodeTest {
    private final TestServer server = new TestServer().start();
    private final Http http = new Http(server.uri());
    private final Session guest = server.guest("Gus").session;

    @AfterEach
    void stop() {
        server.close();
    }

    private String newCode() {
        return http.post("/api/device-codes", "", Http.bearer(guest))
                .as(DeviceCode.class)
                .code();
    }

    private Http.Reply type(String code) {
        return http.post("/api/sessions/by-code", new DeviceCode(code));
    }

    @Test
    void aGuestGetsASignInOfTheirOwnOnceHoweverTheCodeIsTyped() {
        String code = newCode();
        Session app = type(" " + code.toLowerCase(Locale.ROOT).replace("-", " – ") + ".")
                .session();

        assertThat(app).returns(guest.user(), Session::user).returns(true, Session::guest);
        assertThat(app.token()).isNotEqualTo(guest.token());
        type(code).error(401, "wrong_login");
    }

    @Test
    void aGuestWhoTypesTheirOwnCodeLosesNothing() {
        String room = server.connect(guest).create("spades", null);

        Session again = http.post(
                        "/api/sessions/by-code?bringGuest",
                        new DeviceCode(newCode()),
                        Http.bearer(guest))
                .session();

        assertThat(http.get("/api/rooms", Http.bearer(again)).text()).contains(room);
    }

    @Test
    void aCodeEndsWithTimeWithTheNextAndWithItsSignIn() {
        String old = newCode();
        server.time.advance(DeviceCodes.LIFETIME);
        type(old).error(401, "wrong_login");
        String replaced = newCode();
        String last = newCode();
        type(replaced).error(401, "wrong_login");
        http.send("DELETE", "/api/sessions/current", "", Http.bearer(guest));
        type(last).error(401, "wrong_login");
    }
}
