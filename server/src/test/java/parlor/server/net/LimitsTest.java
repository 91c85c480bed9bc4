package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.Quota;
import parlor.server.limits.Rate;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.SmallMachine;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Requests that never finish, too many connections, and a server that is full. */
class LimitsTest {
    private static final long MEGABYTE = 1 << 20;

    private final TestServer server = new TestServer().withRateLimits();
    private final List<Socket> sockets = new ArrayList<>();

    @AfterEach
    void stop() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        server.close();
    }

    private Socket sending(String text) throws IOException {
        var socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        sockets.add(socket);
        socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    /** Up to the end of an error's JSON, or of the connection. */
    private static String answerOn(Socket socket) throws IOException {
        var text = new StringBuilder();
        for (int next = socket.getInputStream().read();
                next >= 0 && next != '}';
                next = socket.getInputStream().read()) {
            text.append((char) next);
        }
        return text.toString();
    }

    private static boolean hasAnswer(Socket socket) {
        try {
            return socket.getInputStream().available() > 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void aRequestHasADeadlineHoweverSteadilyItComes() throws IOException {
        server.start();
        Socket silent = sending("");
        Socket headers = sending("GET /health HTTP/1.1\r\nX-Slow: ");
        Socket body = sending("POST /api/guests HTTP/1.1\r\nContent-Length: 16000\r\n\r\n");

        for (Socket slow : List.of(headers, body)) {
            eventually().until(() -> {
                if (!hasAnswer(slow)) {
                    slow.getOutputStream().write(' ');
                }
                server.networkTime.advance(Duration.ofSeconds(1));
                return hasAnswer(slow);
            });
            assertThat(answerOn(slow)).contains(" 408 ", "too_slow", "10 seconds");
        }
        assertThat(answerOn(silent)).isEmpty();
        assertThat(answerOn(sending("GET /health HTTP/1.1\r\n" + "a:b\r\n".repeat(101) + "\r\n")))
                .contains(" 400 ", "too many");
    }

    @Test
    void oneAddressHasRoomForAHouseholdButNotForEveryConnection() throws IOException {
        server.start();
        Player host = server.user("Host");
        String room = host.create("speedmath", null);
        for (int i = 1; i < 20; i++) {
            server.guest("Cousin " + i).join(room);
        }

        List<Player> tabs =
                Stream.generate(host::newTab).limit(Quota.SOCKETS.most() - 1).toList();
        var http = new Http(server.uri());
        assertThat(http.get("/ws", Http.bearer(host.session))
                        .error(429, "too_many_sockets")
                        .message())
                .contains("one person", "50");
        http.get("/api/admission", Http.bearer(host.session)).error(429, "too_many_sockets");
        tabs.get(0).close();
        eventually()
                .until(() ->
                        http.get("/api/admission", Http.bearer(host.session)).status() == 204);
        host.resumed();

        for (int i = 0; i < Quota.ADDRESS_CONNECTIONS.most(); i++) {
            sending("");
        }
        assertThat(answerOn(sending("GET /health HTTP/1.1\r\n\r\n")))
                .contains(" 429 ", "too_many_connections", "1000");
        host.ok(host.saying("Still here"));
    }

    @Test
    void anIpv6NetworkIsOneAddressAndGuessesAtOneAccountRunOut() {
        var http = new Http(server.withTrustedProxy("127.0.0.1").start().uri());
        server.user("Ann");
        BiFunction<String, String, Http.Reply> signIn = (password, from) -> http.post(
                "/api/sessions", new SignInForm("ann", password), "X-Forwarded-For", from);

        signIn.apply("correct horse", "2001:db8:0:1::1").session();
        for (int i = 0; i < Rate.WRONG_PASSWORDS.burst(); i++) {
            signIn.apply("", "2001:db8:0:1::" + i).error(400, "invalid_form");
        }

        assertThat(signIn.apply("correct horse", "2001:db8:0:1:ffff::")
                        .error(429, "rate_limited")
                        .message())
                .contains("wrong passwords for one username or email");
        signIn.apply("correct horse", "2001:db8:0:2::1").session();
    }

    @Test
    void aFullServerTurnsAwayNewcomersAndLetsPlayersBack() {
        var machine = new SmallMachine(256 * MEGABYTE, 20_000);
        var table = CardTable.spades(server.withMachine(machine).start(), null);
        Player idler = server.guest("Idler");
        var made = new RoomCreate(newId(), "spades", null, null, null);
        String room = table.seat(1).newTab().ok(made).room();
        var http = new Http(server.uri());

        machine.shortOfMemory = true;
        server.networkTime.advance(LoadMonitor.INTERVAL);

        assertThat(http.post("/api/guests", "{}").error(503, "server_full").message())
                .contains("memory");
        http.get("/ws", Http.bearer(idler.session)).error(503, "server_full");
        idler.refused("server_full", new RoomCreate(newId(), "spades", null, null, null));
        idler.refused("server_full", new QuickJoin(newId(), "spades"));
        assertThat(table.seat(1).newTab().ok(made).room()).isEqualTo(room);
        table.resume();
        table.play(4);

        machine.shortOfMemory = false;
        server.networkTime.advance(LoadMonitor.INTERVAL);
        server.guest("Newcomer").create("spades", null);
    }

    @Test
    void hoardedConnectionsGiveWayAndTheLastFilesAreKeptForPlayers() throws IOException {
        Player host =
                server.withMachine(new SmallMachine(4 * MEGABYTE, 120)).start().guest("Host");
        host.create("spades", null);

        var bulky = new ArrayList<Socket>();
        for (int i = 0; i < 12; i++) {
            bulky.add(sending("GET /health HTTP/1.1\r\nX-Long: " + "x".repeat(30_000)));
        }
        eventually().until(() -> bulky.stream().anyMatch(LimitsTest::hasAnswer));
        Socket oldest = sending("GET /health HTTP/1.1\r\n");
        for (int i = 0; i < 70; i++) {
            sending("");
        }
        try {
            assertThat(answerOn(oldest)).doesNotContain(" 200 ");
        } catch (SocketException closedBeforeItWasRead) {
            assertThat(closedBeforeItWasRead).hasMessageContaining("reset");
        }

        Player other = server.guest("Other");
        var http = new Http(server.uri());
        for (int open = 2; open < 57; open++) {
            (open % 2 == 0 ? host : other).newTab().ok(new Ping(newId()));
        }
        assertThat(http.get("/ws", Http.bearer(other.session))
                        .error(503, "server_full")
                        .message())
                .contains("connections");
        host.resumed();
    }

    @Test
    void aFloodThatIgnoresItsRefusalsIsCutOff() {
        Player flooder = server.start().guest("Flooder");

        for (int i = 0; i <= Rate.WASTED_FRAMES.burst(); i++) {
            flooder.socket().sendText("1");
        }

        assertThat(flooder.awaitClose()).isEqualTo(1008);
        flooder.awaitMessage(ErrorReply.class, error -> error.code().equals("rate_limited"));
    }
}
