package parlor.games.api.packs;

import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.protocol.Move;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** A game that is played with packs of pictures and captions, which hosts can add to. */
public interface UsesPacks<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /**
     * The pack that comes with a game.
     *
     * @param captions the text of a {@code captions.csv}, as a host's pack has
     * @param drawings gives the SVG for each name in its {@code image} column. The drawing's title
     *     describes it
     */
    record Shipped(String captions, UnaryOperator<String> drawings) {}

    /**
     * The same game, playing with these packs. A match copies what it uses into an event, so that
     * it outlasts them.
     */
    Game<S, M, E> withPacks(Packs packs);

    /** The server's built-in pack, if this game brings it. */
    default Optional<Shipped> shippedPack() {
        return Optional.empty();
    }
}
