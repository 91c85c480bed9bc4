package parlor.games.spades;

import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.tricks.CardLoadStrategy;
import parlor.protocol.Move;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Bids three, since random bids would sink both sides for ever. */
final class SpadesLoadStrategy extends CardLoadStrategy {
    private static final List<Move> PREFERRED = List.of(new Bid(3), new BlindNil(false));

    @Override
    public Map<String, Object> options() {
        return Map.of("floor", true);
    }

    @Override
    public Move choose(View view, RandomGenerator random) {
        return view.legal().stream()
                .filter(PREFERRED::contains)
                .findFirst()
                .orElseGet(() -> super.choose(view, random));
    }
}
