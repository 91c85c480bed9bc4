package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.junit.jupiter.api.AfterEach;

import parlor.protocol.Notice;
import parlor.protocol.NoticeKind;
import parlor.protocol.RawMove;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.Notices;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * A server with one administrator, behind a proxy so that people can come from different addresses.
 */
abstract class AdminFixture {
    static final int SIGNED_OUT = 4401;

    final TestServer server = new TestServer().withTrustedProxy("127.0.0.1").start();
    final Http http = new Http(server.uri());
    final Admin admin = new Admin(server, "Mod");

    @AfterEach
    void stop() {
        server.close();
    }

    /** The body may have single quotes for double ones. */
    Http.Reply as(Player player, String method, String path, String body) {
        return http.send(method, path, body.replace('\'', '"'), Http.bearer(player.session));
    }

    Http.Reply signIn(String login) {
        return http.post("/api/sessions", new SignInForm(login, "correct horse"));
    }

    static Notice awaitNotice(Player player, NoticeKind kind) {
        return player
                .awaitMessage(
                        Notices.class,
                        inbox -> inbox.notices().stream().anyMatch(notice -> notice.kind() == kind))
                .notices()
                .stream()
                .filter(notice -> notice.kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    static List<String> chatOf(Player player) {
        return player.log().chat().stream().map(ChatLine::text).toList();
    }

    /** A move of any game, as JSON with single quotes. */
    static RoomMove moving(Player player, String json) {
        try {
            return player.caughtUp().moving(new RawMove((ObjectNode)
                    new ObjectMapper().readTree(json.replace('\'', '"'))));
        } catch (JsonProcessingException malformed) {
            throw new AssertionError(malformed);
        }
    }

    /** Gives the id of a new pack of one question. */
    String questionPack(Player owner, String name, String question) {
        String pack = as(owner, "POST", "/api/packs", "{'name':'" + name + "','holds':'questions'}")
                .as(OwnPack.class)
                .id();
        assertThat(as(
                                owner,
                                "POST",
                                "/api/packs/" + pack + "/questions",
                                "{'question':'" + question + "','answer':'Zeppelin'}")
                        .status())
                .isEqualTo(200);
        return pack;
    }

    /** Lets this much time pass, and then more until the clean-ups have made the condition true. */
    void advanceUntil(Duration first, Callable<Boolean> condition) {
        server.time.advance(first);
        eventually().pollInterval(Duration.ofMillis(20)).until(() -> {
            server.time.advance(Duration.ofMinutes(1));
            return condition.call();
        });
    }
}
