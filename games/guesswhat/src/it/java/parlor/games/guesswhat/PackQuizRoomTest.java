package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.games.api.packs.QuestionPack;
import parlor.games.guesswhat.wire.GuessWhatHostView;
import parlor.games.guesswhat.wire.GuessWhatMove.Accept;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatPlayer;
import parlor.games.guesswhat.wire.GuessWhatTable;
import parlor.games.words.Mentions;
import parlor.games.words.Verdict;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.server.RoomStatus;
import parlor.server.cli.Host;
import parlor.server.packs.HostQuestions;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guess What with question packs, from the command line to the table. */
class PackQuizRoomTest {
    private final QuestionPack builtIn = TestServer.BUILT_IN_PACKS.questions().orElseThrow();

    @Test
    void theBuiltInPackIsLargeVariedAndCanBeAnswered() {
        assertThat(builtIn.entries())
                .hasSizeGreaterThanOrEqualTo(400)
                .map(QuestionPack.Entry::key)
                .doesNotHaveDuplicates();
        assertThat(builtIn.entries()).map(QuestionPack.Entry::question).doesNotHaveDuplicates();
        assertThat(builtIn.entries().stream()
                        .collect(Collectors.groupingBy(
                                entry -> entry.category() + entry.isTyped(), Collectors.counting()))
                        .values())
                .hasSizeGreaterThanOrEqualTo(2 * 8)
                .allMatch(count -> count >= 20);
        assertThat(builtIn.entries()).filteredOn(QuestionPack.Entry::isTyped).allSatisfy(entry -> {
            assertThat(Verdict.of(entry.answer().toLowerCase(Locale.ROOT), List.of(entry.answer())))
                    .isEqualTo(Verdict.RIGHT);
            assertThat(Mentions.anyAppearsIn(List.of(entry.answer()), entry.question()))
                    .as(entry.question())
                    .isFalse();
        });
    }

    @Test
    void aTableSeesNoQuestionTwiceUntilAnImportedPackRunsOutWhateverComesBetween(
            @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("Our.Quiz.tsv"),
                IntStream.range(0, 15)
                        .mapToObj(number -> "Q" + number + "\tsecret\n")
                        .collect(Collectors.joining()));
        try (TestServer server = new TestServer().start()) {
            Host host = Host.of(server.database());
            var http = new Http(server.uri());
            assertThat(host.ok("questions", "import", file))
                    .contains("Imported \"Our.Quiz\" (15 questions");
            assertThat(host.ok("questions", "import", file)).contains("It replaces");
            assertThat(host.ok("questions", "list"))
                    .containsPattern("15 +1 +Our.Quiz")
                    .contains("(built in)");
            eventually().until(() -> http.get("/api/catalog").text().contains("Our.Quiz"));

            Player ann = server.guest("Ann");
            String room = ann.create("guesswhat", null);
            ann.refused("not_enough_players", new RoomStart(newId(), room));
            Map<String, Object> options = Map.of("pack", "Our.Quiz", "rounds", 5);
            var asked = new ArrayList<String>();
            for (int game = 0; game < 4; game++) {
                ann.ok(new RoomNextGame(newId(), room, "spades", null));
                ann.ok(new RoomNextGame(newId(), room, "guesswhat", options));
                if (game == 2) {
                    server.restart();
                    ann = ann.resumed();
                }
                ann.start();
                while (ann.info().status() == RoomStatus.PLAYING) {
                    asked.add(table(ann).question());
                    ann.ok(ann.moving(new Guess("secret")));
                    server.time.advance(Duration.ofSeconds(8));
                    ann.caughtUp();
                }
            }
            assertThat(asked.subList(0, 15)).doesNotHaveDuplicates();
            assertThat(asked.subList(15, 20)).isEqualTo(asked.subList(0, 5));

            assertThat(host.ok("questions", "remove", "our.quiz")).contains("Removed");
            eventually().until(() -> !http.get("/api/catalog").text().contains("Our.Quiz"));
            assertThat(ann.refused("bad_option", new RoomStart(newId(), room)))
                    .contains("has been removed");
            assertThat(host.refused("questions", "import", file, "--name", "none"))
                    .contains("--name");
            assertThat(host.refused("questions", "import", folder)).contains("There is no file");
        }
    }

    @Test
    void aHostWhoIsNotPlayingAcceptsAGuessAndNobodyIsSentAnAnswerBeforeItsTime() {
        try (TestServer server = new TestServer().start()) {
            new HostQuestions(server.jdbi())
                    .save(
                            "Ours",
                            IntStream.range(0, 5)
                                    .mapToObj(number -> new QuestionPack.Entry(
                                            "General",
                                            "Q" + number,
                                            "elephant",
                                            List.of(),
                                            List.of()))
                                    .toList());
            eventually()
                    .until(() ->
                            new Http(server.uri()).get("/api/catalog").text().contains("Ours"));
            Player host = server.guest("Host");
            String room = host.create("guesswhat", Map.of("pack", "ours"));
            Player ben = server.guest("Ben").join(room);
            host.ok(new RoomSit(newId(), room, null));
            host.start();
            Player tv = host.newTv().watch(room);

            ben.caughtUp().ok(ben.moving(new Guess("elephnat")));
            assertThat(host.caughtUp().transcript())
                    .noneMatch(json -> json.contains("elephnat") || json.contains("elephant"));
            server.time.advance(Duration.ofSeconds(60));
            assertThat(read(GuessWhatHostView.class, host.caughtUp().view().host())
                            .acceptable())
                    .hasSize(1);
            assertThat(Stream.of(ben, tv))
                    .map(viewer -> viewer.caughtUp().view().host())
                    .containsOnlyNulls();

            ben.refused("not_host", ben.moving(new Accept(1, "elephnat")));
            host.ok(new RoomMove(newId(), room, 0, new Accept(1, "elephnat")));
            assertThat(table(ben).players()).map(GuessWhatPlayer::score).containsExactly(10);
        }
    }

    private static GuessWhatTable table(Player viewer) {
        return read(GuessWhatTable.class, viewer.caughtUp().view().table());
    }
}
