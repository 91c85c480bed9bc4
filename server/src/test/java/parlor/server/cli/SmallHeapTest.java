package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.cli.Wire.field;
import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.TimeUnit;

/** Runs into the limits on the real jar and real clocks, and prints each refusal with its delay. */
@EnabledIfSystemProperty(named = "parlor.jar", matches = ".+")
class SmallHeapTest {
    private static final int MOST_TRIES = 30_000;
    private static final String SPADES = "'game':'spades'";

    private static SmallServer server;

    private interface Attempt {
        String make(int number) throws IOException;
    }

    private InetAddress home;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        server = new SmallServer(scratch);
    }

    @AfterAll
    static void stop() throws Exception {
        server.stop();
    }

    @BeforeEach
    void move() throws IOException {
        home = server.newAddress();
    }

    @AfterEach
    void hangUp() throws IOException {
        server.hangUpAll();
        eventually()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> http("POST /api/guests", "", "{}").contains("token"));
    }

    /** Repeats an attempt until its answer has these words, and gives the number of attempts. */
    private static int until(String code, String words, Attempt attempt) throws IOException {
        String answer = "";
        for (int number = 0; number < MOST_TRIES; number++) {
            long began = System.nanoTime();
            answer = attempt.make(number);
            if (answer.contains(words)) {
                assertThat(field(answer, "code")).isEqualTo(code);
                System.out.printf(
                        "try %5d %6d ms  %s: %s%n",
                        number + 1,
                        TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began),
                        code,
                        answer.replaceFirst(".*\"message\":\"(.*?[^\\\\])\".*", "$1"));
                return number + 1;
            }
        }
        throw new AssertionError(
                "Never refused with \"" + words + "\". The last answer was " + answer);
    }

    private static void refused(String code, String words, Attempt attempt) throws IOException {
        until(code, words, number -> {
            String answer = attempt.make(number);
            assertThat(answer).contains(words);
            return answer;
        });
    }

    private static void limited(String words, Attempt attempt) throws IOException {
        assertThat(until("rate_limited", "Too many " + words + ":", attempt)).isGreaterThan(1);
    }

    private static String http(String request, String token, String json) throws IOException {
        try (Wire wire = server.connect(server.newAddress())) {
            return wire.http(request, token, json);
        }
    }

    private static String guest() throws IOException {
        return field(http("POST /api/guests", "", "{}"), "token");
    }

    private static Wire socket(InetAddress from) throws IOException {
        Wire wire = server.connect(from);
        assertThat(wire.upgrade(guest())).isEmpty();
        return wire;
    }

    private static Wire socket() throws IOException {
        return socket(server.newAddress());
    }

    /** Gives the field that names the new room. */
    private static String open(Wire host, String fields) throws IOException {
        return "'room':'" + field(host.ask("room.create", fields), "room") + "'";
    }

    private static String registration(String name, String email, String password) {
        return "{'username':'%s','email':'%s@example.com','password':'%s'}"
                .formatted(name, email, password);
    }

    @Test
    void sizes() throws IOException {
        String big = "x".repeat(17_000);
        refused("too_large", "16384", i -> http("POST /api/guests", "", big));
        refused("malformed", "too long", i -> http("GET /" + big, "", ""));
        refused("malformed", "too long", i -> http("GET /", big + big, ""));
        refused(
                "malformed",
                "too many",
                i -> server.connect(home)
                        .write("GET / HTTP/1.1\r\n" + "a:b\r\n".repeat(101) + "\r\n")
                        .response());
        refused(
                "invalid_form",
                "at most 24",
                i -> http("POST /api/guests", "", "{'nickname':'" + "x".repeat(25) + "'}"));
        refused(
                "invalid_form",
                "at most 254",
                i -> http(
                        "POST /api/users",
                        "",
                        registration("Ann", "x".repeat(255), "long enough")));
        refused(
                "invalid_form",
                "at most 256",
                i -> http("POST /api/users", "", registration("Ann", "ann", "x".repeat(257))));
        refused(
                "invalid_form",
                "alphabets",
                i -> http("POST /api/guests", "", "{'nickname':'B\u0456ll'}"));

        Wire host = socket();
        String room = open(host, "'game':'wavelength'");
        socket().ask("room.join", room);
        host.ask("room.start", room);
        refused(
                "malformed",
                "16 deep",
                i -> host.ask("ping", "'a':" + "[".repeat(17) + "]".repeat(17)));
        refused(
                "bad_text",
                "at most 500",
                i -> host.ask("room.chat", room + ",'text':'" + "x".repeat(501) + "'"));
        refused(
                "bad_text",
                "at most 64",
                i -> host.ask("room.configure", room + ",'password':'" + "x".repeat(65) + "'"));
        refused(
                "bad_text",
                "at most 40",
                i -> host.ask(
                        "room.move",
                        room + ",'step':0,'move':{'type':'word','word':'" + "x".repeat(41) + "'}"));
        String quiz = open(host, "'game':'guesswhat'");
        socket().ask("room.join", quiz);
        socket().ask("room.join", quiz);
        host.ask("room.start", quiz);
        refused(
                "bad_text",
                "at most 300",
                i -> host.ask(
                        "room.move",
                        quiz + ",'step':0,'move':{'type':'ask','answer':'a','question':'"
                                + "x".repeat(301) + "'}"));
        refused("too_large", "16384", i -> host.ask("ping", "'a':'" + big + "'"));
    }

    @Test
    void ratesOfRequests() throws IOException {
        Wire flood = server.connect(server.newAddress());
        limited("requests from one address", i -> flood.http("GET /health", "", ""));

        String ann = field(
                http("POST /api/users", "", registration("Ann", "ann", "long enough")), "token");
        String guess = "{'login':'Ann','password':'a wrong guess'}";
        Wire wire = server.connect(home);
        limited(
                "wrong passwords for one username or email, from one address",
                i -> wire.http("POST /api/sessions", "", guess));
        limited(
                "wrong passwords for one username or email",
                i -> http("POST /api/sessions", "", guess));
        limited(
                "sign-in attempts from one address",
                i -> wire.http("POST /api/sessions", "", "{}"));
        limited(
                "new guests and accounts from one address",
                i -> wire.http("POST /api/guests", "", "{}"));
        limited(
                "room codes tried from one address",
                i -> wire.http("GET /api/rooms/GUESS" + i, "", ""));
        limited(
                "changes to friends and blocks from one person",
                i -> wire.http("POST /api/friends", ann, "{'login':'Nobody'}"));
        limited(
                "changes of name or avatar from one person",
                i -> wire.http("PATCH /api/account", ann, "{'name':'Ann'}"));
        limited(
                "tries of one person's current password",
                i -> wire.http("DELETE /api/account", ann, "{'currentPassword':'a wrong guess'}"));
        limited(
                "downloads of one person's data",
                i -> wire.http("GET /api/account/export", ann, ""));
    }

    @Test
    void ratesOfMessages() throws IOException {
        Wire flood = socket();
        limited("messages from one connection", i -> flood.ask("ping", ""));
        Wire nonsense = socket();
        limited("refused or empty frames from one connection", i -> nonsense.ask("nonsense", ""));

        Wire host = socket();
        String room = open(host, SPADES + ",'password':'secret'");
        Wire stranger = socket();
        limited(
                "room passwords tried from one address",
                i -> stranger.ask("room.join", room + ",'password':'guess'"));
        limited(
                "invites from one person",
                i -> stranger.ask("invite.send", SPADES + ",'to':'nobody'"));
        limited("quick matches from one person", i -> stranger.ask("quick.join", SPADES));
        limited("new rooms from one person", i -> stranger.ask("room.create", SPADES));
        limited("chat messages from one person", i -> host.ask("room.chat", room + ",'text':'Hi'"));
        limited("requests for a table's log from one person", i -> host.ask("room.log", room));
        limited(
                "joins and changes of seats or settings from one person",
                i -> host.ask("room.sit", room + ",'seat':" + i % 2));

        var crowd = new ArrayList<Wire>();
        until("too_many_spectators", "at most 100", i -> {
            crowd.add(socket());
            return crowd.get(i).ask("room.join", room + ",'password':'secret','spectate':true");
        });
        limited(
                "chat messages at one table",
                i -> crowd.get(i % 100).ask("room.chat", room + ",'text':'Hi'"));
    }

    @Test
    void rooms() throws IOException {
        var hosts = new ArrayList<Wire>();
        for (int i = 0; i < 20; i++) {
            hosts.add(socket(home));
        }
        var made = new ArrayList<String>();
        limited("new rooms from one address", i -> {
            made.add(hosts.get(i % hosts.size()).ask("room.create", SPADES));
            return made.get(i);
        });
        Wire collector = socket();
        for (String ack : made.subList(0, 200)) {
            collector.ask("room.join", "'room':'" + field(ack, "room") + "'");
        }
        refused("too_many_rooms", "200", i -> collector.ask("room.create", SPADES));
    }

    @Test
    void connections() throws IOException {
        String token = guest();
        assertThat(until(
                        "too_many_sockets",
                        "one person",
                        i -> server.connect(server.newAddress()).upgrade(token)))
                .isEqualTo(51);
        var tokens = new ArrayList<String>();
        for (int i = 0; i < 200; i++) {
            tokens.add(guest());
        }
        assertThat(until(
                        "too_many_sockets",
                        "one address",
                        i -> server.connect(home).upgrade(tokens.get(i % 200))))
                .isEqualTo(1001);
        InetAddress hoarder = server.newAddress();
        assertThat(until(
                        "too_many_connections",
                        "1000",
                        i -> server.connect(hoarder).http("GET /health", "", "")))
                .isEqualTo(1001);
        until(
                "server_full",
                "connections",
                i -> server.connect(server.newAddress()).upgrade(tokens.get(i % 200)));
    }

    @Test
    void requestsThatNeverFinish() throws IOException {
        String unfinished = "POST /api/guests HTTP/1.1\r\nContent-Length: 16000\r\nX-Long: "
                + "x".repeat(30_000) + "\r\n\r\n" + " ".repeat(15_000);
        // Together these are more than the whole heap.
        Wire oldest = server.connect(home).write(unfinished);
        for (int i = 0; i < 7000; i++) {
            server.connect(server.newAddress()).write(unfinished);
        }
        refused("server_full", "unfinished", i -> oldest.response());
        guest();
        refused(
                "too_slow",
                "10 seconds",
                i -> server.connect(home).write("GET / HTTP/1.1\r\n").response());
    }

    @Test
    void memory() throws IOException {
        String line = ",'text':'" + "🂡".repeat(500) + "'";
        until("server_full", "memory", i -> {
            String answer = http("POST /api/guests", "", "{}");
            Wire host = server.connect(server.newAddress());
            answer = answer.contains("token") ? host.upgrade(field(answer, "token")) : answer;
            answer = answer.isEmpty() ? host.ask("room.create", SPADES) : answer;
            if (answer.contains("\"ack\"")) {
                String chat = "'room':'" + field(answer, "room") + "'" + line;
                for (int said = 0; said < 30; said++) {
                    host.tell("room.chat", chat);
                }
                for (int said = 0; said < 30; said++) {
                    host.reply();
                }
            }
            return answer;
        });
    }
}
