package parlor.games.wavelength;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.games.wavelength.wire.WavelengthEnding;
import parlor.games.wavelength.wire.WavelengthMove.CloseEnough;
import parlor.games.wavelength.wire.WavelengthMove.GiveUp;
import parlor.games.wavelength.wire.WavelengthMove.Word;
import parlor.games.wavelength.wire.WavelengthPhase;
import parlor.games.wavelength.wire.WavelengthSeatView;
import parlor.games.wavelength.wire.WavelengthTable;
import parlor.games.wavelength.wire.WavelengthVerdict;
import parlor.protocol.Move;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.client.ClientMessage.RoomSkip;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;

/** Wavelength over real sockets: races, secrets, clocks and restarts. */
class WavelengthRoomTest {
    private final TestServer server = new TestServer().start();
    private final Player ann = server.guest("Ann");
    private final String room = ann.create("wavelength", null);
    private final Player ben = server.guest("Ben").join(room);

    @BeforeEach
    void start() {
        ann.start();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void wordsSentAtTheSameInstantBothCountAndRevealOnce() {
        int rounds = 15;
        for (int round = 1; round <= rounds; round++) {
            assertThat(race(new Word("ann " + round), new Word("ben " + round)))
                    .hasOnlyElementsOfType(Ack.class);
            assertThat(table(ben).lastRound().words())
                    .containsExactly("ann " + round, "ben " + round);
            assertThat(race(new CloseEnough(false), new CloseEnough(false)))
                    .filteredOn(ErrorReply.class::isInstance)
                    .map(reply -> ((ErrorReply) reply).code())
                    .containsExactly("stale_step");
        }
        assertThat(table(ann).roundNumber()).isEqualTo(rounds + 1);
        assertThat(ann.all(RoomView.class))
                .filteredOn(view ->
                        read(WavelengthTable.class, view.table()).phase() == WavelengthPhase.VOTING)
                .hasSize(rounds);
    }

    @Test
    void aWordReachesNobodyElseUntilBothAreIn() {
        Player early = server.guest("Early").watch(room);
        play(ann, new Word("marzipan"));
        Player late = server.guest("Late").watch(room);
        Player benAgain = ben.resumed();
        benAgain.refused("bad_text", benAgain.moving(new Word(" ")));
        benAgain.refused("wrong_move", benAgain.moving(new CloseEnough(true)));
        benAgain.refused("stale_step", new RoomMove(newId(), room, 9, new Word("guess")));
        late.refused("not_seated", new RoomMove(newId(), room, 0, new Word("guess")));

        List<Player> others = List.of(ben, benAgain, early, late);
        for (Player other : others) {
            assertThat(table(other).written()).containsExactly(true, false);
            assertThat(other.transcript()).noneMatch(json -> json.contains("marzipan"));
        }
        assertThat(you(ann.resumed()).word()).isEqualTo("marzipan");

        play(ben, new Word("nougat"));
        for (Player other : others) {
            assertThat(table(other).lastRound().words()).containsExactly("marzipan", "nougat");
        }
    }

    @Test
    void roundOneHasNoClockAndEndsOnlyForSomeoneWhoIgnoresANudge() {
        server.time.advance(Duration.ofHours(1));
        assertThat(ann.caughtUp().view().clock()).isNull();
        ann.ok(new RoomNudge(newId(), room, 1));
        server.time.advance(Duration.ofSeconds(10));
        ann.ok(new RoomSkip(newId(), room, 1));
        assertThat(table(ben).result().ending()).isEqualTo(WavelengthEnding.SKIPPED);
    }

    @Test
    void aLapsedVoteGoesOnAndALapsedWordLoses() {
        race(new Word("sun"), new Word("sand"));
        assertThat(ann.caughtUp().view().clock()).isEqualTo(new Countdown(32_000, 30_000));
        play(ann, new CloseEnough(true));
        server.time.advance(Duration.ofSeconds(32));
        assertThat(table(ann).lastRound().verdict()).isEqualTo(WavelengthVerdict.LAPSED);
        assertThat(ann.view().clock()).isEqualTo(new Countdown(31_000, 30_000));

        server.time.advance(Duration.ofMillis(30_999));
        play(ann, new Word("marzipan"));
        RoomMove tooLate = ben.caughtUp().moving(new Word("marzipan"));
        server.time.advance(Duration.ofMillis(1));
        ben.refused("stale_step", tooLate);
        assertThat(table(ben).result().ending()).isEqualTo(WavelengthEnding.TIME_UP);
        assertThat(table(ben).result().endedBy()).containsExactly(1);
        assertThat(ben.transcript()).noneMatch(json -> json.contains("marzipan"));
    }

    @Test
    void aRestartKeepsTheHiddenWordAndGivesTheTimeBack() {
        race(new Word("sun"), new Word("sand"));
        play(ben, new CloseEnough(false));
        server.time.advance(Duration.ofSeconds(25));
        play(ann, new Word("Beach"));
        server.stop();
        server.time.advance(Duration.ofSeconds(90));
        server.start();

        Player benAgain = ben.resumed();
        assertThat(benAgain.view().clock().remainingMillis()).isEqualTo(31_000);
        assertThat(benAgain.transcript()).noneMatch(json -> json.contains("Beach"));
        assertThat(you(ann.resumed()).word()).isEqualTo("Beach");
        play(benAgain, new Word("beach"));
        assertThat(benAgain.log().rounds()).hasSize(2);
        assertThat(server.count("match_player WHERE won AND score = 2")).isEqualTo(2);
    }

    @Test
    void givingUpIgnoresTheStepAndPlayingAgainStartsAfresh() {
        race(new Word("sun"), new Word("sand"));
        ben.ok(new RoomMove(newId(), room, 99, new GiveUp()));
        assertThat(table(ann).result().ending()).isEqualTo(WavelengthEnding.GAVE_UP);

        ann.start();
        assertThat(table(ben))
                .isEqualTo(new WavelengthTable(
                        WavelengthPhase.WRITING, 1, List.of(false, false), null, 40, null));
        assertThat(ben.log().rounds()).isEmpty();
        race(new Word("tea"), new Word("TEA"));
        assertThat(table(ben).result().ending()).isEqualTo(WavelengthEnding.WON);
        assertThat(server.count("match_player")).isEqualTo(4);
    }

    @Test
    void leavingLosesTheGameForBoth() {
        ben.leave();
        assertThat(table(ann).result().ending()).isEqualTo(WavelengthEnding.LEFT);
        assertThat(server.count("match_player WHERE NOT won")).isEqualTo(2);
    }

    /** Sends both moves before either is answered, and gives the replies. */
    private List<ServerMessage> race(Move anns, Move bens) {
        RoomMove first = ann.caughtUp().moving(anns);
        RoomMove second = ben.caughtUp().moving(bens);
        return List.of(ann.socket().send(first), ben.socket().send(second)).stream()
                .map(Player::result)
                .toList();
    }

    private static void play(Player player, Move move) {
        player.ok(player.caughtUp().moving(move));
    }

    private static WavelengthTable table(Player player) {
        return read(WavelengthTable.class, player.caughtUp().view().table());
    }

    private static WavelengthSeatView you(Player player) {
        return read(WavelengthSeatView.class, player.view().you());
    }
}
