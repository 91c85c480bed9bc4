package parlor.games.hearts;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.hearts.HeartsFixture.hearts;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;
import static parlor.games.tricks.CardTable.cards;

import org.junit.jupiter.api.Test;

import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.hearts.wire.HeartsHand;
import parlor.games.hearts.wire.HeartsSeat;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.RandomHands;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

class HeartsPassingTest {

    private static HeartsFixture dealt(Passing way) {
        return hearts().passing(way)
                .north("2C 3C 4C 5C")
                .east("2D 3D 4D 5D")
                .south("2H 3H 4H 5H")
                .west("2S 3S 4S 5S");
    }

    @Test
    void allPassAtOnceAndNobodySeesWhatTheyGetUntilAllHave() {
        HeartsFixture table = dealt(Passing.LEFT).waitsFor(NORTH, EAST, SOUTH, WEST);
        Question first = table.question();
        table.plays(SOUTH, "pass 5H 2H 3H")
                .plays(NORTH, "pass 2C 3C 4C")
                .plays(EAST, "pass 2D 3D 4D")
                .waitsFor(WEST)
                .refuses(EAST, "5D", "not_your_turn");

        assertThat(table.question())
                .as("the clock runs on")
                .returns(first.number(), Question::number)
                .returns(first.reveal(), Question::reveal);
        assertThat(table.table().turn()).isNull();
        assertThat(table.view(EAST))
                .isEqualTo(new CardSeatView(cards("5D"), null, cards("2D 3D 4D"), null));

        table.plays(WEST, "pass 2S 3S 4S").offers(EAST, "2C");
        assertThat(table.view(EAST).received()).isEqualTo(cards("2C 3C 4C"));
        assertThat(table.view(NORTH).hand())
                .containsExactlyInAnyOrderElementsOf(cards("5C 2S 3S 4S"));
    }

    @Test
    void aPassIsThreeDifferentCardsThatAreHeld() {
        dealt(Passing.RIGHT)
                .refuses(NORTH, "pass 2C 3C", "pass_three_cards")
                .refuses(NORTH, "pass 2C 3C 3C", "pass_three_cards")
                .refuses(NORTH, "pass 2C 3C 4C 4C", "pass_three_cards")
                .refuses(NORTH, "pass 2C 3C 4D", "card_not_held")
                .refuses(NORTH, "2C", "wrong_move")
                .plays(NORTH, "Pass 2♣, 3c,4 ♣");
    }

    @Test
    void eachTableSizeHasItsDeckItsFirstLeadAndItsRoundOfPasses() {
        assertTable(
                3,
                17,
                "2C",
                Passing.LEFT,
                Passing.RIGHT,
                Passing.NONE,
                Passing.LEFT,
                Passing.RIGHT);
        assertTable(
                4,
                13,
                "2C",
                Passing.LEFT,
                Passing.RIGHT,
                Passing.ACROSS,
                Passing.NONE,
                Passing.LEFT);
        assertTable(
                5,
                10,
                "3C",
                Passing.LEFT,
                Passing.RIGHT,
                Passing.NONE,
                Passing.LEFT,
                Passing.RIGHT);
        assertThat(firstHands(Map.of("passing", false)))
                .extracting(HeartsHand::passing)
                .containsOnly(Passing.NONE);
    }

    private static void assertTable(int players, int cardsEach, String lead, Passing... passes) {
        List<HeartsHand> hands = firstHands(Map.of("players", players));
        assertThat(hands).extracting(HeartsHand::passing).containsExactly(passes);
        for (HeartsHand hand : hands) {
            assertThat(hand.afterPassing())
                    .hasSize(players)
                    .allMatch(cards -> cards.size() == cardsEach
                            && (players == 4 || !cards.contains(Card.TWO_OF_DIAMONDS)));
            assertThat(hand.tricks().get(0).cards().get(0).card().code()).isEqualTo(lead);
            assertThat(hand.seats().stream().mapToInt(HeartsSeat::points).sum()).isEqualTo(26);
        }
    }

    private static List<HeartsHand> firstHands(Map<String, Object> rules) {
        var game = new Hearts();
        var options = new HashMap<>(rules);
        options.put("target", 200);
        return game
                .log(new RandomHands<>(game, Options.of(game.spec(), options), game.bot(), 5, 1)
                        .match)
                .stream()
                .map(HeartsHand.class::cast)
                .toList();
    }
}
