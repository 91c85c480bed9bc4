package parlor.games.spades.bots;

import parlor.games.tricks.CardSet;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.wire.Card;

import java.util.Optional;

/** How to protect a partner's nil, and how to break an opponent's. */
record NilTactics(CardSense sense, TrickTactics tactics) {
    /** A nil bidder can nearly always get under a card with no more than this many above it. */
    private static final int HIGH_ENOUGH = 2;

    /**
     * Plays high in front of the partner, overtakes behind them, and otherwise saves high cards.
     */
    Card cover(boolean needsTricks) {
        if (sense.isLeading()) {
            return coveringLead();
        }
        CardSet overtakers = sense.overtakers();
        if (overtakers.isEmpty()) {
            return sense.throwAway();
        }
        if (sense.partnerIsWinning()) {
            return needsTricks ? tactics.win(false) : sense.among(overtakers).lowest();
        }
        if (sense.playsAfterMe(sense.partner()) && !partnerCanDuck()) {
            return sense.canFollowSuit()
                    ? sense.cheapestOfTheBest(overtakers)
                    : sense.among(overtakers).lowest();
        }
        return needsTricks ? tactics.win(false) : sense.throwAway();
    }

    /** Keeps the trick low for the nil bidder to win; empty once they are safe on this trick. */
    Optional<Card> attack(int nilBidder) {
        if (sense.isLeading()) {
            CardSet mustFollow = sense.legal().where(card -> !isOutOf(nilBidder, card));
            return mustFollow.isEmpty()
                    ? Optional.empty()
                    : Optional.of(sense.among(mustFollow)
                            .withLeast(sense::unseenBelow)
                            .withMost(sense::unseenAbove)
                            .lowest());
        }
        boolean exposed = sense.winning().seat() == nilBidder
                || (sense.playsAfterMe(nilBidder) && !sense.isOutOf(nilBidder, sense.suitLed()));
        return exposed ? Optional.of(tactics.lose()) : Optional.empty();
    }

    /** A master, else a suit on which the partner can discard, else my highest card. */
    private Card coveringLead() {
        return sense.among(sense.legal())
                .prefer(card -> sense.isMaster(card) || isOutOf(sense.partner(), card))
                .prefer(sense::isMaster)
                .withLeast(card -> isOutOf(sense.partner(), card) ? 0 : sense.unseenAbove(card))
                .lowest();
    }

    private boolean isOutOf(int seat, Card lead) {
        return sense.isOutOf(seat, sense.ranking().suitOf(lead));
    }

    private boolean partnerCanDuck() {
        Card best = sense.winning().card();
        return sense.ranking().suitOf(best) != sense.suitLed()
                || sense.isOutOf(sense.partner(), sense.suitLed())
                || sense.unseenAbove(best) < HIGH_ENOUGH;
    }
}
