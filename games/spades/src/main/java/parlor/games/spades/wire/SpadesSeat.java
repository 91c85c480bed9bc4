package parlor.games.spades.wire;

import org.jspecify.annotations.Nullable;

/**
 * What everyone knows about a seat in a hand of Spades.
 *
 * @param bid absent until made; 0 is nil
 * @param blind whether the bid is a blind nil
 * @param cards how many it still holds
 * @param bagsOnly true if its tricks are bags that do not count toward its team's contract, and
 *     otherwise absent
 */
public record SpadesSeat(
        @Nullable Integer bid,
        boolean blind,
        int tricks,
        int cards,
        @Nullable Boolean bagsOnly) {}
