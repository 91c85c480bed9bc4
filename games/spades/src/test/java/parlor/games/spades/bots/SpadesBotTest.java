package parlor.games.spades.bots;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;

import org.junit.jupiter.api.Test;

import parlor.games.spades.SpadesFixture;
import parlor.games.spades.wire.SpadesMove.Bid;

/** What a partner expects of the Spades bot. */
class SpadesBotTest {
    @Test
    void countsItsTricks() {
        spades().north("A♠ K♠ 4♠ A♥ 7♥ 3♥ A♣ 8♣ 5♣ 2♣ 9♦ 6♦ 2♦").botChooses(NORTH, "bid 4");
    }

    @Test
    void bidsNilOnSmallCardsButNeverWithTheTopTrump() {
        spades().north("3♠ 2♠ 9♥ 5♥ 3♥ 2♥ J♣ 6♣ 4♣ 3♣ 7♦ 4♦ 2♦").botChooses(NORTH, "nil");
        spades().north("A♠ 2♠ 9♥ 5♥ 3♥ 2♥ J♣ 6♣ 4♣ 3♣ 7♦ 4♦ 2♦").botChooses(NORTH, "bid 1");
    }

    @Test
    void knowsThatDeucesAreHighWithJokers() {
        assertThat(spades("jokers=on")
                        .north("3♠ 2♠ 9♥ 5♥ 3♥ 4♥ J♣ 6♣ 4♣ 3♣ 7♦ 4♦ 2♦")
                        .botMove())
                .isNotEqualTo(new Bid(0));
    }

    @Test
    void doesNotJoinItsPartnerInNil() {
        spades().south("3♠ 2♠ 9♥ 5♥ 3♥ 2♥ J♣ 6♣ 4♣ 3♣ 7♦ 4♦ 2♦")
                .bids(0, 4)
                .botChooses(SOUTH, "bid 1");
    }

    @Test
    void bidsBlindNilOnlyWhenTheGameIsOtherwiseLost() {
        spades("blindNil=always").scores(0, 150).botChooses(NORTH, "look");
        spades("blindNil=always").scores(200, 460).botChooses(NORTH, "blind nil");
    }

    @Test
    void ducksAsHighAsItCanOnItsOwnNil() {
        spades().north("10♥ 2♣ 3♣")
                .east("K♥ 9♥ 2♥")
                .bids(1, 0, 1, 1)
                .plays(NORTH, "10♥")
                .botChooses(EAST, "9♥");
    }

    @Test
    void leadsHighForItsPartnersNil() {
        spades().north("K♥ 3♥ 4♣").bids(1, 1, 0, 1).botChooses(NORTH, "K♥");
    }

    @Test
    void playsHighInFrontOfItsPartnersNil() {
        spades().north("5♥ 2♣ 3♣")
                .east("Q♥ 6♥ 2♥")
                .bids(1, 1, 1, 0)
                .plays(NORTH, "5♥")
                .botChooses(EAST, "Q♥");
    }

    @Test
    void ruffsToRescueItsPartnersNil() {
        spades().north("9♥ 2♣")
                .east("3♥ 3♣")
                .south("4♠ 4♣")
                .bids(0, 1, 1, 1)
                .trick("9♥ 3♥")
                .botChooses(SOUTH, "4♠");
    }

    @Test
    void stillTakesItsOwnTricksOnceThePartnerIsSafe() {
        spades().north("2♥ 2♣")
                .east("J♥ 3♣")
                .south("A♥ 4♥")
                .bids(0, 1, 1, 1)
                .trick("2♥ J♥")
                .botChooses(SOUTH, "A♥");
    }

    @Test
    void leavesAnOpponentsNilHoldingTheTrick() {
        spades().north("9♥ 2♣ 3♣ 4♣")
                .east("A♥ 8♥ 2♥ A♠")
                .bids(0, 1, 1, 1)
                .plays(NORTH, "9♥")
                .botChooses(EAST, "8♥");
    }

    @Test
    void leadsLowThroughANilUnlessItsOwnBidIsInDanger() {
        spades().north("A♠ K♠ A♥ 2♥").bids(1, 0, 1, 1).botChooses(NORTH, "2♥");
        spades().north("A♠ K♠ A♥ 2♥").bids(3, 0, 1, 1).botChooses(NORTH, "A♥");
    }

    @Test
    void doesNotRuffItsPartnersWinner() {
        spades().north("A♥ 2♣")
                .east("3♥ 3♣")
                .south("4♠ 4♣")
                .bids(1, 1, 1, 1)
                .trick("A♥ 3♥")
                .botChooses(SOUTH, "4♣");
    }

    @Test
    void afterFailingANilLeavesItsPartnerTheTricksThatCount() {
        spades().north("A♥ 2♣ 2♠ 4♦")
                .east("2♥ 3♣ 5♦ 6♦")
                .south("3♥ A♣ A♦ K♦")
                .west("4♥ 4♣ 8♦ 9♦")
                .bids(0, 1, 2, 1)
                .trick("A♥ 2♥ 3♥ 4♥")
                .trick("4♦ 5♦ A♦ 8♦")
                .trick("K♦ 9♦")
                .botChooses(NORTH, "2♣");
    }

    @Test
    void dodgesBagsOnceItsBidIsMadeUnlessBagsAreOff() {
        withBothBidsMade("bags=on").botChooses(SOUTH, "2♦");
        withBothBidsMade("bags=off").botChooses(SOUTH, "A♦");
    }

    private static SpadesFixture withBothBidsMade(String houseRule) {
        return spades(houseRule)
                .north("A♥ K♥ 2♥ 3♥ 3♦ 4♦")
                .east("4♥ 5♥ Q♥ J♥ K♦ 5♦")
                .south("6♥ 7♥ 8♥ 9♥ A♦ 2♦")
                .west("2♣ 3♣ 4♣ 5♣ 6♦ 7♦")
                .bids(1, 1, 1, 1)
                .trick("A♥ 4♥ 6♥ 2♣")
                .trick("K♥ 5♥ 7♥ 3♣")
                .trick("2♥ Q♥ 8♥ 4♣")
                .trick("J♥ 9♥ 5♣ 3♥")
                .trick("K♦");
    }
}
