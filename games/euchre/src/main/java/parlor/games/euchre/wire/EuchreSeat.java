package parlor.games.euchre.wire;

/**
 * What everyone knows about a seat in a hand of Euchre.
 *
 * @param passed whether it has passed in this round of bidding
 * @param alone whether it plays without its partner, as maker or defender
 * @param cards how many it still holds
 */
public record EuchreSeat(
        boolean passed, boolean alone, boolean sittingOut, int tricks, int cards) {}
