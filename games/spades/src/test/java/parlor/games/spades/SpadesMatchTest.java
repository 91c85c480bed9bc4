package parlor.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;
import static parlor.games.tricks.CardTable.cards;

import org.junit.jupiter.api.Test;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Standing;
import parlor.games.spades.wire.SpadesPhase;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.testkit.Decisions;
import parlor.games.tricks.Seats;
import parlor.protocol.Move;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The run of a match, which the card games share. */
class SpadesMatchTest {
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
        assertThat(ending.result().hands().get(EAST)).isEqualTo(cards("2♥ 2♣"));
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
    void aFixedNumberOfHandsIsPlayedWhateverTheScore() {
        var game = spades("hands=2").scores(490, 0).bids(3, 3, 3, 3).playedOut();
        assertThat(game.result()).isEmpty();
        assertThat(game.table().lastHand()).isEqualTo(2);

        assertThat(game.bids(3, 3, 3, 3).playedOut().result()).isPresent();
        assertThat(game.log()).hasSize(2);
    }

    @Test
    void theLastHandIsPlayedOutOnceCalledAndLevelScoresAreADraw() {
        var game = spades("hands=4")
                .north("A♥ A♣")
                .east("2♥ 2♣")
                .south("3♥ 3♣")
                .west("4♥ 4♣")
                .scores(0, 40)
                .bids(1, 1);
        Question asked = game.question();
        assertThat(game.lastHandCalled().question()).isEqualTo(asked);
        assertThat(game.table().lastHand()).isOne();

        assertThat(game.bids(1, 1).playedOut().table().winner()).isNull();
        assertThat(game.ending()).isEqualTo("20 to 20 after 1 hand");
        assertThat(game.places()).containsOnly(1);
    }

    @Test
    void aGameEndedEarlyHasTheScoresOfItsFinishedHandsAndNoWinner() {
        var game = twoTrickHand().bids(1, 1, 1, 1).playedOut().endedByTheHost();

        assertThat(game.result().orElseThrow())
                .containsExactly(
                        new Standing(NORTH, 20, false, false),
                        new Standing(EAST, -20, false, false),
                        new Standing(SOUTH, 20, false, false),
                        new Standing(WEST, -20, false, false));
        assertThat(game.ending()).isEqualTo("Ended early, at 20 to −20 after 1 hand");
        assertThat(game.log()).hasSize(1);
        SpadesTable table = game.refuses(EAST, "bid 3", "game_over").table();
        assertThat(table.phase()).isEqualTo(SpadesPhase.OVER);
        assertThat(table.handNumber()).isEqualTo(2);
        assertThat(table.turn()).isNull();
        assertThat(table.winner()).isNull();
        assertThat(table.result()).isNull();
    }

    @Test
    void aGameThatIsWonCannotBeEndedEarly() {
        var game = twoTrickHand().scores(490, 0).bids(1, 1, 1, 1).playedOut().endedByTheHost();

        assertThat(game.table().winner()).isZero();
        assertThat(game.ending()).isEqualTo("510 to −20 after 1 hand");
    }

    @Test
    void theSeatOnTurnAloneIsToldWhichRuleBarsEachCard() {
        var game = spades().north("A♥ A♠ K♠").east("2♥ 2♣ 3♣").south("4♣ 5♣ 6♣");
        assertThat(game.view(NORTH).barred()).isNull();

        assertThat(game.bids(1, 1, 1, 1).view(NORTH).barred()).singleElement().satisfies(barred -> {
            assertThat(barred.cards()).hasSameElementsAs(cards("A♠ K♠"));
            assertThat(barred.reason()).startsWith("You cannot lead a spade");
        });
        assertThat(game.view(EAST).barred()).isNull();
        assertThat(game.trick("A♥").view(EAST).barred()).singleElement().satisfies(barred -> {
            assertThat(barred.cards()).hasSameElementsAs(cards("2♣ 3♣"));
            assertThat(barred.reason()).isEqualTo("You must follow suit: hearts were led.");
        });
        assertThat(game.trick("2♥").view(SOUTH).barred()).isNull();
    }

    @Test
    void inputsThatMeanNothingAtACardTableChangeNothing() {
        var game = new Spades();
        var context = new Context(0, new SplittableRandom(1));
        Input<Move> start = new Input.Start<>(Seats.ALL);
        var match = game.initial(Options.of(game.spec(), Map.of()));
        match = game.applyAll(match, Decisions.eventsOf(game.decide(match, start, context)));
        for (Input<Move> input : List.<Input<Move>>of(
                start,
                new Input.TimeUp<>(),
                new Input.Resume<>(),
                new Input.SeatChange<>(NORTH, Input.Change.LEFT))) {
            assertThat(game.decide(match, input, context)).isEqualTo(Decision.accept());
        }
    }

    private static SpadesFixture twoTrickHand() {
        return spades().north("A♥ A♣").east("2♥ 2♣").south("3♥ 3♣").west("4♥ 4♣");
    }
}
