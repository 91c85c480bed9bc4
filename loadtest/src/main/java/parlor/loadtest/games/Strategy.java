package parlor.loadtest.games;

import static java.util.Objects.requireNonNullElse;

import parlor.games.api.Game;
import parlor.games.api.GameSpec;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.TableSizes;
import parlor.games.api.load.HasLoadStrategy;
import parlor.games.api.load.LoadStrategy;
import parlor.protocol.Codec;
import parlor.protocol.Move;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;
import parlor.protocol.http.TableSize;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * How a load test plays one game. All players share one.
 *
 * @param game its id
 * @param sizes empty unless an option sets the number of seats
 * @param codec reads the game's moves
 */
public record Strategy(
        String game,
        int minPlayers,
        int maxPlayers,
        List<TableSize> sizes,
        boolean hasRatings,
        LoadStrategy play,
        Codec codec) {
    /** Empty for a game that neither has a strategy nor lists its legal moves. */
    static Optional<Strategy> of(Game<?, ?, ?> game) {
        GameSpec spec = game.spec();
        if (!(game instanceof HasLoadStrategy || game instanceof ListsLegalMoves)) {
            return Optional.empty();
        }
        return Optional.of(new Strategy(
                spec.id(),
                spec.minPlayers(),
                spec.maxPlayers(),
                TableSizes.of(game),
                spec.measure() == Measure.RATING,
                game instanceof HasLoadStrategy own ? own.loadStrategy() : new LoadStrategy() {},
                new Codec(spec.moveKinds())));
    }

    /** For a game that only the server has, whose players make any of the moves that it lists. */
    static Strategy of(GameInfo game) {
        return new Strategy(
                game.id(),
                game.minPlayers(),
                game.maxPlayers(),
                requireNonNullElse(game.sizes(), List.of()),
                false,
                new LoadStrategy() {},
                new Codec());
    }

    /** How many sit at a table: as the options say, or as near to the number wanted as allowed. */
    public int players(int partySize, Map<String, Object> options) {
        return sizes.stream()
                .filter(size -> options.entrySet().containsAll(size.options().entrySet()))
                .map(TableSize::seats)
                .findFirst()
                .orElse(Math.max(minPlayers, Math.min(maxPlayers, partySize)));
    }

    /** The options for the table that is nearest in size to a party. */
    public Map<String, Object> optionsFor(int partySize) {
        return sizes.stream()
                .min(Comparator.comparingInt(size -> Math.abs(size.seats() - partySize)))
                .map(TableSize::options)
                .orElse(Map.of());
    }

    /** Answers a view in which the seat is asked. */
    public Move choose(SeenView view, RandomGenerator random) {
        return play.choose(view.readWith(codec), random);
    }
}
