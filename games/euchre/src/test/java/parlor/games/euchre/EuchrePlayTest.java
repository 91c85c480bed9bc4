package parlor.games.euchre;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.euchre.EuchreFixture.turnUp;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;
import static parlor.games.tricks.CardTable.card;
import static parlor.games.tricks.CardTable.cards;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.euchre.wire.EuchreHand;
import parlor.games.euchre.wire.EuchreOutcome;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.BarredCards;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;

/** The play and scoring of a hand of Euchre. */
class EuchrePlayTest {
    @Test
    void aLedLeftBowerCallsForTrumps() {
        var game = heartsAreTrump(turnUp("9♣").north("J♦ A♣ K♣ Q♣ 10♣").east("9♥ A♦ A♠ K♠ Q♠"))
                .plays(NORTH, "J♦")
                .offers(EAST, "9♥");
        assertThat(game.refusal(EAST, new Play(card("A♦"))).message())
                .isEqualTo(
                        "You must follow suit: hearts were led. The jack of diamonds counts as a trump.");
    }

    @Test
    void theLeftBowerMustFollowATrumpLead() {
        heartsAreTrump(turnUp("9♣").north("A♥ K♣ Q♣ 10♠ 9♠").east("J♦ A♦ A♠ K♠ 10♣"))
                .plays(NORTH, "A♥")
                .refuses(EAST, "A♦", "must_follow_suit")
                .plays(EAST, "J♦");
    }

    @Test
    void theLeftBowerDoesNotFollowItsPrintedSuit() {
        heartsAreTrump(turnUp("9♣").north("A♦ K♣ Q♣ 10♠ 9♠").east("J♦ Q♠ A♠ K♠ 10♣"))
                .plays(NORTH, "A♦")
                .offers(EAST, "J♦", "Q♠", "A♠", "K♠", "10♣");
    }

    @Test
    void theRightBowerBeatsTheLeftWhichBeatsTheAce() {
        heartsAreTrump(turnUp("9♣").north("A♥ K♥").east("J♦ A♠").south("9♥ J♥").west("10♥ Q♥"))
                .trick("A♥ J♦ 9♥ 10♥")
                .waitsFor(EAST);
        heartsAreTrump(turnUp("9♣").north("J♦ K♥").east("A♥ A♠").south("9♥ J♥").west("10♥ Q♥"))
                .trick("J♦ A♥ J♥ 10♥")
                .waitsFor(SOUTH);
    }

    @Test
    void sevensAndEightsRankLowestInThe32CardGame() {
        heartsAreTrump(turnUp("7♣", "deck=32")
                        .north("7♠ 7♦")
                        .east("9♠ 8♦")
                        .south("8♠ 9♦")
                        .west("8♣ 7♥"))
                .trick("7♠ 9♠ 8♠ 8♣")
                .waitsFor(EAST);
    }

    @Test
    void aLonersPartnerSitsOutAndTricksHaveThreeCards() {
        var game = turnUp("9♣")
                .dealer(SOUTH)
                .north("A♠ K♠ Q♠ 10♠ 9♠")
                .east("J♥ J♦ A♥ K♥ Q♥")
                .south("A♦ K♦ Q♦ 10♦ 9♦")
                .passes(6)
                .plays(EAST, "call ♥ alone")
                .plays(NORTH, "A♠")
                .plays(EAST, "Q♥")
                .plays(SOUTH, "9♦")
                .offers(WEST)
                .waitsFor(EAST);
        assertThat(game.table().seats().get(WEST).sittingOut()).isTrue();
        assertThat(game.table().lastTrick().cards()).hasSize(3);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # bidding                  | North's hand      | East's hand      | outcome | points
            call ♥                     | J♥ J♦ A♥ K♥ Q♥    | A♠ K♠ Q♠ J♠ 9♠   | MARCH   | 2 | 0
            call ♥ alone,defend,defend | J♥ J♦ A♥ K♥ Q♥    | A♠ K♠ Q♠ J♠ 9♠   | MARCH   | 4 | 0
            call ♥                     | J♥ J♦ A♥ 10♥ 9♠   | K♥ A♠ K♠ Q♠ J♠   | MADE    | 1 | 0
            call ♥ alone,defend,defend | J♥ J♦ A♥ 10♠ 9♠   | K♥ A♠ K♠ Q♠ J♠   | MADE    | 1 | 0
            call ♥                     | A♠ K♠ Q♠ J♠ 9♠    | J♥ J♦ A♥ K♥ Q♥   | EUCHRED | 0 | 2
            call ♥ alone,defend,defend | A♠ K♠ Q♠ J♠ 9♠    | J♥ J♦ A♥ K♥ Q♥   | EUCHRED | 0 | 2
            call ♥ alone,defend alone  | A♠ K♠ Q♠ J♠ 9♠    | J♥ J♦ A♥ K♥ Q♥   | EUCHRED | 0 | 4
            """)
    void scoresAHand(
            String bidding,
            String north,
            String east,
            EuchreOutcome outcome,
            int makers,
            int defenders) {
        EuchreHand hand = turnUp("9♣", "defendAlone=on")
                .north(north)
                .east(east)
                .south("A♦ K♦ Q♦ 10♦ 9♦")
                .passes(4)
                .then(bidding)
                .playedOut()
                .table()
                .result();
        assertThat(hand.outcome()).isEqualTo(outcome);
        assertThat(hand.points()).containsExactly(makers, defenders);
    }

    @ParameterizedTest
    @CsvSource({"10, 7,", "10, 8, 0", "10, 9, 0", "5, 3, 0", "15, 10,"})
    void theFirstSideToReachTheTargetWins(int target, int before, Integer winner) {
        EuchreTable table = heartsAreTrump(
                        turnUp("9♣", "target=" + target).scores(before, 4).north("J♥ J♦ A♥ K♥ Q♥"))
                .playedOut()
                .table();
        assertThat(table.scores()).containsExactly(before + 2, 4);
        assertThat(table.winner()).isEqualTo(winner);
        assertThat(table.dealer()).isEqualTo(winner == null ? NORTH : WEST);
    }

    private static EuchreFixture heartsAreTrump(EuchreFixture game) {
        return game.passes(4).plays(NORTH, "call ♥");
    }

    @Test
    void aRedealAllowsLessTimeThanAPlayedHand() {
        var game = turnUp("9♠", "stickTheDealer=false").passes(8);
        assertThat(game.question().reveal()).hasSeconds(3);
        assertThat(game.table().result()).isNotNull();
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
}
