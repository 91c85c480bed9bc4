package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.api.BugDetectors;
import com.code_intelligence.jazzer.junit.FuzzTest;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.net.AccessScene.Role;
import parlor.server.testing.Http;
import parlor.server.testing.Seeds;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Nothing that a signed-in person sends is an internal error. Paths, queries, cursors, forms and
 * messages go to a whole server, since some values are only refused by PostgreSQL.
 */
class ServerFuzzTest {
    private static final Codec CODEC = new Codec();
    private static final int MESSAGES_PER_TABLE = 50;
    private static final List<String> METHODS = List.of("GET", "POST", "PUT", "PATCH", "DELETE");

    private static AccessScene scene;
    private static int messages;

    /** Not before all, since Jazzer's detectors only exist once the first input has come. */
    private static void startOnce() {
        if (scene == null) {
            if (Boolean.getBoolean("jazzer.hooks")) {
                BugDetectors.allowNetworkConnections(
                        (host, port) -> host.equals("127.0.0.1") || host.equals("localhost"));
            }
            scene = new AccessScene();
        }
    }

    @AfterAll
    static void stop() {
        if (scene != null) {
            scene.close();
        }
    }

    static Stream<Arguments> route() throws IOException {
        String cursor = "cursor=1700000000000_{user}";
        return Seeds.of(Stream.concat(
                        // Those that hash a password would take most of the time.
                        AccessTable.routes().stream()
                                .map(row -> row.request() + "\n"
                                        + row.body().replaceAll("\\w+ horse", "")),
                        Stream.of(
                                "GET /api/games?game=euchre&with={friend}&order=oldest&limit=5&"
                                        + cursor + "\n",
                                "GET /api/friends/{friend}/games?" + cursor + "\n",
                                "GET /api/leaderboards/spades?period=week&" + cursor + "\n",
                                "PATCH /api/account\n{\"name\":\"Zoë\",\"avatar\":\"cat-teal\"}",
                                "POST /api/guests\n{\"nickname\":\"B1ll\",\"loadTester\":false}"))
                .toArray(String[]::new));
    }

    /** A method and an address on one line, and then a body. */
    @MethodSource
    @FuzzTest
    void route(byte[] bytes) {
        startOnce();
        String[] parts = scene.fill(new String(bytes, UTF_8), Role.OWNER).split("[ \n]", 3);
        if (parts.length < 3
                || !METHODS.contains(parts[0])
                || !parts[1].startsWith("/api/")
                || endsTheScene(parts[0], parts[1])) {
            return;
        }
        Http.Reply reply =
                scene.http.send(parts[0], escaped(parts[1]), parts[2], scene.signIn(Role.OWNER));

        assertThat(reply.status()).as(reply.text()).isLessThan(500);
    }

    private static boolean endsTheScene(String method, String address) {
        return !method.equals("GET")
                && Stream.of("current", "games/", "friends/", "blocks/")
                        .anyMatch(address::contains);
    }

    private static String escaped(String address) {
        return address.codePoints()
                .mapToObj(Character::toString)
                .map(each -> "/?&=".contains(each) ? each : URLEncoder.encode(each, UTF_8))
                .collect(Collectors.joining());
    }

    static Stream<Arguments> message() throws IOException {
        return Stream.concat(
                DecoderFuzzTest.message(),
                Seeds.of(
                        "{\"type\":\"room.create\",\"id\":\"a\",\"game\":\"spades\",\"options\":{\"target\":200},\"code\":\"PARTY\",\"password\":\"p\",\"listed\":true}",
                        "{\"type\":\"room.configure\",\"id\":\"a\",\"room\":\"{code}\",\"options\":{\"target\":300},\"botTakeover\":false}"));
    }

    @MethodSource
    @FuzzTest
    void message(byte[] bytes) {
        startOnce();
        // A repeated id would only get its first answer again.
        String json = new String(bytes, UTF_8).replaceFirst("\"id\":\"", "$0" + newId());
        ClientMessage message;
        try {
            message = CODEC.decodeClientMessage(scene.fill(json, Role.OWNER).getBytes(UTF_8));
        } catch (MalformedException leftToDecoderFuzzTest) {
            return;
        }

        if (scene.person(Role.OWNER).send(message) instanceof ErrorReply error) {
            assertThat(error.code()).isNotEqualTo("internal_error");
        }
        if (++messages % MESSAGES_PER_TABLE == 0) {
            scene.layTable(messages / MESSAGES_PER_TABLE % 2 == 1);
        }
    }
}
