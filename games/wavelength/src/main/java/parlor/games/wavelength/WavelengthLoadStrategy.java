package parlor.games.wavelength;

import parlor.games.api.load.LoadStrategy;
import parlor.games.wavelength.wire.WavelengthMove.CloseEnough;
import parlor.games.wavelength.wire.WavelengthMove.Word;
import parlor.protocol.Move;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Writes one of a few words and votes by the toss of a coin, so a match takes about three rounds.
 */
final class WavelengthLoadStrategy implements LoadStrategy {
    private static final List<String> WORDS =
            List.of("beach", "dune", "wave", "shell", "tide", "gull", "salt", "pier");

    @Override
    public Move choose(View view, RandomGenerator random) {
        return view.phase().equals("voting")
                ? new CloseEnough(random.nextBoolean())
                : new Word(WORDS.get(random.nextInt(WORDS.size())));
    }
}
