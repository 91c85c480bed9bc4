package parlor.games.spades.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Appraisal;
import parlor.games.spades.Spades;
import parlor.games.spades.SpadesFixture;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.tricks.notation.GameNotation;
import parlor.protocol.advice.Reason;

import java.util.List;
import java.util.SplittableRandom;

/** What a partner expects of the expert, on whole hands. */
class SpadesExpertTest {
    private static final GameNotation<?> NOTATION = (GameNotation<?>) new Spades().notation();
    private static final String NIL_HAND = "3♠ 2♠ 9♥ 5♥ 3♥ 2♥ J♣ 6♣ 4♣ 3♣ 7♦ 4♦ 2♦";
    private static final String FOUR_TRICKS = "A♠ K♠ 4♠ A♥ 7♥ 3♥ A♣ 8♣ 5♣ 2♣ 9♦ 6♦ 2♦";

    @Test
    void countsItsTricksAndKnowsANil() {
        assertThat(best(spades().north(FOUR_TRICKS), NORTH)).isEqualTo("bid 4");
        assertThat(best(spades().north(NIL_HAND), NORTH)).isEqualTo("bid 0");
        assertThat(best(spades().north(NIL_HAND.replace("3♠", "A♠")), NORTH)).isNotEqualTo("bid 0");
    }

    @Test
    void keepsItsHeadBesideAWildBid() {
        assertThat(best(spades().south(FOUR_TRICKS).bids(3, 13), SOUTH))
                .isIn("bid 3", "bid 4", "bid 5");
    }

    @Test
    void bidsBlindNilOnlyWhenTheGameIsNearlyLost() {
        Advice level = advice(spades("blindNil=always"), NORTH);
        Advice desperate = advice(spades("blindNil=always").scores(330, 490), NORTH);

        assertThat(NOTATION.write(level.best().move())).isEqualTo("look");
        assertThat(level.best().value() - level.choices().get(1).value()).isGreaterThan(40);
        assertThat(NOTATION.write(desperate.best().move())).isEqualTo("blind nil");
    }

    @Test
    void takesNoNilThatItDoesNotNeedToWin() {
        SpadesFixture table = spades().west("Q♠ 5♠ 2♠ 9♥ 5♥ 3♥ 2♥ J♣ 6♣ 4♣ 7♦ 4♦ 2♦");
        assertThat(best(table.scores(300, 470).bids(3, 4, 3), WEST)).isEqualTo("bid 1");
    }

    @Test
    void ruffsToRescueItsPartnersNil() {
        SpadesFixture table = spades().north("9♥ 10♥ 2♣ 3♣ 4♣ 6♣ 7♣ 2♦ 3♦ 4♦ 5♦ 2♠ 3♠")
                .east("3♥ 4♥ 5♥ 6♥ 7♥ A♣ K♣ 5♣ 6♦ 7♦ A♠ 5♠ 6♠")
                .south("4♠ 9♠ Q♠ K♠ 8♣ 9♣ J♣ Q♣ 8♦ 9♦ J♦ K♦ A♦")
                .bids(0, 3, 5, 3)
                .trick("9♥ 3♥");
        Advice.Choice best = advice(table, SOUTH).best();

        assertThat(NOTATION.write(best.move())).endsWith("S");
        assertThat(chance(best, "your partner's nil holds")).isGreaterThan(0.6);
    }

    @Test
    void stillTakesItsOwnTricksOnceItsPartnersNilIsSafe() {
        SpadesFixture table = spades().north("2♥ 6♥ 2♣ 3♣ 4♣ 6♣ 7♣ 2♦ 3♦ 4♦ 5♦ 2♠ 3♠")
                .east("J♥ 4♥ 5♥ 7♥ 8♥ A♣ K♣ 5♣ 6♦ 7♦ A♠ 5♠ 6♠")
                .south("A♥ Q♥ 10♥ 4♠ 9♠ Q♠ K♠ 8♣ 9♣ J♣ 8♦ 9♦ A♦")
                .bids(0, 3, 5, 3)
                .trick("2♥ J♥");
        assertThat(best(table, SOUTH)).isIn("QH", "AH");
    }

    @Test
    void leavesAnOpponentsNilHoldingTheTrick() {
        SpadesFixture table = spades().north("4♥ 10♥ 2♣ 3♣ 4♣ 6♣ 7♣ 2♦ 3♦ A♦ 5♦ 2♠ 3♠")
                .east("3♥ 5♥ 6♥ 7♥ 8♥ A♣ K♣ 5♣ 6♦ 7♦ 7♠ 5♠ 6♠")
                .south("9♥ 4♠ 8♠ 9♠ 8♣ 9♣ J♣ Q♣ 8♦ 9♦ J♦ 4♦ 10♦")
                .bids(2, 2, 0, 5)
                .trick("4♥ 3♥ 9♥");
        Advice advice = advice(table, WEST);

        assertThat(NOTATION.write(advice.best().move())).isEqualTo("2H");
        assertThat(chance(advice.best(), "their nil holds")).isZero();
        assertThat(chance(advice.best(), "your side makes its bid")).isGreaterThan(0.7);
    }

