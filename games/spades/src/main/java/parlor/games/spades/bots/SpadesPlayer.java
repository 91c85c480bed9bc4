package parlor.games.spades.bots;

import static java.util.Objects.requireNonNull;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.wire.Card;

/** Decides what this trick is for (a nil, our contract, a set, or dodging bags) and plays to it. */
final class SpadesPlayer {
    /** With no more unbid tricks than this left, a set is worth a bag or two. */
    private static final int SLACK_WORTH_A_SET = 2;

    /** While chasing a nil, our side should still pick up one in this many of the tricks left. */
    private static final int TRICKS_PER_WINDFALL = 4;

    private final SpadesRules rules;
    private final SpadesTable table;
    private final CardSense sense;
    private final TrickTactics tactics;
    private final NilTactics nils;
    private final int team;

    SpadesPlayer(SpadesRules rules, SpadesTable table, CardSense sense) {
        this.rules = rules;
        this.table = table;
        this.sense = sense;
        tactics = new TrickTactics(sense);
        nils = new NilTactics(sense, tactics);
        team = Seats.teamOf(sense.seat());
    }

    Card card() {
        if (hasLiveNil(sense.seat())) {
            return tactics.lose();
        }
        if (hasLiveNil(sense.partner())) {
            return nils.cover(stillNeeded(team) > 0);
        }
        for (int opponent : Seats.ofTeam(Seats.otherTeam(team))) {
            if (hasLiveNil(opponent) && canAffordToAttack(opponent)) {
                return nils.attack(opponent).orElseGet(this::playForTheContract);
            }
        }
        return playForTheContract();
    }

    private Card playForTheContract() {
        int needed = stillNeeded(team);
        if (needed > 0 && needed <= sense.hand().size()) {
            // A failed nil's tricks may not count, and then only the partner's are any use.
            return tricksCount(sense.seat())
                    ? tactics.win(tricksCount(sense.partner()))
                    : tactics.lose();
        }
        return !rules.bags() || setIsInReach() ? tactics.win(true) : tactics.dodgeBags();
    }

    private boolean setIsInReach() {
        int theirs = stillNeeded(Seats.otherTeam(team));
        int slack = sense.hand().size() - theirs;
        return theirs > 0 && slack >= 0 && slack <= SLACK_WORTH_A_SET;
    }

    /** Our own bid comes first, unless the nil bidder is about to be left holding this trick. */
    private boolean canAffordToAttack(int nilBidder) {
        int needed = stillNeeded(team);
        boolean caught = !sense.isLeading() && sense.winning().seat() == nilBidder;
        int sureTricks =
                sense.ranking().trumps(sense.hand()).where(sense::isMaster).size();
        int left = sense.hand().size();
        return needed <= sureTricks + left / TRICKS_PER_WINDFALL || (caught && needed < left);
    }

    private int stillNeeded(int side) {
        int needed = 0;
        for (int seat : Seats.ofTeam(side)) {
            needed += bid(seat) - (tricksCount(seat) ? table.seats().get(seat).tricks() : 0);
        }
        return Math.max(0, needed);
    }

    private boolean tricksCount(int seat) {
        return bid(seat) > 0 || rules.failedNilHelps();
    }

    private boolean hasLiveNil(int seat) {
        return bid(seat) == 0 && table.seats().get(seat).tricks() == 0;
    }

    private int bid(int seat) {
        return requireNonNull(table.seats().get(seat).bid());
    }
}
