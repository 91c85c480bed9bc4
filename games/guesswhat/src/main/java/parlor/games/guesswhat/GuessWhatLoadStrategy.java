package parlor.games.guesswhat;

import parlor.games.api.load.LoadStrategy;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.protocol.Move;

import java.util.Map;
import java.util.random.RandomGenerator;

/** Always sets the same riddle, and gets one guess in four right. */
final class GuessWhatLoadStrategy implements LoadStrategy {
    private static final String ANSWER = "Paris";

    @Override
    public Map<String, Object> options() {
        return Map.of("rounds", 8);
    }

    @Override
    public Move choose(View view, RandomGenerator random) {
        return switch (view.phase()) {
            case "asking" -> new Ask("What is the capital of France?", ANSWER);
            case "ready" -> new Begin();
            default -> new Guess(random.nextInt(4) == 0 ? ANSWER : "Town " + view.step());
        };
    }
}