    @Test
    void neitherRuffsItsPartnersWinnerNorThrowsAnAce() {
        SpadesFixture table = spades().north("A♥ 10♥ 9♥ 2♣ 3♣ 6♣ 7♣ 2♦ K♦ 4♦ 5♦ A♠ 3♠")
                .east("3♥ 4♥ 5♥ 6♥ 7♥ Q♣ K♣ 5♣ 6♦ 7♦ K♠ 5♠ 6♠")
                .south("4♠ 9♠ Q♠ 4♣ 8♣ 9♣ J♣ A♣ 3♦ 8♦ 9♦ J♦ A♦")
                .bids(3, 2, 4, 3)
                .trick("A♥ 3♥");
        assertThat(best(table, SOUTH)).matches("[^A][CD]");
    }

    @Test
    void dodgesBagsUnlessBagsAreOff() {
        assertThat(best(withBothBidsMade(spades().bags(6)), SOUTH)).isEqualTo("2D");
        assertThat(best(withBothBidsMade(spades("bags=off")), SOUTH)).isEqualTo("AD");
    }

    @Test
    void equalCardsGetEqualFiguresAndTheAceIsLedFromAceKing() {
        Advice advice = advice(
                spades().north("A♥ K♥ 4♥ 3♥ 2♥ A♠ 9♠ 8♠ 7♠ 6♠ 5♠ 4♠ 3♠").bids(8, 2, 1, 2), NORTH);
        List<String> order = advice.choices().stream()
                .map(choice -> NOTATION.write(choice.move()))
                .toList();

        assertThat(order).containsSequence("AH", "KH").containsSequence("2H", "3H", "4H");
        assertThat(advice.choices().stream()
                        .map(choice -> List.of(choice.points(), choice.value(), choice.chances()))
                        .distinct())
                .hasSize(2);
    }

    @Test
    void aNilBidderIsToldOfTheNilAndNeverOfAContract() {
        Appraisal rash = appraisal(spades().north(FOUR_TRICKS), NORTH);
        assertThat(rash.reasonAgainst(new Bid(0)))
                .contains(new Reason("you pay for a failed nil", 0, new Bid(0), 100));

        Appraisal timid = appraisal(spades().north(NIL_HAND), NORTH);
        assertThat(timid.reasonAgainst(new Bid(4)).orElseThrow())
                .returns("you earn the nil bonus", Reason::outcome)
                .returns(0, Reason::otherPercent);

        assertThat(advice(spades().north(NIL_HAND).bids(0, 3, 5, 3), NORTH).choices())
                .flatMap(Advice.Choice::chances)
                .map(chance -> chance.outcome().english())
                .contains("your nil holds")
                .noneMatch(outcome -> outcome.contains("bid"));
    }

    @Test
    void anUnderbidAndANeedlessBagHaveTheirReasons() {
        assertThat(appraisal(spades().north(FOUR_TRICKS), NORTH).reasonAgainst(new Bid(1)))
                .hasValueSatisfying(
                        reason -> assertThat(reason.outcome()).endsWith("over its bid"));
        assertThat(appraisal(withBothBidsMade(spades().bags(6)), SOUTH).reasonForBest())
                .hasValueSatisfying(reason -> assertThat(reason.outcome()).contains("bag"));
    }

    private static Appraisal appraisal(SpadesFixture table, int seat) {
        return new Appraisal(advice(table, seat), 2);
    }

    /** South is last to a diamond, and can take it or leave it. */
    private static SpadesFixture withBothBidsMade(SpadesFixture table) {
        return table.north("A♥ K♥ 2♥ 3♥ 3♦ 4♦ 2♣ 3♣ 4♣ 2♠ 3♠ 4♠ 5♠")
                .east("4♥ 5♥ 10♥ 8♦ 5♦ 9♦ 5♣ 6♣ 7♣ 6♠ 7♠ 8♠ 9♠")
                .south("6♥ 7♥ 8♥ A♦ 2♦ 8♣ 9♣ 10♣ J♣ 10♠ J♠ Q♠ 9♥")
                .bids(1, 1, 1, 1)
                .trick("A♥ 4♥ 6♥ J♥")
                .trick("K♥ 5♥ 7♥ Q♥")
                .trick("2♥ 10♥ 8♥ 6♦")
                .trick("5♣ 8♣ A♣ 2♣")
                .trick("K♦ 3♦ 5♦");
    }

    private static double chance(Advice.Choice choice, String outcome) {
        return choice.chances().stream()
                .filter(chance -> chance.outcome().english().equals(outcome))
                .findFirst()
                .orElseThrow()
                .probability();
    }

    private static String best(SpadesFixture table, int seat) {
        return NOTATION.write(advice(table, seat).best().move());
    }

    private static Advice advice(SpadesFixture table, int seat) {
        return new SpadesExpert()
                .advise(
                        table.waitsFor(seat).knowledge(seat),
                        Advisor.USUAL_EFFORT,
                        new SplittableRandom(1));
    }
}
