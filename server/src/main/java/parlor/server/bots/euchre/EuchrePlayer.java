package parlor.server.bots.euchre;

import static java.util.Objects.requireNonNull;

import parlor.protocol.cards.Card;
import parlor.protocol.cards.PlayedCard;
import parlor.protocol.euchre.EuchreTable;
import parlor.server.bots.cards.CardSense;
import parlor.server.games.cards.CardSet;
import parlor.server.games.cards.Ranking;
import parlor.server.games.euchre.EuchreRules;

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
        Card best = sense.highest(trumps);
        CardSet plain = sense.legalPlainCards();
        if (plain.isEmpty()) {
            return Optional.of(
                    sense.shouldHold(best) || trumps.size() <= 2 ? best : sense.lowest(trumps));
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
            return Optional.of(sense.lowest(trumps));
        }
        boolean trumpsUnplayed = sense.hand().size() == EuchreRules.TRICKS;
        if (sense.partner() == maker && (trumpsUnplayed || sense.isMaster(best))) {
            return Optional.of(sense.unseenAbove(best) <= 1 ? best : sense.lowest(trumps));
        }
        return Optional.empty();
    }

    private Card plainLead() {
        CardSet plain = sense.legalPlainCards();
        CardSet safe = plain.where(card -> !sense.opponentsCanRuff(ranking.suitOf(card)));
        CardSet masters = safe.where(sense::isMaster);
        if (!masters.isEmpty()) {
            return CardSense.most(masters, sense::unseenBelow);
        }
        CardSet forPartner =
                plain.where(card -> sense.canRuff(sense.partner(), ranking.suitOf(card)));
        if (!forPartner.isEmpty()) {
            return sense.lowest(forPartner);
        }
        boolean wantsRuffs = !sense.legalTrumps().isEmpty();
        return CardSense.least(
                safe.orElse(plain),
                card -> sense.unseenAbove(card)
                        + (wantsRuffs ? 3 * sense.holding(card).size() : 0));
    }

    private Card follow() {
        CardSet overtakers = sense.overtakers();
        PlayedCard winning = sense.winning();
        boolean partnerHasIt = winning.seat() == sense.partner();
        if (overtakers.isEmpty() || (partnerHasIt && sense.shouldHold(winning.card()))) {
            return sense.throwAway();
        }
        CardSet sure = overtakers.where(sense::shouldHold);
        if (!sure.isEmpty()) {
            return sense.lowest(sure);
        }
        if (partnerHasIt && (ranking.isTrump(winning.card()) || sense.isMaster(winning.card()))) {
            return sense.throwAway();
        }
        return ranking.trumps(overtakers).isEmpty()
                ? sense.cheapestOfTheBest(overtakers)
                : sense.lowest(overtakers);
    }
}
