package parlor.server.games.cards;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.games.cards.CardTable.EAST;
import static parlor.server.games.cards.CardTable.NORTH;
import static parlor.server.games.cards.CardTable.SOUTH;
import static parlor.server.games.cards.CardTable.WEST;
import static parlor.server.games.cards.CardTable.cards;
import static parlor.server.games.euchre.EuchreFixture.turnUp;
import static parlor.server.games.spades.SpadesFixture.spades;

import org.junit.jupiter.api.Test;

import parlor.protocol.cards.BarredCards;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.euchre.EuchrePhase;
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
    void theCardsOfAnUnfinishedHandAreShownToNobody() {
        var game = turnUp("9♠").then("order").endedByTheHost();

        assertThat(game.log()).isEmpty();
        assertThat(game.ending()).isEqualTo("Ended early, in the first hand");
        assertThat(game.table().phase()).isEqualTo(EuchrePhase.OVER);
        assertThat(Seats.each(game::view)).flatMap(CardSeatView::hand).isEmpty();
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
    void theLeftBowerAndALonersPartnerHaveReasonsOfTheirOwn() {
        var game = turnUp("9♣").north("A♦ K♣").east("J♦ 9♦").passes(4).then("call ♥ alone, A♦");

        assertThat(game.view(EAST).barred())
                .containsExactly(new BarredCards(
                        cards("J♦"),
                        "You must follow suit: diamonds were led."
                                + " The jack of diamonds counts as a trump."));
        assertThat(game.view(SOUTH).barred())
                .containsExactly(new BarredCards(
                        game.view(SOUTH).hand(),
                        "You sit this hand out: your partner plays alone."));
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
                new Input.Attendance(NORTH, Input.Change.LEFT))) {
            assertThat(game.decide(match, input, circumstances)).isEqualTo(Decision.accept());
        }
    }

    private static SpadesFixture twoTrickHand() {
        return spades().north("A♥ A♣").east("2♥ 2♣").south("3♥ 3♣").west("4♥ 4♣");
    }
}
