package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.http.EndedSignIn;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.GuestForm;
import parlor.protocol.http.PasswordResetForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.http.SignOutReason;
import parlor.server.admin.Actor;
import parlor.server.admin.PeopleAdmin;
import parlor.server.admin.Sanction;
import parlor.server.limits.Rate;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Registering, signing in and signing out, over HTTP. */
class AccountsTest {
    private static final TestServer SERVER = new TestServer().withRateLimits().start();
    private static final String PASSWORD = "correct horse";

    private final Http http = new Http(SERVER.uri());

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Http.Reply register(String username, String email, String... headers) {
        return http.post(
                "/api/users", new RegisterForm(username, email, PASSWORD, null, null), headers);
    }

    private Http.Reply signIn(String login, String password) {
        return http.post("/api/sessions", new SignInForm(login, password));
    }

    @Test
    void registeringSignsInAtOnceWithACookieThatScriptsCannotRead() {
        Http.Reply reply = register("Ann", "ann@example.com");
        assertThat(reply.header("Set-Cookie"))
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Lax")
                .doesNotContain("Secure");
        String cookie = reply.header("Set-Cookie").split(";", 2)[0];
        assertThat(http.get("/api/sessions/current", "Cookie", "other=1; " + cookie)
                        .session())
                .isEqualTo(new Session(null, reply.session().user(), false));
        assertThat(SERVER.count("account WHERE name = 'Ann' AND password_hash LIKE '$argon2id$%'"))
                .isEqualTo(1);
        assertThat(SERVER.count("sign_in WHERE token_hash = '" + reply.session().token() + "'"))
                .isZero();
    }

    @Test
    void aVisitRenewsTheCookie() {
        Http.Reply reply = register("Returner", "returner@example.com");
        String cookie = reply.header("Set-Cookie").split(";", 2)[0];

        assertThat(http.get("/api/sessions/current?optional", "Cookie", cookie)
                        .header("Set-Cookie"))
                .startsWith(cookie)
                .contains("Max-Age=" + 400 * 24 * 3600);
        assertThat(http.get("/api/sessions/current", Http.bearer(reply.session()))
                        .header("Set-Cookie"))
                .isNull();
    }

    @Test
    void aLoginIsAUsernameOrAnEmailHoweverAPhoneTypesIt() {
        User user = register("Zoë", "zoe@example.com").session().user();
        for (String login : List.of("zoe", "ZOË ", "Zoe@Example.com ")) {
            assertThat(signIn(login, PASSWORD).session().user()).isEqualTo(user);
        }
        assertThat(signIn("zoe", "wrong horse").error(401, "wrong_login"))
                .isEqualTo(signIn("nobody", PASSWORD).error(401, "wrong_login"));
        assertThat(signIn("a\0", "").error(400, "invalid_form").fields())
                .containsOnlyKeys("login", "password");
    }

    @Test
    void everyMistakeIsReportedBesideItsField() {
        assertThat(http.post(
                                "/api/users",
                                new RegisterForm("a@b.c", "nope", "short", "other", null))
                        .error(400, "invalid_form")
                        .fields())
                .containsOnlyKeys("username", "email", "password", "passwordConfirmation");
        assertThat(http.post("/api/users", "{}").error(400, "invalid_form").fields())
                .containsOnlyKeys("username", "email", "password");
        register("Cleo", "cleo@example.com").session();
        assertThat(register("CLÉO", "Cleo@Example.com").error(409, "taken").fields())
                .containsOnlyKeys("username", "email");
    }

    @Test
    void ofTwoWhoRegisterOneNameAtOnceOneGetsIt() {
        var replies = Stream.of("a", "b")
                .map(each -> CompletableFuture.supplyAsync(
                        () -> register("Racer", each + "@example.com").status()))
                .toList();
        assertThat(replies).map(Player::result).containsExactlyInAnyOrder(200, 409);
    }

    @Test
    void aGuestWhoRegistersKeepsTheirIdAndSeat() {
        Player guest = SERVER.guest("Stranger");
        String room = guest.create("spades", null);
        Session registered = register("Regular", "regular@example.com", Http.bearer(guest.session))
                .session();
        assertThat(registered.user()).isEqualTo(new User(guest.id(), "Regular"));
        assertThat(guest.join(room).info().seats().get(0).user()).isEqualTo(registered.user());
        assertThat(register("Second", "second@example.com", Http.bearer(registered))
                        .session()
                        .user()
                        .id())
                .isNotEqualTo(guest.id());

        http.send("DELETE", "/api/sessions/current", "", Http.bearer(registered));
        assertThat(guest.awaitClose()).isEqualTo(4401);
        http.get("/api/sessions/current", Http.bearer(guest.session)).error(401, "signed_out");
    }

