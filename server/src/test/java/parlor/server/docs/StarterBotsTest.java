package parlor.server.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.http.FriendForm;
import parlor.protocol.server.InviteOutcome;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.InviteEnded;
import parlor.server.cli.Host;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs each starter bot as its page says to, on a network that lets it down. */
class StarterBotsTest {
    /**
     * A starter, which is skipped where none of its commands can run it.
     *
     * @param probe arguments with which a command succeeds if it has all that the starter needs
     */
    record Starter(String name, List<String> probe, List<String> commands) {
        Path file() {
            return Page.ROOT.resolve("examples/bots").resolve(name);
        }
    }

    static List<Starter> starters() {
        return List.of(
                new Starter(
                        "bot.py",
                        List.of("-c", "from websocket import create_connection"),
                        // Debian's packages are seen only by Debian's own Python.
                        List.of("python3", "/usr/bin/python3")),
                new Starter(
                        "bot.mjs",
                        List.of("-e", "WebSocket"),
                        List.of("node", "node --experimental-websocket")));
    }

    @TempDir
    private Path folder;

    private final List<Process> processes = new ArrayList<>();

    @AfterEach
    void stopTheBots() {
        processes.forEach(Process::destroyForcibly);
    }

    private static String[] interpreterOrSkip(Starter starter) throws InterruptedException {
        for (String command : starter.commands()) {
            try {
                if (builder(command.split(" "), starter.probe().toArray(String[]::new))
                                .start()
                                .waitFor()
                        == 0) {
                    return command.split(" ");
                }
            } catch (IOException notInstalled) {
                // The next may be.
            }
        }
        return abort("Nothing here can run " + starter.name());
    }

    private static ProcessBuilder builder(String[] command, String... arguments) {
        return new ProcessBuilder(
                Stream.concat(Stream.of(command), Stream.of(arguments)).toList());
    }

    private Process run(String[] interpreter, String token, String... arguments)
            throws IOException {
        ProcessBuilder bot = builder(interpreter, arguments)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile());
        bot.environment()
                .keySet()
                .removeIf(name -> name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        bot.environment().put("BOT_TOKEN", token);
        Process process = bot.start();
        processes.add(process);
        return process;
    }

    private List<String> output() throws IOException {
        return Files.readAllLines(folder.resolve("output"));
    }

    private static void playUntil(Player person, BooleanSupplier done) {
        eventually().until(() -> {
            if (person.isAsked()) {
                person.ok(person.plausibleMove());
            }
            return done.getAsBoolean();
        });
    }

    @ParameterizedTest
    @MethodSource("starters")
    void itJoinsByCodeAndByInviteAndPlaysEachTurnOnceWhateverIsLost(Starter starter)
            throws Exception {
        assertThat(Files.readAllLines(starter.file())).hasSizeLessThan(100);
        String[] interpreter = interpreterOrSkip(starter);
        String program = starter.file().toString();
        try (TestServer server = new TestServer().withQuickBots().start();
                var relay = new Relay(server.port())) {
            Host host = Host.of(server.database());
            String token = host.ok("users", "add-bot", "Robo").strip();
            String robo = server.sessionOf(token).user().id();
            Player ann = server.user("Ann");
            String byCode = ann.create("spades", null);

            Process lost = run(interpreter, token, program, server.uri().toString(), "NOWHERE");
            eventually().until(() -> !lost.isAlive());
            assertThat(lost.exitValue()).isOne();
            assertThat(output()).anyMatch(line -> line.contains("code"));

            Process bot = run(interpreter, token, program, relay.uri().toString(), byCode);
            ann.awaitInfo(info -> info.seats().get(1).user() != null);
            // It cannot play this game, so it gives up its seat, and turns an invite down.
            ann.ok(new RoomNextGame(newId(), byCode, "wavelength", null));
            ann.awaitInfo(info -> info.seats().get(1).user() == null);
            new Http(server.uri())
                    .post("/api/friends", new FriendForm("Robo"), Http.bearer(ann.session));
            ann.ok(new InviteSend(newId(), robo, "wavelength", byCode, null));
            ann.awaitMessage(InviteEnded.class, end -> end.outcome() == InviteOutcome.DECLINED);
            ann.leave();

            String room = ann.create("euchre", Map.of("target", 5));
            ann.ok(new InviteSend(newId(), robo, "euchre", room, null));
            ann.awaitInfo(info -> info.seats().get(1).user() != null);
            ann.start();
            // The clock stands still, so no stand-in can make up for a move that is lost.
            for (Relay.Fate fate : List.of(Relay.Fate.LOST, Relay.Fate.UNANSWERED)) {
                int connections = relay.accepted();
                relay.decideNextRequest(fate);
                playUntil(ann, () -> relay.accepted() > connections);
                int seen = ann.view().seq();
                playUntil(ann, () -> ann.view().seq() > seen + 4);
            }
            server.restart();
            Player again = ann.resumed();
            playUntil(again, () -> again.info().status() == RoomStatus.FINISHED);

            assertThat(output()).noneMatch(line -> line.startsWith("Refused"));
            List<String> turns = output().stream()
                    .filter(line -> line.startsWith(room))
                    .map(line -> line.substring(0, line.indexOf(':')))
                    .distinct()
                    .toList();
            int steps = server.connect(server.sessionOf(token))
                    .join(room)
                    .view()
                    .you()
                    .step();
            assertThat(turns)
                    .isEqualTo(IntStream.range(0, steps)
                            .mapToObj(step -> room + " step " + step)
                            .toList());

            host.ok("users", "reset-token", "Robo");
            eventually().until(() -> !bot.isAlive());
            assertThat(output()).last().isEqualTo("The server does not accept BOT_TOKEN.");
        }
    }
}
