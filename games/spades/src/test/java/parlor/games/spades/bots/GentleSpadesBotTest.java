package parlor.games.spades.bots;

import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;

import org.junit.jupiter.api.Test;

import parlor.games.spades.SpadesFixture;

/** The gentle bot's habits, and the blunders that it does not make. */
class GentleSpadesBotTest {
    private static final String LOW_HAND = "3♠ 2♠ 9♥ 5♥ 3♥ 2♥ J♣ 6♣ 4♣ 3♣ 7♦ 4♦ 2♦";

    private static SpadesFixture spades(String... houseRules) {
        return SpadesFixture.spades(houseRules).playedBy(new GentleSpadesBot());
    }

    @Test
    void bidsItsHonoursAndOverlooksItsRuffs() {
        spades().north("9♠ 7♠ 4♠ A♥ K♥ 9♥ 5♥ 3♥ Q♣ J♣ 6♣ 4♣ 3♣").botChooses(NORTH, "bid 2");
    }

    @Test
    void bidsNilOnlyWithNothingHighAndNeverBesideItsPartners() {
        spades().north(LOW_HAND).botChooses(NORTH, "bid 0");
        spades().north(LOW_HAND.replace("J♣", "Q♣")).botChooses(NORTH, "bid 1");
        spades().south(LOW_HAND).bids(0, 4).botChooses(SOUTH, "bid 1");
        spades("minimumBid=4").south(LOW_HAND).bids(1, 4).botChooses(SOUTH, "bid 3");
    }

    @Test
    void cashesAWinnerForTheTenthBagAndForgetsThatTheAceHasGone() {
        spades().bags(9)
                .north("A♥ A♣ K♦ 3♦ 2♦")
                .east("2♥ 2♣ 3♣ 4♣ 4♦")
                .south("3♥ 5♣ 6♣ 7♣ A♦")
                .west("4♥ 8♣ 9♣ 10♣ 5♦")
                .bids(1, 1, 1, 1)
                .trick("2♦ 4♦ A♦ 5♦")
                .trick("3♥ 4♥ A♥ 2♥")
                .botChooses(NORTH, "A♣")
                .trick("2♣ 5♣ 8♣")
                .botChooses(NORTH, "3♦");
    }

    @Test
    void doesNotTrumpItsPartnersWinner() {
        spades().north("A♥ 2♣")
                .east("2♥ 3♣")
                .south("2♠ 4♣")
                .bids(1, 1, 1, 1)
                .trick("A♥ 2♥")
                .botChooses(SOUTH, "4♣");
    }

    @Test
    void ducksOnItsOwnNilAndCoversItsPartners() {
        spades().north("10♥ 2♣ 3♣")
                .east("K♥ 9♥ 2♥")
                .bids(1, 0, 1, 1)
                .trick("10♥")
                .botChooses(EAST, "9♥");
        spades().north("K♥ 3♥ 4♣").bids(1, 1, 0, 1).botChooses(NORTH, "K♥");
        spades().north("9♥ 2♣")
                .east("3♥ 3♣")
                .south("2♠ 4♣")
                .bids(0, 1, 1, 1)
                .trick("9♥ 3♥")
                .botChooses(SOUTH, "2♠");
    }

    @Test
    void doesNotRescueAnOpponentsNil() {
        spades().north("10♥ 2♣").east("K♥ 9♥").bids(0, 1, 1, 1).trick("10♥").botChooses(EAST, "9♥");
    }
}
