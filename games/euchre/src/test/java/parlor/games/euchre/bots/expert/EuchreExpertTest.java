package parlor.games.euchre.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import static parlor.games.euchre.EuchreFixture.turnUp;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;

import org.junit.jupiter.api.Test;

import parlor.games.api.Sentence;
import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advice.Chance;
import parlor.games.api.bots.Advice.Choice;
import parlor.games.api.bots.Advisor;
import parlor.games.euchre.Euchre;
import parlor.games.euchre.EuchreFixture;
import parlor.games.tricks.notation.GameNotation;
import parlor.protocol.Move;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What a partner, and a reader of its advice, expect of the Euchre expert. */
class EuchreExpertTest {
    private static final String LAY_DOWN = "J♥ J♦ A♥ K♥ A♠";
    private static final double EFFORT = 0.2;
    private static final GameNotation<?> NOTATION = (GameNotation<?>) new Euchre().notation();

    private final Advisor expert = new EuchreExpert();

    @Test
    void goesAloneOnlyWhileThatCanGainSomething() {
        assertChooses(turnUp("9♥").north(LAY_DOWN), "order alone");
        assertChooses(turnUp("9♥").north(LAY_DOWN).scores(9, 5), "order");
        assertChooses(turnUp("9♣").north(LAY_DOWN).scores(9, 5).passes(4), "call H");
        assertChooses(turnUp("9♥", "target=15").north(LAY_DOWN).scores(9, 5), "order alone");
    }

    @Test
    void ranksANeedlessLonerBelowTheSameMoveWithAPartnerWhateverTheSamplesSay() {
        for (String hand : List.of(LAY_DOWN, "J♥ A♥ K♥ 10♥ K♣", "J♦ A♥ Q♥ 10♥ A♣")) {
            for (int target : List.of(5, 10, 15)) {
                for (int score = target - 2; score < target; score++) {
                    String rule = "target=" + target;
                    assertPrefers(turnUp("9♥", rule).north(hand).scores(score, 3), "order");
                    assertPrefers(
                            turnUp("9♣", rule).north(hand).scores(score, 3).passes(4), "call H");
                }
            }
            assertPrefers(
                    turnUp("9♣", "defendAlone=on")
                            .east(hand)
                            .scores(3, 8)
                            .passes(4)
                            .then("call ♥ alone"),
                    "defend");
        }
    }

    @Test
    void stillGoesAloneWhereThatIsTheOnlyWayToOrder() {
        assertChooses(
                turnUp("9♥", "canadianLoner=on").east(LAY_DOWN).scores(5, 9).passes(1),
                "order alone");
    }

    @Test
    void doesNotLightlyOrderTheRightBowerToTheOpponents() {
        String fairHand = "A♥ K♥ 9♥ Q♣ 10♠";
        assertChooses(turnUp("J♥").north(fairHand), "pass");
        assertChooses(turnUp("J♥").dealer(EAST).north(fairHand).passes(2), "pass");
        assertChooses(turnUp("J♥").dealer(SOUTH).north(fairHand).passes(1), "order");
    }

    @Test
    void doesNotDrawItsPartnersTrumps() {
        EuchreFixture table = turnUp("9♣")
                .north("J♥ J♦ A♥ A♠ 9♠")
                .east("A♦ K♦ Q♦ 10♦ 9♦")
                .south("K♥ Q♥ 10♥ 9♥ K♠")
                .west("A♣ K♣ Q♣ J♣ 10♣")
                .passes(4)
                .then("call ♥")
                .trick("J♥ 9♦ 9♥ 10♣");
        assertChooses(table, "AS", "9S");
    }

    @Test
    void neitherRuffsItsPartnersWinnerNorWastesABower() {
        Supplier<EuchreFixture> table = () -> turnUp("9♣")
                .dealer(NORTH)
                .north("J♥ J♦ A♥ K♥ 9♦")
                .east("9♠ 10♠ K♣ Q♣ J♣")
                .south("A♠ A♦ K♦ Q♦ 10♣")
                .west("K♠ Q♠ 9♥ 10♥ A♣")
                .passes(7)
                .then("call ♥");
        assertChooses(table.get().trick("9♠ A♠ Q♠"), "9D");
        assertChooses(table.get().trick("J♣ 10♣ A♣"), "KH");
    }

    @Test
    void keepsItsGoodCardsInAHandThatIsDecided() {
        EuchreFixture table = turnUp("9♣")
                .north("J♥ J♦ A♥ K♥ Q♥")
                .east("A♠ 9♦ 10♣ 10♠ 10♦")
                .passes(4)
                .then("call ♥ alone,J♥");
        assertChooses(table, "9D", "TC", "TS");
    }

