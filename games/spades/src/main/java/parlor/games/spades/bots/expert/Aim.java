package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

/** What a seat is chiefly playing for. The {@link Policy} has separate weights for each. */
enum Aim {
    KEEP_NIL,
    COVER_NIL,
    BREAK_NIL_ON_LEFT,
    BREAK_NIL_ON_RIGHT,
    /** After a failed nil whose tricks do not count, while the partner still needs some. */
    FEED_PARTNER,
    TAKE_TRICKS,
    /** The side's own bid is settled, so it either sets the other side or dodges bags. */
    SET_OR_DUCK;

    static Aim of(Position position, Auction auction, boolean mindsBags) {
        int seat = position.turn();
        int tally = position.tally();
        if (auction.hasLiveNil(seat, tally)) {
            return KEEP_NIL;
        }
        if (auction.hasLiveNil(Seats.partnerOf(seat), tally)) {
            return COVER_NIL;
        }
        if (auction.hasLiveNil(Seats.leftOf(seat), tally)) {
            return BREAK_NIL_ON_LEFT;
        }
        if (auction.hasLiveNil(Seats.rightOf(seat), tally)) {
            return BREAK_NIL_ON_RIGHT;
        }
        int needed = auction.shortfall(Seats.teamOf(seat), tally);
        if (needed > 0 && !auction.tricksCount(seat)) {
            return FEED_PARTNER;
        }
        return needed > 0 || !mindsBags ? TAKE_TRICKS : SET_OR_DUCK;
    }
}
