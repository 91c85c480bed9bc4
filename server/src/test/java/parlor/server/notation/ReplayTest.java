package parlor.server.notation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.protocol.cards.Card;
import parlor.protocol.cards.CardSeatView;
import parlor.server.Registry;
import parlor.server.games.cards.CardSet;
import parlor.server.games.cards.Seats;
import parlor.server.games.cards.Suits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Written hands under house rules, and hands that stop part-way. */
class ReplayTest {
    /** Each seat holds one whole suit, and seat 3's spades take every trick. */
    private static final List<List<Card>> ONE_SUIT_EACH = Suits.ALL.stream()
            .map(suit -> CardSet.ALL.stream()
                    .filter(card -> card.suit() == suit)
                    .limit(13)
                    .toList())
            .toList();

    @Test
    void scoresAndBagsCarryIntoAWrittenHand() throws NotationException {
        var moves = new ArrayList<>(List.of("blind nil", "look", "bid 2", "nil", "bid 9"));
        for (int trick = 0; trick < 13; trick++) {
            for (int seat : trick == 0 ? Seats.ALL : List.of(3, 0, 1, 2)) {
                moves.add(ONE_SUIT_EACH.get(seat).get(trick).code());
            }
        }
        Verdict verdict = behindBy100(moves).verdict();
        assertThat(verdict.legal().get(0)).containsExactly("blind nil", "look");
        assertThat(verdict.legal().get(2))
                .startsWith("bid 0", "bid 1", "bid 10")
                .hasSize(14);
        assertThat(verdict.tricks()).containsExactly(0, 0, 0, 13);
        assertThat(verdict.points()).containsExactly(200 + 100, 110 + 2 - 100);
    }

    @Test
    void anUnfinishedHandGivesWhatTheSeatToMoveKnows() throws NotationException {
        Replay<?> replay = behindBy100(List.of("look", "look", "bid 1"));
        assertThat(replay.isFinished()).isFalse();
        var you = (CardSeatView) replay.knowledge().you();
        assertThat(you.seat()).isEqualTo(1);
        assertThat(you.hand()).containsExactlyInAnyOrderElementsOf(ONE_SUIT_EACH.get(1));
    }

    private static Replay<?> behindBy100(List<String> moves) throws NotationException {
        var hand = new WrittenHand(
                "spades",
                Map.of("blindNil", "behind"),
                3,
                ONE_SUIT_EACH,
                null,
                List.of(50, 150),
                List.of(0, 8),
                moves);
        return Replay.of(hand, Registry.notations());
    }
}
