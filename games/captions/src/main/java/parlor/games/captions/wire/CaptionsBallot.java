package parlor.games.captions.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * What a spectator may vote for.
 *
 * @param ballot positions in the table's captions
 * @param vote once it is cast
 */
public record CaptionsBallot(List<Integer> ballot, @Nullable Integer vote) {}
