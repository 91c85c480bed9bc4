package parlor.games.euchre.bots;

import static java.util.Objects.requireNonNull;

import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.wire.Card;

import java.util.Optional;

/** Plays the cards of a Euchre hand: makers draw trumps, and defenders cash aces and ruff. */
final class EuchrePlayer {
    private final EuchreTable table;
    private final CardSense sense;
    private final Ranking ranking;
    private final int maker;

    EuchrePlayer(EuchreTable table, CardSense sense) {
        this.table = table;
        this.sense = sense;
        ranking = sense.ranking();
        maker = requireNonNull(table.maker());
    }

    Card card() {
        return sense.isLeading() ? trumpLead().orElseGet(this::plainLead) : follow();
    }

    /** Trumps are led to draw the opponents', and never just to draw the partner's. */
    private Optional<Card> trumpLead() {
        CardSet trumps = sense.legalTrumps();
        if (trumps.isEmpty()) {
            return Optional.empty();
        }
        Card best = sense.among(trumps).highest();
        Card lowest = sense.among(trumps).lowest();
        CardSet plain = sense.legalPlainCards();
        if (plain.isEmpty()) {
            return Optional.of(sense.shouldHold(best) || trumps.size() <= 2 ? best : lowest);
        }
        if (!sense.opponentsMayHoldTrumps()) {
            // A loner runs trumps first, so that the defenders must guess what to keep.
            boolean alone = table.seats().get(sense.seat()).alone();
            return alone && plain.size() == 1 ? Optional.of(best) : Optional.empty();
        }
        boolean restAreWinners = plain.where(sense::isMaster).equals(plain);
        if (sense.isMaster(best)
                && (restAreWinners || (sense.seat() == maker && trumps.size() > 1))) {
            return Optional.of(best);
        }
        if (sense.seat() == maker && trumps.size() > 2) {
            return Optional.of(lowest);
        }
        boolean firstTrick = sense.hand().size() == EuchreRules.TRICKS;
        if (sense.partner() == maker && (firstTrick || sense.isMaster(best))) {
            return Optional.of(sense.unseenAbove(best) <= 1 ? best : lowest);
        }
        return Optional.empty();
    }

    private Card plainLead() {
        CardSet safe = sense.leadsSafeFromRuffs();
        CardSet masters = safe.where(sense::isMaster);
        if (!masters.isEmpty()) {
            return sense.leastLikelyRuffed(masters);
        }
        CardSet forPartner = sense.legalPlainCards().where(sense::partnerCanRuff);
        if (!forPartner.isEmpty()) {
            return sense.among(forPartner).lowest();
        }
        return sense.among(sense.legalPlainCards())
                .prefer(safe::contains)
                .withLeast(sense::roundsUntilIRuff)
                .withLeast(sense::unseenAbove)
                .highest();
    }

    /** With only five tricks there is no time to hold back: take what the partner may not. */
    private Card follow() {
        CardSet overtakers = sense.overtakers();
        if (overtakers.isEmpty() || sense.partnerShouldWin()) {
            return sense.throwAway();
        }
        CardSet sure = overtakers.where(sense::shouldHold);
        if (!sure.isEmpty()) {
            return sense.among(sure).lowest();
        }
        Card winning = sense.winning().card();
        if (sense.partnerIsWinning() && (ranking.isTrump(winning) || sense.isMaster(winning))) {
            return sense.throwAway();
        }
        return ranking.trumps(overtakers).isEmpty()
                ? sense.cheapestOfTheBest(overtakers)
                : sense.among(overtakers).lowest();
    }
}
