package parlor.games.captions.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * What one player alone may know.
 *
 * @param caption their own in this round, until the reveal
 * @param own its position in the table's captions, while voting
 * @param ballot the positions that they may vote for; empty unless voting
 * @param vote once it is cast
 * @param withheld whether the host kept their caption back
 */
public record CaptionsSeatView(
        @Nullable String caption,
        @Nullable Integer own,
        List<Integer> ballot,
        @Nullable Integer vote,
        boolean withheld) {}
