package parlor.games.meme.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** The moves of the Meme Game. */
public sealed interface MemeMove extends Move {
    /**
     * Chooses this round's caption, which stays hidden until the round ends.
     *
     * @param caption its position in {@link MemeTable#captions}, from 0
     */
    @JsonTypeName("chooseCaption")
    record ChooseCaption(int caption) implements MemeMove {}

    /** Goes on from a round's result. Only someone playing alone is asked to. */
    @JsonTypeName("nextMeme")
    record NextMeme() implements MemeMove {}
}
