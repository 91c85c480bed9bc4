package parlor.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.cards;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.tricks.Seats;

/** The play of the cards in Spades. */
class SpadesPlayTest {
    @Test
    void playersFollowSuitInTurnWithCardsTheyHold() {
        spades().north("K♥ 2♣")
                .east("3♥ A♠")
                .bids(1, 1, 1, 1)
                .refuses(EAST, "3♥", "not_your_turn")
                .refuses(NORTH, "3♥", "card_not_held")
                .refuses(NORTH, "bid 2", "wrong_move")
                .plays(NORTH, "K♥")
                .refuses(EAST, "A♠", "must_follow_suit")
                .offers(EAST, "3♥");
    }

    @Test
    void theSmallestSpadeBeatsAnAceAndBreaksSpades() {
        spades().north("A♥ 4♣ 5♣")
                .east("2♠ 3♠ 6♣")
                .south("K♥ 7♣ 8♣")
                .west("A♦ 9♣ 10♣")
                .bids(1, 1, 1, 1)
                .trick("A♥ 2♠ K♥ A♦")
                .offers(EAST, "3♠", "6♣");
    }

    @Test
    void spadesCannotBeLedUntilBroken() {
        spades().north("A♠ 2♦")
                .bids(1, 1, 1, 1)
                .refuses(NORTH, "A♠", "spades_not_broken")
                .offers(NORTH, "2♦");
    }

    @Test
    void aHandOfNothingButSpadesMayLeadAnyAndThatBreaksThem() {
        spades().north("2♠ 3♠ 4♠")
                .east("A♠ K♠ 2♦")
                .south("5♠ 3♦ 4♦")
                .west("6♠ 5♦ 6♦")
                .bids(1, 1, 1, 1)
                .offers(NORTH, "2♠", "3♠", "4♠")
                .trick("2♠ A♠ 5♠ 6♠")
                .offers(EAST, "K♠", "2♦");
    }

    @Test
    void aMoveOfAnotherGameIsRefused() {
        assertThat(spades().refusal(NORTH, new BlindNil(true)).code()).isEqualTo("wrong_move");
    }

    @ParameterizedTest
    @CsvSource({"BJ, LJ", "LJ, 2♦", "2♦, 2♠", "2♠, A♠"})
    void withJokersTheTopTrumpsRunFromTheBigJokerToTheAce(String higher, String lower) {
        spades("jokers=on")
                .north(lower + " 3♠")
                .east(higher + " 3♣")
                .south("4♠ 4♣")
                .west("5♠ 5♣")
                .bids(1, 1, 1, 1)
                .trick(lower + " " + higher + " 4♠ 5♠")
                .waitsFor(EAST);
    }

    @Test
    void withJokersTheTwoOfDiamondsIsASpadeForEveryPurpose() {
        var game = spades("jokers=on")
                .north("A♦ 2♦ LJ")
                .east("3♦ BJ 3♣")
                .bids(1, 1, 1, 1)
                .refuses(NORTH, "2♦", "spades_not_broken")
                .refuses(NORTH, "LJ", "spades_not_broken");
        assertThat(game.view(NORTH).hand()).isEqualTo(cards("LJ 2♦ A♦"));

        var ruffed = spades("jokers=on")
                .north("A♦ 3♣")
                .east("2♦ 4♣")
                .bids(1, 1, 1, 1)
                .plays(NORTH, "A♦")
                .offers(EAST, "2♦", "4♣")
                .plays(EAST, "2♦");
        assertThat(ruffed.table().spadesBroken()).isTrue();
    }

    @Test
    void theJokersReplaceTwoDeuces() {
        var game = spades("jokers=on");
        assertThat(Seats.ALL.stream().flatMap(seat -> game.view(seat).hand().stream()))
                .hasSize(52)
                .containsAll(cards("BJ LJ 2♦ 2♠"))
                .doesNotContainAnyElementsOf(cards("2♣ 2♥"));
    }
}
