package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMove.Accept;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatOutcome;
import parlor.games.guesswhat.wire.GuessWhatPhase;
import parlor.games.guesswhat.wire.GuessWhatPlayer;
import parlor.games.guesswhat.wire.GuessWhatRound;
import parlor.games.guesswhat.wire.GuessWhatTable;
import parlor.protocol.Move;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.client.ClientMessage.RoomSkip;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guess What over real sockets: races, secrets, comings and goings, and restarts. */
class GuessWhatRoomTest {
    private final TestServer server = new TestServer().start();
    private final Player ann = server.guest("Ann");
    private final String room = ann.create("guesswhat", null);
    private final Player ben = server.guest("Ben").join(room);
    private final Player cat = server.guest("Cat").join(room);

    @BeforeEach
    void start() {
        ann.start();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void nothingReachesAnyoneElseBeforeItsTime() {
        Player early = server.guest("Early").watch(room);
        play(ann, new Ask("Which almond sweet?", "marzipan", List.of("marchpane")));
        assertThat(ben.caughtUp().transcript()).noneMatch(json -> json.contains("almond"));
        ann.refused("spoiler", ann.saying("Think M-A-R-Z-I-P-A-N"));

        play(ann, new Begin());
        Player late = server.guest("Late").join(room);
        Player benAgain = ben.resumed();
        play(late, new Guess("nougat"));
        late.refused("already_guessed", late.moving(new Guess("Nougat")));
        early.refused("not_seated", new RoomMove(newId(), room, 0, new Guess("fudge")));
        ann.ok(ann.saying("It is not nougat"));
        ann.leave();
        ann.watch(room).refused("spoiler", ann.saying("marchpane!"));

        List<Player> others = List.of(ben, benAgain, cat, early, late);
        for (Player other : others) {
            assertThat(table(other).question()).isEqualTo("Which almond sweet?");
            assertThat(other.transcript())
                    .noneMatch(json -> json.matches("(?is).*(marzipan|marchpane|M-A-R).*"));
        }
        cat.ok(cat.saying("Is it marzipan?"));
        play(ben, new Guess("Marchpane"));
        for (Player other : others) {
            assertThat(table(other).lastRound().riddle().answer()).isEqualTo("marzipan");
        }
    }

    @Test
    void aRestartKeepsTheAnswerAndTheAttemptsAndGivesTheTimeBack() {
        ask(ann, "O'Brien");
        server.time.advance(Duration.ofSeconds(50));
        play(ben, new Guess("Murphy"));
        server.stop();
        server.time.advance(Duration.ofSeconds(90));
        server.start();

        Player benAgain = ben.resumed();
        assertThat(benAgain.view().clock()).isEqualTo(new Countdown(60_000, 60_000));
        assertThat(table(benAgain).players())
                .map(GuessWhatPlayer::attemptsLeft)
                .containsExactly(0, 2, 3);
        Player annAgain = ann.resumed();
        annAgain.refused("spoiler", annAgain.saying("obrien"));
        play(benAgain, new Guess("o’brien "));
        assertThat(table(annAgain).lastRound().rightGuess())
                .isEqualTo(new GuessWhatGuess(1, "o’brien "));
    }

    @Test
    void aCloseGuessReachesNoRivalAndCanBeAcceptedAfterARestart() {
        Player watcher = server.guest("Watcher").watch(room);
        ask(ann, "marzipan");
        play(ben, new Guess("marzipane"));
        for (Player other : List.of(cat, watcher)) {
            assertThat(other.caughtUp().transcript()).noneMatch(json -> json.contains("marzi"));
        }
        play(cat, new Guess("Marzipan"));
        server.restart();

        Player annAgain = ann.resumed();
        RoomMove twice = annAgain.moving(new Accept(1, "marzipane"));
        play(annAgain, new Accept(1, "marzipane"));
        annAgain.refused("stale_step", twice);
        assertThat(table(annAgain).players()).map(GuessWhatPlayer::score).containsExactly(0, 10, 0);
        assertThat(annAgain.log().rounds())
                .map(round -> read(GuessWhatRound.class, round))
                .containsExactly(table(annAgain).lastRound());
    }

    @Test
    void theResultIsStoredOnlyAfterTheLastRoundsReview() {
        Player dan = server.guest("Dan");
        Player eve = server.guest("Eve")
                .join(dan.create("guesswhat", Map.of("rounds", 1, "attempts", 2)));
        dan.start();
        ask(dan, "sofa");
        Stream.of("bed", "couch").forEach(text -> play(eve, new Guess(text)));
        assertThat(eve.caughtUp().view().clock()).isEqualTo(new Countdown(15_000, 15_000));
        play(dan, new Accept(1, "couch"));
        assertThat(server.count("match_player")).isZero();

        server.time.advance(Duration.ofSeconds(15));
        assertThat(table(eve).winners()).containsExactly(1);
        assertThat(server.count("match_player WHERE won AND score = 10")).isOne();
    }

    @Test
    void theClockEndsARoundAndTheRoleSkipsWhoeverIsOffline() {
        ask(ann, "Paris");
        server.time.advance(Duration.ofMillis(59_999));
        disconnect(ben, 1);
        RoomMove tooLate = cat.caughtUp().moving(new Guess("Paris"));
        server.time.advance(Duration.ofMillis(1));
        cat.refused("stale_step", tooLate);
        assertThat(table(cat).lastRound().outcome()).isEqualTo(GuessWhatOutcome.TIME_UP);
        assertThat(table(cat).master()).isEqualTo(2);

        disconnect(cat, 2);
        server.time.advance(Duration.ofSeconds(29));
        assertThat(table(ann).master()).isEqualTo(2);
        server.time.advance(Duration.ofSeconds(1));
        assertThat(table(ann).master()).isZero();
    }

    @Test
    void whenSomeoneLeavesTheGameGoesOnAndKeepsTheirPlace() {
        ann.leave();
        assertThat(table(ben).master()).isEqualTo(1);
        assertThat(ben.info().host()).isEqualTo(ben.id());
        assertThat(ben.info().seats().get(0).playedBy().name()).isEqualTo("Ann");

        ask(ben, "Paris");
        play(ann.join(room), new Guess("Paris"));
        ask(cat, "Rome");
        Stream.of("one", "two", "three").forEach(text -> play(ben, new Guess(text)));
        ann.leave();
        assertThat(table(ben).lastRound().outcome()).isEqualTo(GuessWhatOutcome.OUT_OF_ATTEMPTS);

        Player namesake = server.guest("Ann").join(room);
        assertThat(namesake.view().you().seat()).isEqualTo(3);
        assertThat(namesake.info().seats().get(3).playedBy().name()).isEqualTo("Ann 2");
        assertThat(table(ann.join(room)).players())
                .contains(new GuessWhatPlayer(0, null, 10, 0, false));
        assertThat(ann.info().seats().get(0).user().name()).isEqualTo("Ann");
        assertThat(ann.log().rounds()).hasSize(2);
        assertThat(ann.ok(new RoomLog(newId(), room, true, null, null)))
                .returns(null, Ack::rounds)
                .returns(List.of(), Ack::chat);
    }

    @Test
    void theLogCanBeReadInParts() {
        ask(ann, "Paris");
        play(ben, new Guess("Paris"));
        ask(ben, "Rome");
        play(cat, new Guess("Rome"));
        ask(cat, "Oslo");
        play(ann, new Guess("Oslo"));
        var all = ann.log().rounds();
        assertThat(all).hasSize(3);

        assertThat(ann.ok(logPart(1, 1)).rounds()).containsExactly(all.get(1));
        assertThat(ann.ok(logPart(null, 2)).rounds()).isEqualTo(all.subList(0, 2));
        assertThat(ann.ok(logPart(2, null)).rounds()).containsExactly(all.get(2));
        assertThat(ann.ok(logPart(9, Integer.MAX_VALUE)).rounds()).isEmpty();
        assertThat(ann.refused("malformed", logPart(-1, 1))).contains("cannot be negative");
        ann.refused("malformed", logPart(0, -1));
    }

    private RoomLog logPart(Integer skip, Integer limit) {
        return new RoomLog(newId(), room, null, skip, limit);
    }

    @Test
    void anIdleMasterCanBeNudgedAndSkipped() {
        server.time.advance(Duration.ofSeconds(60));
        ben.ok(new RoomNudge(newId(), room, 0));
        server.time.advance(Duration.ofSeconds(10));
        ben.ok(new RoomSkip(newId(), room, 0));
        ask(ben, "Paris");
        play(ann, new Guess("Paris"));
        assertThat(table(ann).players().get(0).score()).isEqualTo(10);
    }

    @Test
    void aSkippedMasterWhoThenGoesOfflineIsNotWaitedFor() {
        server.time.advance(Duration.ofSeconds(60));
        ben.ok(new RoomNudge(newId(), room, 0));
        server.time.advance(Duration.ofSeconds(10));
        ben.ok(new RoomSkip(newId(), room, 0));
        ann.close();
        ben.awaitInfo(info -> !info.seats().get(0).online());
        server.time.advance(Duration.ofSeconds(30));
        ask(ben, "Paris");
        Stream.of("one", "two", "three").forEach(text -> play(cat, new Guess(text)));
        assertThat(table(ben).phase()).isEqualTo(GuessWhatPhase.ASKING);
    }

    @Test
    void aGuestOnAnotherDeviceIsHandedTheirSeatAndScore() {
        ask(ann, "Paris");
        play(cat, new Guess("Paris"));
        Player tablet = server.guest("cat").join(room);
        assertThat(tablet.info().seats().get(3).user().name()).isEqualTo("cat 2");
        ann.refused("seat_taken", new RoomHandOver(newId(), room, 2, tablet.id()));

        disconnect(cat, 2);
        ann.refused("bad_user", new RoomHandOver(newId(), room, 2, ann.id()));
        ann.refused("bad_user", new RoomHandOver(newId(), room, 2, ben.id()));
        ann.ok(new RoomHandOver(newId(), room, 2, tablet.id()));
        ask(ben, "Rome");
        play(tablet, new Guess("Rome"));
        assertThat(table(tablet).players())
                .endsWith(
                        new GuessWhatPlayer(2, null, 20, 0, false),
                        new GuessWhatPlayer(3, null, 0, 0, true));

        ask(tablet, "Oslo");
        Player formerHolder = cat.resumed();
        formerHolder.ok(formerHolder.saying("Oslo"));
        tablet.refused("spoiler", tablet.saying("Oslo"));
        disconnect(tablet, 2);
        ann.refused("bad_seat", new RoomHandOver(newId(), room, 2, cat.id()));

        ben.refused("not_host", new RoomEnd(newId(), room));
        ann.ok(new RoomEnd(newId(), room));
        assertThat(table(ann).winners()).containsExactly(2);
        assertThat(server.count("match_player WHERE won AND account_id = '" + tablet.id() + "'"))
                .isOne();
    }

    @Test
    void awkwardTextIsKeptWholeOrRefusedAndCostsNothing() {
        String longest = "a".repeat(99) + "🦊";
        ann.refused("bad_text", ann.moving(new Ask("Why\0?", "no")));
        play(ann, new Ask("Why?", "🦊", Arrays.asList(null, "fox")));
        play(ann, new Begin());
        for (String text : List.of(longest + "a", "half \uD83E", "nul\0")) {
            ben.refused("bad_text", ben.caughtUp().moving(new Guess(text)));
        }
        play(ben, new Guess(longest));
        server.restart();
        GuessWhatTable table = table(ben.resumed());
        assertThat(table.wrongGuesses()).containsExactly(new GuessWhatGuess(1, longest));
        assertThat(table.players().get(1).attemptsLeft()).isEqualTo(2);
    }

    @Test
    void twentyPlayRacingGuessesAllCountAndOnlyOneWins() {
        var guessers = new ArrayList<>(List.of(ben, cat));
        IntStream.range(3, 20).forEach(seat -> guessers.add(server.guest("Sam").join(room)));
        server.guest("One too many").refused("room_full", Player.joining(room));
        ask(ann, "Paris");

        assertThat(race(guessers, "Rome")).hasOnlyElementsOfType(Ack.class);
        assertThat(race(guessers, "Paris"))
                .filteredOn(ErrorReply.class::isInstance)
                .map(reply -> ((ErrorReply) reply).code())
                .hasSize(18)
                .containsOnly("stale_step");
        assertThat(table(ann).lastRound().wrongGuesses()).hasSize(19);
        assertThat(table(ann).players())
                .map(GuessWhatPlayer::score)
                .containsOnlyOnce(10)
                .containsOnly(0, 10);
        assertThat(ann.info().seats()).map(seat -> seat.user().name()).doesNotHaveDuplicates();
    }

    @Test
    void whenTheRoomExpiresTheScoresGoToHistory() {
        ask(ann, "Paris");
        play(cat, new Guess("Paris"));
        server.restart();
        server.time.advance(Duration.ofHours(24));
        eventually().until(() -> server.count("room") == 0);
        assertThat(server.count("match_player")).isEqualTo(3);
        assertThat(server.count("match_player WHERE won AND score = 10")).isOne();
    }

    private void disconnect(Player player, int seat) {
        player.close();
        ann.awaitInfo(info -> !info.seats().get(seat).online());
    }

    /** Sends everyone's guess before any is answered, and gives the replies. */
    private static List<ServerMessage> race(List<Player> players, String text) {
        // Every move is made ready first, so that none has the step of the round's end.
        var moves = players.stream()
                .map(player -> player.caughtUp().moving(new Guess(text)))
                .toList();
        return IntStream.range(0, players.size())
                .mapToObj(i -> players.get(i).socket().send(moves.get(i)))
                .toList()
                .stream()
                .map(Player::result)
                .toList();
    }

    private static void ask(Player master, String answer) {
        play(master, new Ask("Well?", answer));
        play(master, new Begin());
    }

    private static void play(Player player, Move move) {
        player.ok(player.caughtUp().moving(move));
    }

    private static GuessWhatTable table(Player player) {
        return read(GuessWhatTable.class, player.caughtUp().view().table());
    }
}
