package parlor.server.games.cards;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.games.cards.CardTable.EAST;
import static parlor.server.games.cards.CardTable.NORTH;
import static parlor.server.games.cards.CardTable.SOUTH;
import static parlor.server.games.cards.CardTable.WEST;
import static parlor.server.games.euchre.EuchreFixture.turnUp;
import static parlor.server.games.spades.SpadesFixture.spades;

import org.junit.jupiter.api.Test;

import parlor.protocol.spades.SpadesPhase;
import parlor.protocol.spades.SpadesTable;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Standing;
import parlor.server.games.spades.Spades;
import parlor.server.games.spades.SpadesFixture;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The run of a match, which the card games share. */
class CardGameTest {
    @Test
    void questionsAllowTimeToShowWhatJustHappened() {
        var game = twoTrickHand();
        assertThat(game.question().reveal()).hasMillis(1500);
        assertThat(game.bids(1, 1, 1, 1).question().reveal()).isZero();
        assertThat(game.trick("A♥ 2♥ 3♥ 4♥").question().reveal()).hasMillis(1400);
        assertThat(game.trick("A♣").question().reveal()).isZero();
        assertThat(game.trick("2♣ 3♣ 4♣").question().reveal()).hasSeconds(6);
        assertThat(game.bids(3).question().reveal()).isZero();
    }

    @Test
    void aRedealAllowsLessTimeThanAPlayedHand() {
        var game = turnUp("9♠", "stickTheDealer=false").passes(8);
        assertThat(game.question().reveal()).hasSeconds(3);
        assertThat(game.table().result()).isNotNull();
    }

    @Test
    void theTurnClockIsAnOption() {
        assertThat(spades().question().limit()).isNull();
        assertThat(spades("turnSeconds=15").question().limit()).hasSeconds(15);
    }

    @Test
    void onlyTheViewThatEndsAHandHasItsResultButTheLastTrickStays() {
        var game = twoTrickHand().bids(1, 1, 1, 1).trick("A♥ 2♥ 3♥ 4♥");
        assertThat(game.table().result()).isNull();
        assertThat(game.log()).isEmpty();

        SpadesTable ending = game.trick("A♣ 2♣ 3♣ 4♣").table();
        assertThat(ending.handNumber()).isEqualTo(2);
        assertThat(ending.result().number()).isEqualTo(1);
        assertThat(ending.result().hands().get(EAST)).isEqualTo(CardTable.cards("2♥ 2♣"));
        assertThat(game.log()).containsExactly(ending.result());

        SpadesTable next = game.bids(3).table();
        assertThat(next.result()).isNull();
        assertThat(next.lastTrick()).isEqualTo(ending.result().tricks().get(1));
    }

    @Test
    void aFinishedGameKeepsItsLastHandAndTakesNoMoreMoves() {
        var game = twoTrickHand().scores(490, 0).bids(1, 1, 1, 1).playedOut();
        SpadesTable table =
                game.offers(NORTH).refuses(NORTH, "bid 3", "game_over").table();
        assertThat(table.phase()).isEqualTo(SpadesPhase.OVER);
        assertThat(table.turn()).isNull();
        assertThat(table.handNumber()).isEqualTo(table.result().number());
        assertThat(game.result().orElseThrow())
                .containsExactly(
                        new Standing(NORTH, 510, true),
                        new Standing(EAST, -20, false),
                        new Standing(SOUTH, 510, true),
                        new Standing(WEST, -20, false));
    }

    @Test
    void inputsThatMeanNothingAtACardTableChangeNothing() {
        var game = new Spades();
        var circumstances = new Circumstances(0, new SplittableRandom(1));
        var start = new Input.Start(Seats.ALL);
        var match = game.initial(Options.of(game.info(), Map.of()));
        for (var event : ((Decision.Accepted) game.decide(match, start, circumstances)).events()) {
            match = game.apply(match, event);
        }
        for (Input input : List.of(
                start,
                new Input.TimeUp(),
                new Input.Resume(),
                new Input.Close(),
                new Input.Attendance(NORTH, Input.Change.LEFT))) {
            assertThat(game.decide(match, input, circumstances)).isEqualTo(Decision.accept());
        }
    }

    private static SpadesFixture twoTrickHand() {
        return spades().north("A♥ A♣").east("2♥ 2♣").south("3♥ 3♣").west("4♥ 4♣");
    }
}
