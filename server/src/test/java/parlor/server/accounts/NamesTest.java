package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.http.GuestForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;
import parlor.server.text.Names;

import java.util.List;
import java.util.UUID;

/** Names that imitate are refused, and names that are merely shared are not. */
class NamesTest {
    private static final TestServer SERVER = new TestServer().start();

    private final Http http = new Http(SERVER.uri());

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Http.Reply register(String username) {
        return http.post(
                "/api/users",
                new RegisterForm(
                        username, UUID.randomUUID() + "@example.com", "correct horse", null, null));
    }

    private Http.Reply rename(Session session, String name) {
        return http.send(
                "PATCH", "/api/account", "{\"name\":\"" + name + "\"}", Http.bearer(session));
    }

    @ParameterizedTest
    @CsvSource({
        "BiII, Bill, true",
        "Bi11, bill, true",
        "B0b, Bob, true",
        "rnartin, Martin, true",
        "\u0410lice, Alice, true",
        "\u0421\u043E\u0441\u043E, Coco, true",
        "Sa\u200Bm, Sam, true",
        "Sam\u2800, Sam, true",
        "Sam, Sam, false",
        "SAM, Sam, false",
        "Zoë, Zoe, false",
        "Amie, Arnie, false",
        "Arnie, Amie, false",
        "Al, AI, false",
        "Sam 2, Sam, false",
        "Вера, Vera, false"
    })
    void aDisguiseImitatesAndAnOrdinaryNameDoesNot(String name, String other, boolean imitates) {
        assertThat(Names.imitates(name, other)).isEqualTo(imitates);
    }

    @Test
    void nobodyNewCanPassForARegisteredUser() {
        Session bill = register("Bill").session();
        Session guest = SERVER.guest("Guest").session;

        assertThat(register("BiII").error(409, "taken").fields().get("username"))
                .contains("looks");
        assertThat(register("B\u0456ll").error(400, "invalid_form").message())
                .contains("alphabets");
        for (String disguise : List.of("Bi11", "B\u0456ll", "Former p1ayer", "Hazel (bot)")) {
            assertThat(http.post("/api/guests", new GuestForm(disguise, null))
                            .error(400, "invalid_form")
                            .fields())
                    .containsOnlyKeys("nickname");
            assertThat(rename(guest, disguise).error(400, "invalid_form").fields())
                    .containsOnlyKeys("name");
        }

        assertThat(rename(bill, "Bi11").status()).isEqualTo(200);
        for (String name :
                List.of("Bill", "bill", "Вера", "Δave", "Sam王", "محمد", "R2-D2", "👩‍👩‍👧")) {
            assertThat(http.post("/api/guests", new GuestForm(name, null))
                            .session()
                            .user()
                            .name())
                    .isEqualTo(name);
        }
    }

    @Test
    void atATableADisguiseIsRefusedAndANamesakeIsNumbered() {
        Player host = SERVER.guest("Sally");
        String room = host.create("spades", null);
        host.ok(new RoomAddBot("bot", room, null));
        String bot = host.info().seats().get(1).bot();

        assertThat(SERVER.guest("SaIly").refused("name_imitates", Player.joining(room)))
                .contains("Sally");
        SERVER.guest(bot + "\u200B").refused("name_imitates", Player.joining(room));
        SERVER.guest("Sally").watch(room);
        rename(SERVER.guest("Other").watch(room).session, "Sa11y");

        host.awaitInfo(info -> info.spectators().stream()
                .map(watcher -> watcher.user().name())
                .toList()
                .equals(List.of("Sally 2", "Sa11y 3")));
    }

    @Test
    void storedNamesThatLookAlikeKeepWorkingAndAreProtected() {
        Session odd = register("Placeholder").session();
        register("Olly").session();
        SERVER.jdbi()
                .useHandle(
                        handle -> handle.execute(
                                "UPDATE account SET username_look = NULL; UPDATE account SET name = '\u041Elly', username = '\u041Elly', username_key = '\u043Elly' WHERE username = 'Placeholder'"));

        SERVER.restart();

        for (String login : List.of("Olly", "\u041Elly")) {
            assertThat(http.post("/api/sessions", new SignInForm(login, "correct horse"))
                            .session()
                            .user()
                            .name())
                    .isEqualTo(login);
        }
        assertThat(rename(odd, "\u041Elly").status())
                .as("saving settings with the name unchanged")
                .isEqualTo(200);
        register("0lly").error(409, "taken");
    }
}
