package parlor.games.hearts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.bots.SeenMove;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.WrittenHands;
import parlor.games.tricks.notation.WrittenHand;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

class HeartsNotationTest {

    private static Notation.Position seenBySouth(String passing, String moves)
            throws NotationException {
        var hand = new WrittenHand(
                "hearts",
                Map.of(),
                null,
                passing,
                Arrays.asList(
                        null,
                        null,
                        CardTable.cards("4C 5C 9C KC 4D 8D JD 3H 7H QH 3S 6S QS"),
                        null),
                null,
                null,
                null,
                moves.isEmpty() ? List.of() : List.of(moves.split(",")));
        return new Hearts().notation().replay(WrittenHands.asJson(hand));
    }

    @Test
    void theSeatThatLedIsWorkedOutFromTheHandThatIsShown() throws NotationException {
        assertThat(seenBySouth("none", "2C").knowledge().seen())
                .extracting(SeenMove::seat)
                .containsExactly(1);
        assertThat(seenBySouth("none", "2C,3C,6C").knowledge().seen())
                .extracting(SeenMove::seat)
                .containsExactly(3, 0, 1);
    }

    @Test
    void aSeatIsAskedForItsPassWithoutThoseBeforeItWritten() throws NotationException {
        var knowledge = seenBySouth("left", "").knowledge();

        assertThat(knowledge.seat()).isEqualTo(2);
        assertThat(knowledge.legal()).hasSize(286);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "none | 2C,3C,3C | At move 3 (3C): That card has been played already.",
                "none | 2C,BJ | At move 2 (BJ): That card is not in the deck.",
                "none | 2C,xx | At move 2 (xx): That is not a card",
                "none | 3C | The first lead is the two of clubs.",
                "left | 2C | At move 1 (2C): First choose three cards to pass.",
                "left | pass AC AD | Pass exactly three different cards.",
                "left | pass ? ? | No move with unseen cards like that",
                "left | pass ? ? ? | leaves a seat whose hand is shown to move",
                "up | 2C | must be left or right or across or none, not up."
            })
    void aFaultInAHandWithHiddenCardsIsNamed(String passing, String moves, String message) {
        assertThatThrownBy(() -> seenBySouth(passing, moves).knowledge())
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(message);
    }
}