    @Test
    void aNicknameIsOptionalAndKeptWholeOrRefused() {
        assertThat(http.post("/api/guests", "").session().user().name()).matches("\\w+ \\w+");
        String atTheLimit = "x".repeat(23) + "🎲";
        assertThat(http.post("/api/guests", new GuestForm(" " + atTheLimit, null))
                        .session()
                        .user()
                        .name())
                .isEqualTo(atTheLimit);
        for (String bad : List.of("x" + atTheLimit, "\\u0000", "\\ud83c", "\\u202e", "\\u200b")) {
            assertThat(http.post("/api/guests", "{\"nickname\":\"" + bad + "\"}")
                            .error(400, "invalid_form")
                            .fields())
                    .containsOnlyKeys("nickname");
        }
    }

    @Test
    void signingOutClosesThatSignInsSocketsAndNoOthers() {
        Session phone = register("Dana", "dana@example.com").session();
        Player onPhone = SERVER.connect(phone);
        Player onLaptop = SERVER.connect(signIn("dana", PASSWORD).session());

        Http.Reply reply = http.send("DELETE", "/api/sessions/current", "", Http.bearer(phone));
        assertThat(reply.header("Set-Cookie")).contains("Max-Age=0");
        assertThat(onPhone.awaitClose()).isEqualTo(4401);
        onLaptop.ok(new Ping(newId()));
        http.get("/api/sessions/current", Http.bearer(phone)).error(401, "signed_out");
        assertThat(http.get("/api/sessions/current?optional", Http.bearer(phone))
                        .status())
                .isEqualTo(204);
        assertThatThrownBy(onPhone::newTab).hasMessageContaining("WebSocketHandshakeException");
    }

    @Test
    void aDeviceThatComesBackLearnsWhyItWasSignedOut() {
        var members = new Members(SERVER.jdbi(), SERVER.time);
        Session first = register("Edna", "edna@example.com").session();
        Member edna = members.find("edna").orElseThrow();
        Session second = signIn("edna", PASSWORD).session();
        assertThat(http.get("/api/sessions/ended", Http.bearer(second)).status())
                .isEqualTo(204);

        http.send("PUT", "/api/account/password", """
                {"currentPassword": "correct horse", "password": "battery staple"}""", Http.bearer(second));
        String link = new PasswordResets(SERVER.jdbi(), SERVER.time).issue(edna);
        Session third = http.post(
                        "/api/password-resets",
                        new PasswordResetForm(
                                link.substring(link.indexOf('#') + 1), PASSWORD, null))
                .session();
        var admin = new PeopleAdmin(SERVER.jdbi(), SERVER.time);
        admin.ban(Actor.COMMAND_LINE, "edna", Sanction.of(null, null, null, null));

        assertThat(Stream.of(first, second, third).map(this::whySignedOut))
                .containsExactly(
                        SignOutReason.PASSWORD_CHANGE,
                        SignOutReason.PASSWORD_RESET,
                        SignOutReason.BAN);
        admin.unban(Actor.COMMAND_LINE, "edna");
        assertThat(whySignedOut(third)).isEqualTo(SignOutReason.LIFTED_BAN);
    }

    private SignOutReason whySignedOut(Session session) {
        http.get("/api/account", Http.bearer(session)).error(401, "signed_out");
        return http.get("/api/sessions/ended", Http.bearer(session))
                .as(EndedSignIn.class)
                .reason();
    }

    @Test
    void searchesForAFriendRunOut() {
        String[] finn = Http.bearer(register("Finn", "finn@example.com").session());
        for (int i = 0; i < Rate.LOOK_UPS.burst(); i++) {
            http.post("/api/friends/lookup", new FriendForm(i + "@example.com"), finn)
                    .error(404, "user_not_found");
        }
        http.post("/api/friends/lookup", new FriendForm("finn"), finn).error(429, "rate_limited");
    }

    @Test
    void aSignInLastsWhileItIsUsed() {
        String[] guest = Http.bearer(http.post("/api/guests", "{}").session());
        for (int visit = 0; visit < 2; visit++) {
            SERVER.time.advance(Duration.ofDays(399));
            assertThat(http.get("/api/sessions/current", guest).status()).isEqualTo(200);
        }
        SERVER.time.advance(Duration.ofDays(401));
        eventually().until(() -> SERVER.count("sign_in") == 0);
        http.get("/api/sessions/current", guest).error(401, "signed_out");
    }

    @Test
    void aHouseholdOfTwentyRegistersAndJoinsFromOneAddress() {
        Player host = SERVER.guest("Host");
        String room = host.create("spades", null);
        IntStream.range(0, 20)
                .parallel()
                .forEach(i -> SERVER.connect(register("Cousin " + i, "cousin" + i + "@example.com")
                                .session())
                        .watch(room));
        assertThat(host.caughtUp().info().spectators()).hasSize(20);
    }
}
