package parlor.games.hearts.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.hearts.HeartsFixture.hearts;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.hearts.Hearts;
import parlor.games.hearts.HeartsDeal;
import parlor.games.hearts.HeartsFixture;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.policy.ExpertContract;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a table expects of the expert. The basic bot must get the plain cases right too. */
class HeartsExpertTest extends ExpertContract<HeartsDeal, HeartsPosition, Ending> {

    @Override
    protected Hearts game() {
        return new Hearts();
    }

    @Override
    protected HeartsExpert expert() {
        return new HeartsExpert();
    }

    @Override
    protected double gain(int side, List<Integer> points) {
        return points.stream().mapToInt(each -> each).average().orElseThrow() - points.get(side);
    }

    @Test
    void passesAQueenThatHasFewGuards() {
        HeartsFixture table =
                hearts().passing(Passing.LEFT).north("QS 4S 9H 6H 3H KC 8C 5C 3C JD 8D 6D 2D");

        assertThat(choices(table, NORTH)).allMatch(move -> move.contains("QS"));
    }

    @Test
    void shedsHerOnTheFirstTrickThatItCannotFollow() {
        HeartsFixture table = hearts().north("2C AC 4C 2S 3S 5S 2H 3H 4H 2D 3D 4D 5D")
                .east("3C QS 4S 9H 8H 6H 5H 6D 7D 8D 9D JD TD")
                .south("5C 6C 7C KC 6S 7S 8S 7H TH JH QD KD 9S")
                .tricks("2C 3C KC 8C", "5C 9C 4C");

        assertThat(choices(table, EAST)).containsOnly("QS");
    }

    @Test
    void takesAHeartToStopTheMoonAndDoesNotLeaveThatToAnother() {
        HeartsFixture table = hearts().north("2C AC KC QC JC AS KS AD KD QD AH KH 9H")
                .east("3C 4C 2S 3S 4S 2D 3D 4D QH 2H 3H 4H 5H")
                .south("5C 6C 7C JH 7S 8S 9S 9D TD JD TS JS 5D")
                .tricks(
                        "2C 3C 5C 8C",
                        "9C AC 4C 6C",
                        "KC 2H 7C TC",
                        "QC 3H JH QS",
                        "JC 4H 7S 6H",
                        "AS 2S 8S 5S",
                        "KS 3S 9S 6S",
                        "AD 2D 9D 6D",
                        "KD 3D TD 7D",
                        "QD 4D JD 8D",
                        "9H 5H TS");

        assertThat(choices(table, WEST)).containsOnly("TH");
    }

    @Test
    void shootsTheMoonWhenItIsOn() {
        for (int seed = 0; seed < 3; seed++) {
            HeartsFixture table = hearts().north("AS KS QS AH KH QH JH TH 5H AC KC AD KD");
            Bot shooter = expert().at(0.2);
            var random = new SplittableRandom(seed);
            while (table.log().isEmpty()) {
                int seat = table.table().turn();
                table.plays(
                        seat,
                        game().notation()
                                .write((seat == NORTH ? shooter : game().bot())
                                        .choose(table.knowledge(seat), random)));
            }
            assertThat(table.table().result().shooter()).isEqualTo(NORTH);
        }
    }

    @Test
    void knowsWhereItsPassWent() {
        Knowledge north = hearts().passing(Passing.LEFT)
                .north("2C 5C 9C KC 4D 8D JD 3H 7H QH 3S 6S 9S")
                .east("3C 4C 6C 7C 8C 2D 3D 5D 2H 4H 5H 2S 4S")
                .south("TC JC QC 6D 7D 9D TD 6H 8H 9H 5S 7S 8S")
                .then("pass KC JD QH,pass 3C 4C 6C,pass TC JC QC,pass AC AD AH")
                .knowledge(NORTH);

        assertThat(share(
                        north,
                        now -> Bits.contains(now.hand(EAST), Bits.index(Card.QUEEN_OF_HEARTS))))
                .isEqualTo(1);
    }

    @Test
    void weighsAPassFromAcrossOnAHandWithoutTheCardsThatItGaveThatSeat() {
        Knowledge north = hearts().passing(Passing.ACROSS)
                .north("2C 5C 9C KC 4D 8D JD 3H 7H QH 3S 6S QS")
                .east("3C 4C 6C 7C 8C 2D 3D 5D 2H 4H 5H 2S 4S")
                .south("TC JC QC 6D 7D 9D TD 6H 8H 9H 5S 7S 8S")
                .then("pass KC QS QH,pass 3C 4C 6C,pass TC JC QC,pass AC AD AH")
                .knowledge(NORTH);
        var random = new SplittableRandom(1);

        assertThat(Stream.generate(() ->
                                expert().guesses(north).apply(random).position().hand(SOUTH))
                        .limit(20))
                .allMatch(dealt -> (dealt & Bits.of(CardTable.cards("KC QS QH"))) == 0);
    }

    /** The basic bot's move, and the expert's on several seeds. */
    private List<String> choices(HeartsFixture table, int seat) {
        return IntStream.range(0, 4)
                .mapToObj(seed -> (seed == 0 ? game().bot() : expert().at(0.2))
                        .choose(table.knowledge(seat), new SplittableRandom(seed)))
                .map(game().notation()::write)
                .toList();
    }
}
