package parlor.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Seats;
import parlor.games.tricks.Suits;
import parlor.games.tricks.WrittenHands;
import parlor.games.tricks.notation.Verdict;
import parlor.games.tricks.notation.WrittenHand;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Written hands under house rules, and hands that stop part-way. */
class SpadesNotationTest {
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
        var verdict = (Verdict) behindBy100(moves).verdict();
        assertThat(verdict.legal().get(0)).containsExactly("blind nil", "look");
        assertThat(verdict.legal().get(2))
                .startsWith("bid 0", "bid 1", "bid 10")
                .hasSize(14);
        assertThat(verdict.tricks()).containsExactly(0, 0, 0, 13);
        assertThat(verdict.points()).containsExactly(200 + 100, 110 + 2 - 100);
    }

    @Test
    void anUnfinishedHandGivesWhatTheSeatToMoveKnows() throws NotationException {
        Notation.Position replay = behindBy100(List.of("look", "look", "bid 1"));

        var you = (CardSeatView) replay.knowledge().you();
        assertThat(replay.knowledge().seat()).isEqualTo(1);
        assertThat(you.hand()).containsExactlyInAnyOrderElementsOf(ONE_SUIT_EACH.get(1));
    }

    private static Notation.Position behindBy100(List<String> moves) throws NotationException {
        var hand = new WrittenHand(
                "spades",
                Map.of("blindNil", "behind"),
                3,
                null,
                ONE_SUIT_EACH,
                null,
                List.of(50, 150),
                List.of(0, 8),
                moves);
        return new Spades().notation().replay(WrittenHands.asJson(hand));
    }

    @Test
    void randomSpadesRoundTripsUnderEveryHouseRule() throws NotationException {
        List<WrittenHand> hands = WrittenHands.roundTrip(
                new Spades(),
                (legal, random) -> legal.get(0) instanceof Bid ? legal.subList(0, 4) : legal);
        assertThat(hands).flatMap(WrittenHand::moves).contains("blind nil", "look", "bid 0", "BJ");
        assertThat(hands).anyMatch(hand -> hand.bags().get(0) > 0);
        assertThat(hands)
                .anyMatch(hand -> hand.options().get("blindNil").equals("behind")
                        && hand.moves().contains("look"));
    }
}
