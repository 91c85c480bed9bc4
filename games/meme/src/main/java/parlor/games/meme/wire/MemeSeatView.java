package parlor.games.meme.wire;

import org.jspecify.annotations.Nullable;

/**
 * What one Meme Game player alone may know.
 *
 * @param choice the position of this seat's caption in this round, once chosen
 */
public record MemeSeatView(@Nullable Integer choice) {}
