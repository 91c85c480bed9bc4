package parlor.games.captions.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a spectator may vote for.
 *
 * @param ballot positions in the table's captions
 * @param vote once it is cast
 */
public record CaptionsBallot(List<Integer> ballot, @Nullable Integer vote) {}
