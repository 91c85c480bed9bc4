package parlor.games.api.packs;

import org.jspecify.annotations.Nullable;

/** An event that shows something from a pack, which {@link Packs#draw} then leaves until last. */
public interface ShowsPackItem {
    /** A picture's hash or a question's key; null in an event that was stored without one. */
    @Nullable
    String item();
}
