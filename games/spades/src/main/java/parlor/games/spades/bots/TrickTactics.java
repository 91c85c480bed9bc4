package parlor.games.spades.bots;

import parlor.games.tricks.CardSet;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.bots.Shortlist;
import parlor.games.tricks.wire.Card;

/** The card to play to win a trick of Spades, and the card to play to lose one. */
record TrickTactics(CardSense sense) {
    /**
     * Second hand low, third hand high, and win as cheaply as possible.
     *
     * @param partnerWillDo whether a trick is as useful in the partner's pile as in mine
     */
    Card win(boolean partnerWillDo) {
        if (sense.isLeading()) {
            return leadToWin();
        }
        CardSet overtakers = sense.overtakers();
        if (overtakers.isEmpty() || (partnerWillDo && sense.partnerShouldWin())) {
            return sense.throwAway();
        }
        CardSet sure = overtakers.where(sense::shouldHold);
        if (!sure.isEmpty()) {
            return sense.among(sure).lowest();
        }
        boolean partnerHasIt = partnerWillDo && sense.partnerIsWinning();
        if (!sense.canFollowSuit() || sense.opponentsCanRuff(sense.suitLed())) {
            return partnerHasIt ? sense.throwAway() : sense.among(overtakers).lowest();
        }
        Card high = sense.cheapestOfTheBest(overtakers);
        boolean noBetterThanPartner = partnerHasIt
                && sense.unseenAbove(high) == sense.unseenAbove(sense.winning().card());
        boolean secondHand = partnerWillDo && sense.playsAfterMe(sense.partner());
        return noBetterThanPartner || (secondHand && !headsSequence(high))
                ? sense.throwAway()
                : high;
    }

    /** Stays under the trick with the card that would be hardest to lose later. */
    Card lose() {
        Shortlist legal = sense.among(sense.legal());
        if (sense.isLeading()) {
            return legal.withLeast(this::chanceOfHoldingTheLead).lowest();
        }
        CardSet losers = sense.legal().without(sense.overtakers());
        if (!losers.isEmpty()) {
            return mostDangerous(losers);
        }
        boolean last = sense.opponentsToPlay().isEmpty();
        return last ? legal.highest() : legal.lowest();
    }

    /** A trick that our side is taking anyway is the place to be rid of a winner. */
    Card dodgeBags() {
        return sense.partnerShouldWin() ? mostDangerous(sense.legal()) : lose();
    }

    /** Cash a winner, give the partner a ruff, draw trumps, or build up a suit, in that order. */
    private Card leadToWin() {
        CardSet safe = sense.leadsSafeFromRuffs();
        CardSet masters = safe.where(sense::isMaster);
        if (!masters.isEmpty()) {
            return sense.leastLikelyRuffed(masters);
        }
        CardSet forPartner = safe.where(sense::partnerCanRuff);
        if (!forPartner.isEmpty()) {
            return sense.among(forPartner).lowest();
        }
        CardSet masterTrumps = sense.legalTrumps().where(sense::isMaster);
        if (!masterTrumps.isEmpty() && (sense.legalPlainCards().isEmpty() || shouldDrawTrumps())) {
            return sense.among(masterTrumps).highest();
        }
        CardSet sequences = safe.where(this::headsSequence);
        if (!sequences.isEmpty()) {
            return sense.among(sequences).highest();
        }
        return sense.among(sense.legal())
                .avoid(sense.ranking()::isTrump)
                .prefer(safe::contains)
                .avoid(sense::isInSuitOfSecondBest)
                .withLeast(sense::roundsUntilIRuff)
                .lowest();
    }

    private boolean shouldDrawTrumps() {
        int outstanding = sense.ranking().trumps(sense.unseen()).size();
        return sense.opponentsMayHoldTrumps() && 2 * sense.legalTrumps().size() >= outstanding;
    }

    private double chanceOfHoldingTheLead(Card card) {
        int below = sense.unseenBelow(card);
        return (below + 0.5) / (below + sense.unseenAbove(card) + 0.5);
    }

    /** Trumps first, then a high card that has few small ones to hide behind. */
    private Card mostDangerous(CardSet cards) {
        Shortlist candidates = sense.among(cards).prefer(sense.ranking()::isTrump);
        if (sense.canFollowSuit() || !sense.ranking().trumps(cards).isEmpty()) {
            return candidates.highest();
        }
        return candidates
                .withMost(card -> sense.unseenBelow(card) - 2 * smallerCardsHeld(card))
                .highest();
    }

    private int smallerCardsHeld(Card card) {
        return sense.holding(card)
                .where(other -> sense.ranking().beats(card, other))
                .size();
    }

    /** Like a king with its queen: one forces out the ace, and the other is then good. */
    private boolean headsSequence(Card card) {
        CardSet secondBest = sense.holding(card).where(other -> sense.unseenAbove(other) == 1);
        return secondBest.contains(card) && secondBest.size() > 1;
    }
}
