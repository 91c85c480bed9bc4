package parlor.games.euchre.bots;

import static parlor.games.euchre.EuchreFixture.turnUp;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

/** What a partner expects of the Euchre bot. */
class EuchreBotTest {
    private static final String LAY_DOWN = "J♥ J♦ A♥ K♥ A♠";

    @Test
    void goesAloneOnlyWhileThatCanGainSomething() {
        turnUp("9♥").north(LAY_DOWN).botChooses(NORTH, "order alone");
        turnUp("9♥").north(LAY_DOWN).scores(9, 5).botChooses(NORTH, "order");
        turnUp("9♣").north(LAY_DOWN).scores(9, 5).passes(4).botChooses(NORTH, "call ♥");
        turnUp("9♥", "target=15").north(LAY_DOWN).scores(9, 5).botChooses(NORTH, "order alone");
    }

    @Test
    void doesNotLightlyOrderTheRightBowerToTheOpponents() {
        String fairHand = "A♥ K♥ 9♥ A♣ 10♠";
        turnUp("J♥").north(fairHand).botChooses(NORTH, "pass");
        turnUp("J♥").dealer(SOUTH).north(fairHand).passes(1).botChooses(NORTH, "order");
    }

    @Test
    void passesAHandTooWeakForACanadianLoner() {
        turnUp("J♥", "canadianLoner=on").east("A♥ K♥ 9♥ A♣ 10♠").passes(1).botChooses(EAST, "pass");
    }

    @Test
    void namesItsBestSuitWhenStuck() {
        turnUp("9♥").west("Q♣ 10♣ 9♠ 10♦ Q♥").passes(7).botChooses(WEST, "call ♣");
        turnUp("9♥", "stickTheDealer=off")
                .west("Q♣ 10♣ 9♠ 10♦ Q♥")
                .passes(7)
                .botChooses(WEST, "pass");
    }

    @Test
    void discardsToMakeAVoid() {
        turnUp("9♥").west("J♥ A♥ A♣ 9♣ Q♠").then("order").botChooses(WEST, "discard Q♠");
    }

    @Test
    void throwsInAFarmersHand() {
        turnUp("A♥", "farmersHand=on").north("9♣ 10♣ 9♦ 9♠ 10♠").botChooses(NORTH, "farmer");
    }

    @Test
    void defendsAloneOnlyWithTheTricksInHand() {
        turnUp("9♣", "defendAlone=on")
                .east(LAY_DOWN)
                .passes(4)
                .then("call ♥ alone")
                .botChooses(EAST, "defend alone");
        turnUp("9♣", "defendAlone=on")
                .east(LAY_DOWN)
                .passes(4)
                .then("call ♠ alone")
                .botChooses(EAST, "defend");
    }

    @Test
    void drawsTrumpsUntilOnlyItsPartnerCanHaveAny() {
        turnUp("9♣")
                .north("J♥ J♦ A♥ A♠ 9♠")
                .east("A♦ K♦ Q♦ 10♦ 9♦")
                .south("K♥ Q♥ 10♥ 9♥ K♠")
                .west("A♣ K♣ Q♣ J♣ 10♣")
                .passes(4)
                .plays(NORTH, "call ♥")
                .botChooses(NORTH, "J♥")
                .trick("9♦ 9♥ 10♣")
                .botChooses(NORTH, "A♠");
    }

    @Test
    void leadsTrumpToItsPartnerButNotToTheOpponents() {
        String hand = "J♦ 9♥ A♣ 10♠ 9♠";
        turnUp("9♣").north(hand).passes(6).plays(SOUTH, "call ♥").botChooses(NORTH, "J♦");
        turnUp("9♣").north(hand).passes(5).plays(EAST, "call ♥").botChooses(NORTH, "A♣");
    }

    @Test
    void doesNotRuffItsPartnersAce() {
        turnUp("9♣")
                .north("A♠ K♣ Q♣ J♣ 10♣")
                .east("9♠ 10♠ J♥ A♥ K♥")
                .south("9♥ 10♥ A♦ K♦ 9♦")
                .passes(5)
                .plays(EAST, "call ♥")
                .trick("A♠ 9♠")
                .botChooses(SOUTH, "9♦");
    }
}
