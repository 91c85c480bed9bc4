package parlor.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.http.FriendForm;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A server, and two registered people who are online and not yet friends. */
abstract class SocialFixture {
    static TestServer server;
    private static final AtomicInteger NAMES = new AtomicInteger();

    final Http http = new Http(server.uri());
    final Player ann = user("Ann");
    final Player ben = user("Ben");

    @BeforeAll
    static void start() {
        server = new TestServer().start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static Player user(String name) {
        Player user = server.user(name + NAMES.incrementAndGet());
        user.awaitMessage(Contacts.class, first -> true);
        return user;
    }

    static String name(Player player) {
        return player.session.user().name();
    }

    Http.Reply call(Player as, String method, String path) {
        return http.send(method, path, "", Http.bearer(as.session));
    }

    Http.Reply ask(Player as, String login) {
        return http.post("/api/friends", new FriendForm(login), Http.bearer(as.session));
    }

    void befriend(Player one, Player other) {
        ask(one, name(other));
        assertThat(call(other, "POST", "/api/friends/" + one.id() + "/accept").status())
                .isEqualTo(200);
    }

    /** Waits until the list that this socket last got shows the other so; null for not at all. */
    static void awaitRelation(Player viewer, Player other, Relation relation) {
        eventually().untilAsserted(() -> {
            List<Contacts> lists = viewer.all(Contacts.class);
            assertThat(lists).isNotEmpty();
            assertThat(lists.get(lists.size() - 1).contacts())
                    .filteredOn(contact -> contact.user().id().equals(other.id()))
                    .map(Contact::relation)
                    .isEqualTo(Stream.ofNullable(relation).toList());
        });
    }
}
