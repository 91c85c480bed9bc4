package parlor.games.euchre;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.euchre.EuchreFixture.turnUp;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;
import static parlor.games.tricks.CardTable.cards;
import static parlor.games.tricks.wire.Suit.CLUBS;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.SeenMove;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreOutcome;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.euchre.wire.EuchreSeat;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.wire.Card;

/** Euchre from the deal to the first lead. */
class EuchreBiddingTest {
    @Test
    void theDealerPicksUpAndMayDiscardEvenTheUpcard() {
        var game = turnUp("9♥")
                .west("A♠ K♠ Q♠ J♠ 10♠")
                .offers(NORTH, "pass", "order", "order alone")
                .refuses(NORTH, "call ♠", "wrong_move")
                .plays(NORTH, "order")
                .refuses(WEST, "A♠", "wrong_move")
                .refuses(WEST, "discard A♦", "card_not_held");
        assertThat(game.view(WEST).hand()).isEqualTo(cards("9♥ A♠ K♠ Q♠ J♠ 10♠"));

        game.plays(WEST, "discard 9♥").waitsFor(NORTH);
        assertThat(game.view(WEST).hand()).isEqualTo(cards("A♠ K♠ Q♠ J♠ 10♠"));
    }

    @Test
    void onlyTheDealerKnowsTheDiscardUntilTheHandIsOver() {
        var game = turnUp("9♥").then("order, discard 9♥");
        var discard = new SeenMove(WEST, new Discard(Card.NINE_OF_HEARTS));
        assertThat(game.knowledge(WEST).seen()).contains(discard);
        assertThat(game.knowledge(EAST).seen())
                .containsExactly(new SeenMove(NORTH, new Order(false)));
        assertThat(game.playedOut().table().result().discard()).isEqualTo(Card.NINE_OF_HEARTS);
    }

    @Test
    void theSecondRoundIsForTheOtherThreeSuits() {
        var game = turnUp("9♥").passes(3);
        assertThat(game.table().seats())
                .map(EuchreSeat::passed)
                .containsExactly(true, true, true, false);

        game.passes(1)
                .refuses(NORTH, "call ♥", "suit_turned_down")
                .refuses(NORTH, "order", "wrong_move");
        assertThat(game.table().seats()).noneMatch(EuchreSeat::passed);

        EuchreTable table = game.then("pass, call ♣").waitsFor(NORTH).table();
        assertThat(table.phase()).isEqualTo(EuchrePhase.PLAYING);
        assertThat(table.trump()).isEqualTo(CLUBS);
        assertThat(table.maker()).isEqualTo(EAST);
    }

    @Test
    void theDealerIsStuckByDefault() {
        turnUp("9♥").passes(7).refuses(WEST, "pass", "dealer_must_call");
    }

    @Test
    void otherwiseEightPassesMoveTheDealLeft() {
        EuchreTable table = turnUp("9♥", "stickTheDealer=off").passes(8).table();
        assertThat(table.result().outcome()).isEqualTo(EuchreOutcome.PASSED_OUT);
        assertThat(table.scores()).containsExactly(0, 0);
        assertThat(table.dealer()).isEqualTo(NORTH);
    }

    @Test
    void aCanadianLonerBindsOnlyTheDealersPartnerInTheFirstRound() {
        turnUp("9♥", "canadianLoner=on")
                .offers(NORTH, "pass", "order", "order alone")
                .passes(1)
                .offers(EAST, "pass", "order alone")
                .refuses(EAST, "order", "must_go_alone")
                .passes(4)
                .plays(EAST, "call ♠");
    }

    @Test
    void aFarmersHandIsDealtAgainByTheSameDealer() {
        EuchreTable table = turnUp("A♥", "farmersHand=on")
                .north("J♣ 9♥ 10♥ 10♦ Q♦")
                .east("9♣ 10♣ 9♦ 9♠ 10♠")
                .refuses(NORTH, "farmer", "not_a_farmers_hand")
                .passes(1)
                .plays(EAST, "farmer")
                .table();
        assertThat(table.result().outcome()).isEqualTo(EuchreOutcome.FARMERS_HAND);
        assertThat(table.result().farmer()).isEqualTo(EAST);
        assertThat(table.dealer()).isEqualTo(WEST);
        assertThat(table.handNumber()).isEqualTo(2);
    }

    @Test
    void aFarmersHandNeedsTheHouseRuleAndTheFirstTurn() {
        turnUp("A♥").north("9♣ 10♣ 9♦ 9♠ 10♠").refuses(NORTH, "farmer", "no_farmers_hand");
        turnUp("A♥", "farmersHand=on", "deck=32")
                .north("7♣ 8♣ 9♦ 9♠ 10♠")
                .offers(NORTH, "pass", "order", "order alone", "farmer")
                .passes(4)
                .refuses(NORTH, "farmer", "wrong_move");
    }

    @Test
    void defendersAreAskedClockwiseFromTheLonerAfterTheDiscard() {
        turnUp("9♥", "defendAlone=on")
                .passes(2)
                .plays(SOUTH, "order alone")
                .plays(WEST, "discard 9♥")
                .offers(WEST, "defend", "defend alone")
                .plays(WEST, "defend")
                .plays(EAST, "defend")
                .refuses(EAST, "defend", "wrong_move");
    }

    @Test
    void theFirstDefenderToAcceptPlaysAlone() {
        EuchreTable table = turnUp("9♥", "defendAlone=on")
                .passes(5)
                .plays(EAST, "call ♠ alone")
                .plays(SOUTH, "defend alone")
                .waitsFor(EAST)
                .table();
        assertThat(table.phase()).isEqualTo(EuchrePhase.PLAYING);
        assertThat(table.seats())
                .map(EuchreSeat::sittingOut)
                .containsExactly(true, false, false, true);
    }

    @Test
    void nobodyDefendsAloneAgainstAPartnership() {
        assertThat(turnUp("9♥", "defendAlone=on")
                        .passes(4)
                        .then("call ♠")
                        .table()
                        .phase())
                .isEqualTo(EuchrePhase.PLAYING);
    }

    @Test
    void aDealerWhoSitsOutStillDiscards() {
        turnUp("9♥")
                .passes(1)
                .plays(EAST, "order alone")
                .plays(WEST, "discard 9♥")
                .waitsFor(NORTH);
    }

    @Test
    void theLeadAgainstALonerIsAHouseRule() {
        turnUp("9♥").passes(4).plays(NORTH, "call ♠ alone").waitsFor(NORTH);
        turnUp("9♥").passes(6).plays(SOUTH, "call ♠ alone").waitsFor(EAST);
        turnUp("9♥", "lonerLead=lonersLeft")
                .passes(6)
                .plays(SOUTH, "call ♠ alone")
                .waitsFor(WEST);
        turnUp("9♥", "lonerLead=lonersLeft").passes(6).plays(SOUTH, "call ♠").waitsFor(NORTH);
    }
}
