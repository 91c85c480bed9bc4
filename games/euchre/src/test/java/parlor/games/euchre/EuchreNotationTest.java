package parlor.games.euchre;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.notation.NotationException;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.tricks.WrittenHands;
import parlor.games.tricks.notation.WrittenHand;
import parlor.protocol.Move;

import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Whatever is played can be written down. */
class EuchreNotationTest {
    @Test
    void randomEuchreRoundTripsUnderEveryHouseRule() throws NotationException {
        List<WrittenHand> hands = WrittenHands.roundTrip(new Euchre(), EuchreNotationTest::likely);
        assertThat(hands)
                .flatMap(WrittenHand::moves)
                .contains(
                        "order",
                        "order alone",
                        "call H",
                        "discard 7C",
                        "defend",
                        "defend alone",
                        "farmer");
        assertThat(hands).map(WrittenHand::moves).contains(Collections.nCopies(8, "pass"));
    }

    /** Leans toward passes, or no hand would be thrown in. */
    private static List<Move> likely(List<Move> legal, RandomGenerator random) {
        if (legal.contains(new FarmersHand())) {
            return List.of(new FarmersHand());
        }
        return legal.contains(new Pass()) && random.nextInt(4) > 0 ? List.of(new Pass()) : legal;
    }
}
