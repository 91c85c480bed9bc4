package parlor.games.api.bots;

import parlor.games.api.Game;
import parlor.games.api.ListsLegalMoves;
import parlor.protocol.Move;

import java.util.Optional;
import java.util.random.RandomGenerator;

/** Chooses moves for one game. Called from several threads at once, never from an event loop. */
public interface Bot {
    /** Makes any legal move. */
    Bot RANDOM = (knowledge, random) ->
            knowledge.legal().get(random.nextInt(knowledge.legal().size()));

    /** A legal move for a seat that is being asked for one. */
    Move choose(Knowledge knowledge, RandomGenerator random);

    /** A game's own bot, or else the random one if it lists its legal moves. */
    static Optional<Bot> of(Game<?, ?, ?> game) {
        if (game instanceof HasBot<?, ?, ?> own) {
            return Optional.of(own.bot());
        }
        return game instanceof ListsLegalMoves ? Optional.of(RANDOM) : Optional.empty();
    }
}
