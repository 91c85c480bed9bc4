package parlor.games.meme.wire;

import org.jspecify.annotations.Nullable;

/**
 * How one player did in a round.
 *
 * @param caption a position in {@link MemeRound#captions}; absent if they chose none
 */
public record MemeChoice(int seat, @Nullable Integer caption, int points) {}
