package parlor.server.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.limits.Rate;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** What a WebSocket does with clients that misbehave or go quiet. */
class SocketTest {
    private static final String VERSION = "Sec-WebSocket-Version: 13\r\n";
    private static final String KEY = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

    private final TestServer server = new TestServer();

    @AfterEach
    void stop() {
        server.close();
    }

    /** A socket that has sent one message and reads only when the test does. */
    private Socket rawSocket(Session session, ClientMessage first) throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
        upgrade(socket, session, VERSION + KEY);
        sendFrame(socket, 0x81, new Codec().encode(first));
        return socket;
    }

    /** Gives the head of the response. */
    private static String upgrade(Socket socket, Session session, String headers)
            throws IOException {
        String request = "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + headers + "Authorization: Bearer " + session.token() + "\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(UTF_8));
        var response = new StringBuilder();
        while (response.indexOf("\r\n\r\n") < 0) {
            response.append((char) socket.getInputStream().readNBytes(1)[0]);
        }
        return response.toString();
    }

    private static void sendFrame(Socket socket, int finAndOpcode, byte[] shortPayload)
            throws IOException {
        socket.getOutputStream().write(new byte[] {
            (byte) finAndOpcode, (byte) (0x80 | shortPayload.length), 0, 0, 0, 0
        });
        socket.getOutputStream().write(shortPayload);
    }

    private static String readShortFrame(Socket socket) throws IOException {
        byte[] header = socket.getInputStream().readNBytes(2);
        return (header[0] & 0xF) + ":"
                + new String(socket.getInputStream().readNBytes(header[1]), UTF_8);
    }

    @Test
    void badMessagesGetTypedErrorsAndTheGameGoesOn() {
        var table = CardTable.spades(server.start(), null);
        Player clumsy = table.toMove();
        clumsy.socket().sendText("{oops");
        clumsy.socket().sendText("{\"type\":\"room.dance\",\"id\":\"a\"}");
        clumsy.socket()
                .sendText("{\"type\":\"room.move\",\"id\":\"b\",\"room\":\"" + table.room + "\"}");
        assertThat(clumsy.send(clumsy.moving(new Bid(14)))).isInstanceOf(ErrorReply.class);

        assertThat(clumsy.all(ErrorReply.class).subList(0, 3))
                .map(error -> error.id() + " " + error.code())
                .containsExactly("null malformed", "a unknown_type", "b malformed");
        assertThat(table.play(1).seat(0).view().seq()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {16 * 1024 + 1, 2_000_000})
    void anOversizedMessageGetsAnErrorAndClosesOnlyItsOwnSocket(int bytes) {
        var table = CardTable.spades(server.start(), null);
        Player loud = server.guest("Loud").watch(table.room);
        loud.socket().sendText("x".repeat(bytes));
        assertThat(loud.awaitClose()).isEqualTo(1009);
        assertThat(loud.all(ErrorReply.class)).map(ErrorReply::code).containsExactly("too_large");
        table.play(1);
    }

    @Test
    void binaryFramesAreRefusedAndAQuietClientIsPingedForAsLongAsItAnswers() throws IOException {
        try (Socket quiet = rawSocket(server.start().guest("Quiet").session, new Ping("a"))) {
            assertThat(readShortFrame(quiet)).isEqualTo("1:{\"type\":\"ack\",\"id\":\"a\"}");
            sendFrame(quiet, 0x82, new byte[] {1});
            assertThat(readShortFrame(quiet)).contains("malformed");
            for (int i = 0; i < 5; i++) {
                server.networkTime.advance(Heartbeat.INTERVAL);
                server.networkTime.advance(Heartbeat.INTERVAL);
                assertThat(readShortFrame(quiet)).as("a ping").isEqualTo("9:");
                sendFrame(quiet, 0x89, new byte[] {'x'});
                assertThat(readShortFrame(quiet)).as("a pong").isEqualTo("10:x");
            }
        }
    }

    @Test
    void theHandshakeTextAndGoodbyeFollowTheRfc() throws IOException {
        Session session = server.start().guest("Strict").session;
        Http.Reply old = new Http(server.uri()).get("/ws", "Sec-WebSocket-Version", "8");
        old.error(426, "upgrade_required");
        assertThat(old.header("Sec-WebSocket-Version")).isEqualTo("13");

        try (Socket garbled = rawSocket(session, new Ping("a"));
                Socket staying = rawSocket(session, new Ping("b"))) {
            readShortFrame(garbled);
            readShortFrame(staying);
            // A slash in two bytes, which a lax decoder would accept.
            sendFrame(garbled, 0x81, new byte[] {(byte) 0xC0, (byte) 0xAF});
            assertThat(readShortFrame(garbled)).contains("must be UTF-8");
            assertThat(readClose(garbled)).startsWith("1007");

            server.stop();
            assertThat(readClose(staying)).isEqualTo("1012 The server is restarting");
        }
    }

    @Test
    void fragmentsMasksKeysAndTheClientsGoodbyeFollowTheRfc() throws IOException {
        Session session = server.start().guest("Strict").session;
        try (Socket piecemeal = rawSocket(session, new Ping("a"));
                Socket unmasked = rawSocket(session, new Ping("b"))) {
            readShortFrame(piecemeal);
            // A message may be split inside a character, with control frames between its parts.
            byte[] message = "{\"type\":\"ping\",\"id\":\"é\"}".getBytes(UTF_8);
            int split = message.length - 3;
            sendFrame(piecemeal, 0x01, Arrays.copyOf(message, split));
            sendFrame(piecemeal, 0x8A, new byte[0]);
            sendFrame(piecemeal, 0x89, new byte[] {'x'});
            sendFrame(piecemeal, 0x80, Arrays.copyOfRange(message, split, message.length));
            assertThat(readShortFrame(piecemeal)).isEqualTo("10:x");
            assertThat(readShortFrame(piecemeal)).isEqualTo("1:{\"type\":\"ack\",\"id\":\"é\"}");
            sendFrame(piecemeal, 0x88, new byte[] {0x03, (byte) 0xE9});
            assertThat(readClose(piecemeal)).isEqualTo("1001 ");
            assertThat(piecemeal.getInputStream().read())
                    .as("the server hangs up first")
                    .isEqualTo(-1);

            readShortFrame(unmasked);
            unmasked.getOutputStream().write(new byte[] {(byte) 0x81, 0});
            assertThat(readShortFrame(unmasked)).contains("malformed");
            assertThat(readClose(unmasked)).startsWith("1002");
        }
        for (String headers : List.of(VERSION, KEY, VERSION + "Sec-WebSocket-Key: c2hvcnQ=\r\n")) {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
                assertThat(upgrade(socket, session, headers))
                        .as(headers)
                        .startsWith("HTTP/1.1 400");
            }
        }
    }

    private static String readClose(Socket socket) throws IOException {
        var frame = new DataInputStream(socket.getInputStream());
        assertThat(frame.readUnsignedByte()).as("a close frame").isEqualTo(0x88);
        int length = frame.readUnsignedByte();
        return frame.readUnsignedShort() + " " + new String(frame.readNBytes(length - 2), UTF_8);
    }

    @Test
    void aSpectatorWhoStopsReadingIsDroppedAndDelaysNobody() throws IOException {
        Player host = server.start().guest("Host");
        String room = host.create("spades", null);
        try (Socket stuck = rawSocket(
                server.guest("Stuck").session, new RoomJoin("a", room, true, null, null))) {
            host.awaitInfo(info -> info.spectators().size() == 1);
            for (int burst = 0; burst < 200 && host.info().spectators().get(0).online(); burst++) {
                var replies = IntStream.range(0, 100)
                        .mapToObj(i -> host.socket().send(host.saying("🂡".repeat(500))))
                        .toList();
                assertThat(replies).map(Player::result).hasOnlyElementsOfType(Ack.class);
            }
            assertThat(host.info().spectators().get(0).online()).isFalse();
        }
    }

    @Test
    void aClientThatSendsFarAheadIsAnsweredInFullAndCrowdsNobodyOut() {
        var table = CardTable.spades(server.start(), null);
        Player stranger = server.guest("Stranger");
        CompletableFuture<List<CompletableFuture<ServerMessage>>> flood =
                CompletableFuture.supplyAsync(() -> IntStream.range(0, 3000)
                        .mapToObj(i -> stranger.socket()
                                .send(new RoomLog(newId(), table.room, null, null, null)))
                        .toList());
        table.play(20);
        assertThat(Player.result(flood))
                .map(reply -> ((ErrorReply) Player.result(reply)).code())
                .containsOnly("not_member");
        stranger.refused("not_member", new RoomLog(newId(), "AAAAAA", null, null, null));
    }

    @Test
    void aFloodIsRefusedByNameAndTheAllowanceComesBack() {
        Player flooder = server.withRateLimits().start().guest("Flooder");
        var replies = IntStream.range(0, Rate.MESSAGES.burst())
                .mapToObj(i -> flooder.socket().send(new Ping(newId())))
                .toList();
        assertThat(replies).map(Player::result).hasOnlyElementsOfType(Ack.class);
        assertThat(flooder.refused("rate_limited", new Ping(newId())))
                .contains("messages from one connection");
        server.guest("Other").ok(new Ping(newId()));
        server.networkTime.advance(Duration.ofSeconds(1));
        flooder.ok(new Ping(newId()));
    }
}
