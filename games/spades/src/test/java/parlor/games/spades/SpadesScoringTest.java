package parlor.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.spades.wire.SpadesHand;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.spades.wire.SpadesSeat;
import parlor.games.spades.wire.SpadesTable;

/** What a hand of Spades scores, and when the game ends. */
class SpadesScoringTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # case                         | house rule         | bags | bids  | took   | points | bags
            made exactly                   | bags=on            | 0    | 3 | 2 | 1 | 4  | 50     | 0
            overtricks are bags            | bags=on            | 2    | 3 | 2 | 4 | 3  | 52     | 4
            the tenth bag costs 100        | bags=on            | 9    | 3 | 2 | 4 | 3  | -48    | 1
            twenty bags cost 200           | bags=on            | 9    | 1 | 1 | 7 | 6  | -169   | 0
            a set keeps the bags           | bags=on            | 3    | 4 | 3 | 3 | 2  | -70    | 3
            bags off cost nothing          | bags=off           | 0    | 1 | 1 | 7 | 6  | 31     | 0
            nil made                       | bags=on            | 0    | 0 | 4 | 0 | 4  | 140    | 0
            nil made and the partner set   | bags=on            | 0    | 0 | 4 | 0 | 3  | 60     | 0
            a failed nil does not help     | failedNilHelps=no  | 0    | 0 | 4 | 2 | 3  | -138   | 2
            a failed nil helps             | failedNilHelps=yes | 0    | 0 | 4 | 2 | 3  | -59    | 1
            helping is not always enough   | failedNilHelps=yes | 0    | 0 | 4 | 1 | 2  | -140   | 0
            each nil of two stands alone   | bags=on            | 0    | 0 | 0 | 0 | 2  | 2      | 2
            """)
    void scoresAHand(
            String name,
            String houseRule,
            int bagsBefore,
            int northBid,
            int southBid,
            int northTook,
            int southTook,
            int points,
            int bagsAfter) {
        SpadesScore line = spades(houseRule)
                .bags(bagsBefore)
                .bids(northBid, 3, southBid, 3)
                .afterTaking(northTook, southTook);
        assertThat(line.points()).as(name).isEqualTo(points);
        assertThat(line.bags()).as(name).isEqualTo(bagsAfter);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"failedNilHelps=no, true, -10", "failedNilHelps=yes, , 10"})
    void theTableSaysWhoseTricksCountJustAsTheHandIsScored(
            String houseRule, Boolean bagsOnly, int contractPoints) {
        var game = spades(houseRule).north("A♠ K♠").bids(0, 1, 1, 1);
        assertThat(game.table().seats())
                .map(SpadesSeat::bagsOnly)
                .containsExactly(bagsOnly, null, null, null);

        SpadesHand hand = game.playedOut().table().result();
        assertThat(hand.seats().get(NORTH)).isEqualTo(new SpadesSeat(0, false, 2, 0, bagsOnly));
        assertThat(hand.teams().get(0).contractPoints()).isEqualTo(contractPoints);
    }

    @Test
    void aBlindNilWinsOrLoses200() {
        var game = spades("blindNil=always").then("blind nil, look, look, look").bids(3, 4, 3);
        assertThat(game.afterTaking(0, 4).points()).isEqualTo(240);
        assertThat(game.afterTaking(1, 4).points()).isEqualTo(-159);
    }

    @Test
    void scoresAndBagsCarryOverAndTheDealMovesLeft() {
        SpadesTable next = northSouthGain21AndEastWestLose20(
                        spades().scores(100, 50).bags(4))
                .table();
        assertThat(next.scores()).containsExactly(121, 30);
        assertThat(next.bags()).containsExactly(5, 0);
        assertThat(next.dealer()).isEqualTo(NORTH);
        assertThat(next.turn()).isEqualTo(EAST);
        assertThat(next.spadesBroken()).isFalse();
        assertThat(next.seats()).containsOnly(new SpadesSeat(null, false, 0, 13, null));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # case                          | house rule | before      | winning team
            one short of the target         | target=500 | 478  | 0    |
            exactly the target              | target=500 | 479  | 0    | 0
            a lower target                  | target=100 | 79   | 0    | 0
            both past it: the higher wins   | target=500 | 480  | 530  | 1
            a tie plays on                  | target=500 | 489  | 530  |
            no floor by default             | floor=off  | 0    | -400 |
            just above the floor            | floor=on   | 0    | -179 |
            on the floor                    | floor=on   | 0    | -180 | 0
            both under it: the lower loses  | floor=on   | -250 | -190 | 1
            a tie under the floor plays on  | floor=on   | -231 | -190 |
            """)
    void endsTheGame(String name, String houseRule, int northSouth, int eastWest, Integer winner) {
        var game =
                northSouthGain21AndEastWestLose20(spades(houseRule).scores(northSouth, eastWest));
        assertThat(game.table().winner()).as(name).isEqualTo(winner);
        assertThat(game.result().isPresent()).isEqualTo(winner != null);
    }

    private static SpadesFixture northSouthGain21AndEastWestLose20(SpadesFixture game) {
        return game.north("A♠ K♠ Q♠").bids(1, 1, 1, 1).playedOut();
    }
}
