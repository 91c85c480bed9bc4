package parlor.games.hearts;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.hearts.HeartsFixture.hearts;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.hearts.wire.HeartsHand;

import java.util.List;

class HeartsPlayTest {

    private static HeartsFixture shortOfClubs(String... houseRules) {
        return hearts(houseRules)
                .north("2C AC 2H")
                .east("QS 3H 4D")
                .south("3C 5D 6D")
                .west("4H 5H 6H");
    }

    /** North can take every trick, and South has the jack of diamonds. */
    private static HeartsFixture moonShot(String... houseRules) {
        return hearts(houseRules)
                .north("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC")
                .south("2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD");
    }

    @Test
    void theFirstTrickTakesNoPointsUnlessASeatHasNothingElse() {
        shortOfClubs()
                .refuses(NORTH, "AC", "must_lead_lowest_club")
                .trick("2C")
                .refuses(EAST, "QS", "no_points_on_first_trick")
                .offers(EAST, "4D")
                .trick("4D 3C")
                .offers(WEST, "4H", "5H", "6H");
        shortOfClubs("pointsOnFirstTrick=on").trick("2C").offers(EAST, "QS", "3H", "4D");
    }

    @Test
    void theQueenBreaksHeartsOnlyUnderThatRule() {
        for (boolean breaks : List.of(false, true)) {
            HeartsFixture table = hearts("queenBreaksHearts=" + breaks)
                    .north("2C AC 2H 2D")
                    .east("QS 3H 4D 5D")
                    .south("3C 4C 6D 7D")
                    .west("8D 9D TD JD");
            table.tricks("2C 4D 3C 8D", "4C 9D AC QS");
            assertThat(table.table().heartsBroken()).isEqualTo(breaks);
            assertThat(table.knowledge(NORTH).legal()).hasSize(breaks ? 2 : 1);
        }
    }

    @Test
    void aMoonAddsOrSubtractsAndTheJackCountsOnTop() {
        assertThat(moonShot().playedOut().table().result())
                .returns(NORTH, HeartsHand::shooter)
                .returns(List.of(0, 26, 26, 26), HeartsHand::points);
        assertThat(moonShot("moon=subtract").playedOut().table().scores())
                .containsExactly(-26, 0, 0, 0);
        assertThat(moonShot("moon=subtract", "jackOfDiamonds=on")
                        .playedOut()
                        .table()
                        .scores())
                .containsExactly(-36, 0, 0, 0);
    }

    @Test
    void theGameEndsAtTheTargetWithPlacesFromTheLowestUp() {
        HeartsFixture table = moonShot().scores(60, 74, 10, 34).playedOut();

        assertThat(table.table().winner()).isEqualTo(SOUTH);
        assertThat(table.ending()).isEqualTo("Scores of 36, 60, 60 and 100 after 1 hand");
        assertThat(table.places()).containsExactly(2, 4, 1, 2);
        assertThat(moonShot().scores(60, 73, 10, 34).playedOut().result()).isEmpty();
    }

    @Test
    void aTieForLowestPlaysOn() {
        assertThat(moonShot().scores(36, 90, 10, 34).playedOut().result()).isEmpty();
    }
}
