package parlor.server.settings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

import parlor.protocol.Codec;
import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A server with its rate limits on, and two registered friends who are online. */
abstract class SettingsFixture {
    static final String PASSWORD = "correct horse";
    static TestServer server;

    private static final AtomicInteger NAMES = new AtomicInteger();

    final Http http = new Http(server.uri());
    final Player ann = user("Ann");
    final Player ben = user("Ben");

    @BeforeAll
    static void start() {
        server = new TestServer().withRateLimits().withQuickBots().start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void befriend() {
        call(ann, "POST", "/api/friends", new FriendForm(username(ben)));
        call(ben, "POST", "/api/friends", new FriendForm(username(ann)));
        awaitContacts(ben, new Contact(ann.session.user(), Relation.FRIEND, null));
    }

    static Player user(String name) {
        return server.user(name + NAMES.incrementAndGet());
    }

    static String username(Player player) {
        return player.session.user().name();
    }

    Http.Reply call(Player as, String method, String path, Object form) {
        return http.send(
                method, path, new String(new Codec().encode(form), UTF_8), Http.bearer(as.session));
    }

    Http.Reply get(Player as, String path) {
        return http.get(path, Http.bearer(as.session));
    }

    Http.Reply signIn(String login, String password) {
        return http.post("/api/sessions", new SignInForm(login, password));
    }

    static void awaitContacts(Player viewer, Contact... expected) {
        eventually()
                .untilAsserted(() -> assertThat(viewer.all(Contacts.class))
                        .last()
                        .isEqualTo(new Contacts(List.of(expected))));
    }
}
