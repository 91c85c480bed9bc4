package parlor.games.tricks;

import parlor.games.api.load.LoadStrategy;

/** Plays any legal card in a load test. */
public class CardLoadStrategy implements LoadStrategy {
    @Override
    public final boolean mayLapse(View before, View after) {
        return before.clock() != null;
    }
}
