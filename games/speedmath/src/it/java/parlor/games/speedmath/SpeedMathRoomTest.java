package parlor.games.speedmath;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.speedmath.wire.SpeedMathMove.Solve;
import parlor.games.speedmath.wire.SpeedMathProblem;
import parlor.games.speedmath.wire.SpeedMathRacer;
import parlor.games.speedmath.wire.SpeedMathSeatView;
import parlor.games.speedmath.wire.SpeedMathTable;
import parlor.games.speedmath.wire.SpeedMathUnranked;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Speed Math over real sockets: running ahead, secrets, the clock and restarts. */
class SpeedMathRoomTest {
    private final TestServer server = new TestServer().start();
    private final Player ann = server.guest("Ann");
    private final String room = ann.create("speedmath", null);

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void twentyRacersRunAheadOfTheirAcksAndEveryAnswerCountsOnce() {
        var racers = new ArrayList<>(List.of(ann));
        IntStream.range(1, 20)
                .forEach(i -> racers.add(server.guest("Racer " + i).join(room)));
        server.guest("Late").refused("room_full", Player.joining(room));
        startAndWait(10);

        var replies = new ArrayList<CompletableFuture<ServerMessage>>();
        List<RoomMove> anns = answers(ann);
        for (Player racer : racers) {
            (racer == ann ? anns : answers(racer))
                    .forEach(move -> replies.add(racer.socket().send(move)));
        }
        assertThat(replies).hasSize(160).map(Player::result).hasOnlyElementsOfType(Ack.class);
        RoomMove last = anns.get(7);
        ann.ok(last);
        ann.refused("stale_step", new RoomMove(newId(), room, last.step(), last.move()));
        assertThat(table(ann).racers()).map(SpeedMathRacer::score).hasSize(20).containsOnly(8);
        assertThat(ann.transcript().stream().filter(json -> json.contains("room.view")))
                .allMatch(json -> json.length() < 2_000);
    }

    @Test
    void aSeatHoldsEightProblemsAndNobodyLearnsTheLeaders() {
        Player ben = server.guest("Ben").join(room);
        Player watcher = server.guest("Watcher").watch(room);
        startAndWait(30);
        List<SpeedMathProblem> first = you(ann).problems();
        answers(ann).forEach(ann::ok);
        answers(ann).forEach(ann::ok);

        for (Player slower : List.of(ben, ben.resumed())) {
            assertThat(slower.log().rounds()).isEmpty();
            assertThat(slower.all(RoomView.class))
                    .map(view -> read(SpeedMathSeatView.class, view.you()).problems())
                    .containsOnly(first);
        }
        assertThat(first).hasSize(8);
        assertThat(table(watcher).racers()).map(SpeedMathRacer::score).containsExactly(16, 0);
        assertThat(watcher.transcript()).noneMatch(json -> json.contains("\"answer\""));

        server.time.advance(Duration.ofMinutes(2));
        assertThat(watcher.log().rounds()).hasSize(17);
    }

    @Test
    void anAnswerCountsUntilASecondAfterTheEnd() {
        ann.start();
        assertThat(ann.view().clock()).isEqualTo(new Countdown(124_000, 121_000));
        List<RoomMove> answers = answers(ann);
        server.time.advance(Duration.ofMillis(123_999));
        ann.ok(answers.get(0));
        server.time.advance(Duration.ofMillis(1));
        ann.refused("stale_step", answers.get(1));
        assertThat(table(ann).racers()).containsExactly(new SpeedMathRacer(0, 1, false, 1, null));
        assertThat(server.count("match_player WHERE score = 1")).isEqualTo(1);
    }

    @Test
    void aRestartKeepsTheProblemsTheStepsAndTheTimeLeftButNotTheRanking() {
        startAndWait(10);
        List<RoomMove> answers = answers(ann);
        ann.ok(answers.get(0));
        SpeedMathSeatView before = you(ann);
        server.stop();
        server.time.advance(Duration.ofSeconds(90));
        server.start();

        Player again = ann.resumed();
        assertThat(you(again)).isEqualTo(before);
        assertThat(again.view().clock()).isEqualTo(new Countdown(114_000, 111_000));
        answers.forEach(again::ok);
        server.time.advance(Duration.ofSeconds(114));
        assertThat(table(again).racers())
                .containsExactly(new SpeedMathRacer(0, 8, false, 1, SpeedMathUnranked.INTERRUPTED));
    }

    @Test
    void aReloadCostsItsTimeAndStaysRanked() {
        startAndWait(10);
        ann.ok(new RoomDetach(newId(), room));
        server.time.advance(Duration.ofSeconds(2));
        Player again = ann.resumed();
        assertThat(again.view().clock().remainingMillis()).isEqualTo(109_000);
        server.time.advance(Duration.ofSeconds(109));
        assertThat(table(again).racers()).containsExactly(new SpeedMathRacer(0, 0, false, 1, null));
    }

    @Test
    void settingsThatGiveNoProblemAreRefused() {
        var create = new RoomCreate(newId(), "speedmath", Map.of("factor1Min", 20), null, null);
        assertThat(ann.refused("bad_option", create)).contains("from 20 to 12");
    }

    private void startAndWait(int secondsOfPlay) {
        ann.start();
        server.time.advance(Duration.ofSeconds(3 + secondsOfPlay));
    }

    /** The answers to every problem that a player holds, each with the step it will need. */
    private List<RoomMove> answers(Player player) {
        SpeedMathSeatView you = you(player);
        return IntStream.range(0, you.problems().size())
                .mapToObj(ahead -> new RoomMove(
                        newId(),
                        room,
                        player.view().you().step() + ahead,
                        new Solve(you.problems().get(ahead).answer(), 500)))
                .toList();
    }

    private static SpeedMathTable table(Player player) {
        return read(SpeedMathTable.class, player.caughtUp().view().table());
    }

    private static SpeedMathSeatView you(Player player) {
        return read(SpeedMathSeatView.class, player.caughtUp().view().you());
    }
}
