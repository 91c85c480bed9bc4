package parlor.games.euchre.bots;

import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.euchre.EuchreFixture;

/** The gentle bot's habits, and the blunders that it does not make. */
class GentleEuchreBotTest {
    private static final String LAY_DOWN = "J♥ J♦ A♥ K♥ A♣";

    private static EuchreFixture turnUp(String upcard, String... houseRules) {
        return EuchreFixture.turnUp(upcard, houseRules).playedBy(new GentleEuchreBot());
    }

    @Test
    void countsOnlyTrumpsAndForgetsWhoGetsTheUpcard() {
        turnUp("9♥").north("J♥ J♦ A♣ A♠ A♦").botChooses(NORTH, "pass");
        turnUp("J♥").north("J♦ 10♥ 9♥ 9♣ 9♠").botChooses(NORTH, "order");
    }

    @Test
    void goesAloneOnAHugeHandUnlessTwoPointsWouldWin() {
        turnUp("9♥").north(LAY_DOWN).botChooses(NORTH, "order alone");
        turnUp("9♥").scores(8, 0).north(LAY_DOWN).botChooses(NORTH, "order");
    }

    @Test
    void namesItsLongestSuitWhenStuck() {
        turnUp("9♥").west("Q♣ 10♣ 9♠ 10♦ Q♥").passes(7).botChooses(WEST, "call ♣");
    }

    @Test
    void discardsItsLowestCardAndMissesAVoid() {
        turnUp("9♥").west("J♥ A♥ A♣ 9♣ Q♠").then("order").botChooses(WEST, "discard 9♣");
    }

    @Test
    void cashesAnAceBeforeDrawingTrumpsAndDoesNotTrumpItsPartners() {
        turnUp("9♣")
                .north("J♥ A♥ 10♥ A♠ 9♦")
                .east("K♠ Q♠ 10♦ Q♦ 10♣")
                .south("9♥ Q♥ K♦ K♣ Q♣")
                .passes(4)
                .then("call ♥")
                .botChooses(NORTH, "A♠")
                .trick("Q♠")
                .botChooses(SOUTH, "Q♣");
    }
}