    @Test
    void playsLowUnderACardThatItCannotBeat() {
        EuchreFixture table = turnUp("9♣")
                .north("J♥ J♦ K♥ A♠ 9♠")
                .east("A♥ 9♥ 10♣ 10♠ 10♦")
                .passes(4)
                .then("call ♥,J♥");
        assertChooses(table, "9H");
    }

    @Test
    void usesTheHouseRules() {
        assertChooses(turnUp("A♥", "farmersHand=on").north("9♣ 10♣ 9♦ 9♠ 10♠"), "farmer");
        assertChooses(turnUp("9♥").west("Q♣ 10♣ A♣ 10♦ Q♥").passes(7), "call C");
        assertChooses(
                turnUp("9♥", "stickTheDealer=off").west("Q♣ 10♣ 9♠ 10♦ Q♥").passes(7), "pass");
        Supplier<EuchreFixture> defence =
                () -> turnUp("9♣", "defendAlone=on").east(LAY_DOWN).passes(4);
        assertChooses(defence.get().then("call ♥ alone"), "defend alone");
        assertChooses(defence.get().then("call ♠ alone"), "defend");
    }

    @Test
    void givesAwayTwoPointsRatherThanRiskALonerThatWouldLoseTheGame() {
        String defenceless = "9♣ 10♣ 9♠ 10♠ 9♦";
        assertChooses(turnUp("J♥").north(defenceless).scores(9, 6), "order");
        assertChooses(turnUp("J♥").north(defenceless).scores(9, 8), "pass");
    }

    @Test
    void aSureThingIsWorthExactlyItsPoints() {
        Choice best = advice(turnUp("9♣").north("J♥ J♦ A♥ K♥ Q♥").passes(4)).best();
        assertThat(best.points()).isCloseTo(4, within(1e-9));
        assertThat(best.chances())
                .contains(
                        new Chance(
                                Sentence.of("we_march", "your side takes all five tricks"),
                                true,
                                1,
                                1,
                                0,
                                0),
                        new Chance(
                                Sentence.of("we_are_euchred", "your side is euchred"),
                                false,
                                0,
                                0,
                                0,
                                0));
    }

    @Test
    void equivalentCardsGetEqualFigures() {
        // The turned-down queen leaves the king and jack of clubs touching.
        Advice advice = advice(turnUp("Q♣").north("J♥ J♦ K♣ J♣ 9♠").passes(4).then("call ♥"));
        Map<String, List<Object>> figures = advice.choices().stream()
                .collect(Collectors.toMap(
                        choice -> NOTATION.write(choice.move()),
                        choice -> List.of(
                                choice.points(),
                                choice.value(),
                                choice.error(),
                                choice.chances())));
        assertThat(figures.get("JH")).isEqualTo(figures.get("JD"));
        assertThat(figures.get("KC")).isEqualTo(figures.get("JC")).isNotEqualTo(figures.get("9S"));
    }

    @Test
    void rearrangingUnseenCardsNeverChangesTheAdvice() {
        Supplier<EuchreFixture> table = () -> turnUp("9♥").north("A♠ K♣ Q♥ 10♣ 9♦");
        EuchreFixture one =
                table.get().east("9♠ J♥ J♦ A♥ K♥").south("10♠ A♣ Q♣ J♣ 9♣").west("J♠ A♦ K♦ Q♦ 10♦");
        EuchreFixture other = table.get()
                .east("9♠ A♣ Q♣ K♠ 10♦")
                .south("10♠ J♥ A♦ 10♥ Q♠")
                .west("J♠ J♦ A♥ 9♣ K♦");
        assertThat(advice(one)).isEqualTo(advice(other));
        assertThat(advice(one.then("pass,order,discard 10♦")))
                .isEqualTo(advice(other.then("pass,order,discard 9♣")));
        assertThat(advice(one.trick("A♠ 9♠ 10♠ J♠")))
                .isEqualTo(advice(other.trick("A♠ 9♠ 10♠ J♠")));
    }

    /** On several seeds, so that no choice is down to the luck of the samples. */
    private void assertChooses(EuchreFixture table, String... sensible) {
        for (int seed = 0; seed < 3; seed++) {
            Move move = expert.at(EFFORT)
                    .choose(table.knowledge(table.table().turn()), new SplittableRandom(seed));
            assertThat(NOTATION.write(move)).isIn((Object[]) sensible);
        }
    }

    private void assertPrefers(EuchreFixture table, String withPartner) {
        Map<String, Double> values = advice(table).choices().stream()
                .collect(Collectors.toMap(choice -> NOTATION.write(choice.move()), Choice::value));
        assertThat(values.get(withPartner + " alone")).isLessThan(values.get(withPartner));
    }

    private Advice advice(EuchreFixture table) {
        return expert.advise(
                table.knowledge(table.table().turn()), EFFORT, new SplittableRandom(1));
    }
}
