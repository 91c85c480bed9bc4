package parlor.games.spades.bots;

import static java.util.Comparator.comparingInt;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.spades.wire.SpadesSeat;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.BeginnerSense;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.Rank;
import parlor.protocol.Move;

import java.util.Objects;
import java.util.random.RandomGenerator;

/**
 * Plays Spades as someone who has just learned it. It bids only the tricks that it can see, cashes
 * its winners at once, and takes every trick that it can, whatever the bags and the score. It does
 * know what a nil is for.
 */
public final class GentleSpadesBot implements Bot {
    /** The others should be out of trumps after this many rounds. */
    private static final int ROUNDS_OF_TRUMPS = 3;

    /** How many of the best trumps count as a trick each. */
    private static final int TOP_TRUMPS = 3;

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (SpadesTable) knowledge.table();
        var rules = SpadesRules.of(knowledge.options());
        return switch (table.phase()) {
            case BLIND_NIL -> new BlindNil(false);
            case BIDDING -> bid(knowledge, table, rules);
            case PLAYING, OVER ->
                new Play(card(
                        BeginnerSense.of(knowledge, rules.ranking(), rules.deck(), table.trick()),
                        table,
                        knowledge.seat()));
        };
    }

    private static Bid bid(Knowledge knowledge, SpadesTable table, SpadesRules rules) {
        CardSet hand = CardSet.of(((CardSeatView) knowledge.you()).hand());
        int tricks = tricksInSight(hand, rules);
        boolean nil = tricks == 0
                && hasNothingHigh(hand)
                && !isOnNil(table, Seats.partnerOf(knowledge.seat()));
        int wanted = nil ? SpadesRules.NIL : Math.max(1, tricks);
        return knowledge.legal(Bid.class).stream()
                .min(comparingInt(bid -> Math.abs(bid.tricks() - wanted)))
                .orElseThrow();
    }

    /** Aces, kings, top trumps and long trumps. It does not think of ruffs. */
    private static int tricksInSight(CardSet hand, SpadesRules rules) {
        Ranking ranking = rules.ranking();
        CardSet trumps = ranking.trumps(hand);
        CardSet top =
                CardSet.of(ranking.descending(ranking.trumps(rules.deck())).subList(0, TOP_TRUMPS));
        int honours = hand.without(trumps)
                .where(card -> card.rank() == Rank.ACE || card.rank() == Rank.KING)
                .size();
        return honours + Math.max(trumps.within(top).size(), trumps.size() - ROUNDS_OF_TRUMPS);
    }

    private static boolean hasNothingHigh(CardSet hand) {
        return hand.where(card -> card.rank().compareTo(Rank.JACK) > 0).isEmpty();
    }

    private static Card card(BeginnerSense sense, SpadesTable table, int seat) {
        int partner = Seats.partnerOf(seat);
        if (isOnNil(table, seat)) {
            return sense.duck();
        } else if (isOnNil(table, partner)) {
            return cover(sense);
        } else if (sense.isLeading()) {
            return lead(sense);
        } else if (sense.isWinning(partner)) {
            return sense.throwAway();
        }
        // It sets no trap for an opponent's nil, but does not rescue one that is about to fail.
        boolean nilIsCaught = Seats.ALL.stream()
                .anyMatch(other -> isOnNil(table, other) && sense.isWinning(other));
        return nilIsCaught ? sense.duck() : sense.grab(isLast(sense));
    }

    private static Card lead(BeginnerSense sense) {
        CardSet winners = sense.legal().where(sense::looksLikeAWinner);
        return winners.isEmpty()
                ? sense.among(sense.legal())
                        .avoid(sense.ranking()::isTrump)
                        .withMost(sense::lengthOfSuit)
                        .lowest()
                : sense.among(winners).avoid(sense.ranking()::isTrump).highest();
    }

    /** Plays as high as it can, so that the partner can stay underneath. */
    private static Card cover(BeginnerSense sense) {
        return sense.isLeading() ? sense.among(sense.legal()).highest() : sense.grab(isLast(sense));
    }

    private static boolean isLast(BeginnerSense sense) {
        return sense.trick().size() == Seats.COUNT - 1;
    }

    /** Whether a seat has bid nil, and can still make it. */
    private static boolean isOnNil(SpadesTable table, int seat) {
        SpadesSeat shown = table.seats().get(seat);
        return Objects.equals(shown.bid(), SpadesRules.NIL) && shown.tricks() == 0;
    }
}
