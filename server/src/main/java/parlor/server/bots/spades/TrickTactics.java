package parlor.server.bots.spades;

import parlor.protocol.cards.Card;
import parlor.protocol.cards.PlayedCard;
import parlor.server.bots.cards.CardSense;
import parlor.server.games.cards.CardSet;
import parlor.server.games.cards.Ranking;

/** The card to play to win a trick of Spades, and the card to play to lose one. */
final class TrickTactics {
    private final CardSense sense;
    private final Ranking ranking;

    TrickTactics(CardSense sense) {
        this.sense = sense;
        this.ranking = sense.ranking();
    }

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
        PlayedCard winning = sense.winning();
        boolean partnerHasIt = partnerWillDo && winning.seat() == sense.partner();
        if (overtakers.isEmpty() || (partnerHasIt && sense.shouldHold(winning.card()))) {
            return sense.throwAway();
        }
        CardSet sure = overtakers.where(sense::shouldHold);
        if (!sure.isEmpty()) {
            return sense.lowest(sure);
        }
        if (!sense.canFollowSuit()) {
            return partnerHasIt ? sense.throwAway() : sense.lowest(overtakers);
        }
        Card high = sense.cheapestOfTheBest(overtakers);
        boolean gainsNothing =
                (partnerHasIt && sense.unseenAbove(high) == sense.unseenAbove(winning.card()))
                        || sense.opponentsCanRuff(sense.suitLed());
        if (gainsNothing) {
            return partnerHasIt ? sense.throwAway() : sense.lowest(overtakers);
        }
        boolean secondHand = partnerWillDo && sense.playsAfterMe(sense.partner());
        return secondHand && !headsSequence(high) ? sense.throwAway() : high;
    }

    /** Stays under the trick with the card that would be hardest to lose later. */
    Card lose() {
        if (sense.isLeading()) {
            return CardSense.least(sense.legal(), this::chanceOfHoldingTheLead);
        }
        CardSet losers = sense.legal().without(sense.overtakers());
        if (!losers.isEmpty()) {
            return CardSense.most(losers, this::danger);
        }
        boolean last = sense.opponentsToPlay().isEmpty() && !sense.playsAfterMe(sense.partner());
        return last ? sense.highest(sense.legal()) : sense.lowest(sense.legal());
    }

    /** A trick that our side is taking anyway is the place to be rid of a winner. */
    Card dodgeBags() {
        boolean oursAnyway = !sense.isLeading()
                && sense.winning().seat() == sense.partner()
                && sense.shouldHold(sense.winning().card());
        return oursAnyway ? CardSense.most(sense.legal(), this::danger) : lose();
    }

    private Card leadToWin() {
        CardSet plain = sense.legalPlainCards();
        CardSet safe = plain.where(card -> !sense.opponentsCanRuff(ranking.suitOf(card)));
        CardSet masters = safe.where(sense::isMaster);
        if (!masters.isEmpty()) {
            // The suit with most cards still out is the least likely to be ruffed.
            return CardSense.most(
                    masters, card -> sense.unseenBelow(card) + ranking.height(card) / 100.0);
        }
        CardSet forPartner =
                safe.where(card -> sense.canRuff(sense.partner(), ranking.suitOf(card)));
        if (!forPartner.isEmpty()) {
            return sense.lowest(forPartner);
        }
        CardSet trumps = sense.legalTrumps();
        CardSet masterTrumps = trumps.where(sense::isMaster);
        boolean longInTrumps =
                2 * trumps.size() >= ranking.trumps(sense.unseen()).size();
        if (!masterTrumps.isEmpty()
                && (plain.isEmpty() || (longInTrumps && sense.opponentsMayHoldTrumps()))) {
            return sense.highest(masterTrumps);
        }
        CardSet sequences = safe.where(this::headsSequence);
        if (!sequences.isEmpty()) {
            return sense.highest(sequences);
        }
        return CardSense.least(safe.orElse(plain).orElse(trumps), this::costOfLeading);
    }

    /** Lead low from a short suit, and not away from an honour that others could lead up to. */
    private double costOfLeading(Card card) {
        CardSet suit = sense.holding(card);
        boolean underHonour = sense.unseenAbove(sense.highest(suit)) == 1;
        boolean wantsRuffs = !ranking.trumps(sense.hand()).isEmpty();
        return (underHonour ? 10 : 0)
                + (wantsRuffs ? suit.size() : 0)
                + ranking.height(card) / 20.0;
    }

    private double chanceOfHoldingTheLead(Card card) {
        int below = sense.unseenBelow(card);
        return (below + 0.5) / (below + sense.unseenAbove(card) + 0.5);
    }

    /** High cards are dangerous, the more so with few small ones to play first, and trumps most. */
    private double danger(Card card) {
        int smaller =
                sense.holding(card).where(other -> ranking.beats(card, other)).size();
        double exposure = sense.canFollowSuit() ? 0 : -2.0 * smaller;
        return (ranking.isTrump(card)
                        ? 100 + ranking.height(card)
                        : sense.unseenBelow(card) + exposure)
                + ranking.height(card) / 100.0;
    }

    /** Like a king with its queen: one forces out the ace, and the other is then good. */
    private boolean headsSequence(Card card) {
        return sense.unseenAbove(card) == 1
                && sense.holding(card)
                                .where(other -> sense.unseenAbove(other) == 1)
                                .size()
                        > 1;
    }
}
