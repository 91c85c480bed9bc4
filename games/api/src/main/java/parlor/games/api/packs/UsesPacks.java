package parlor.games.api.packs;

import parlor.games.api.Options;
import parlor.games.api.Sentence;

import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What a game with a {@link parlor.games.api.OptionInfos#pack} option may add. The server has
 * already seen that the chosen pack is there.
 */
public interface UsesPacks {
    /**
     * The pictures that come with a game.
     *
     * @param captions the text of a {@code captions.csv}, as a host's pack has
     * @param drawings gives the SVG for each name in its {@code image} column. The drawing's title
     *     describes it
     */
    record ShippedPictures(String captions, UnaryOperator<String> drawings) {}

    /** Why no match can be played with this pack under these options. */
    default Optional<Sentence> objection(Options options, Pack pack) {
        return Optional.empty();
    }

    /** The server's built-in pictures, if this game brings them. */
    default Optional<ShippedPictures> shippedPictures() {
        return Optional.empty();
    }

    /**
     * The server's built-in questions, as CSV that a host could import, if this game brings them.
     */
    default Optional<String> shippedQuestions() {
        return Optional.empty();
    }
}
