package parlor.server.bots.spades.expert;

import static parlor.server.games.spades.SpadesRules.NIL;

import parlor.server.bots.Trials;
import parlor.server.games.cards.Seats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The outcomes worth telling a seat about, to explain its choice. */
final class Prospects {
    private final List<Trials.Outcome> outcomes = new ArrayList<>();
    private final List<Predicate<Ending>> tests = new ArrayList<>();

    /** Leaves out what the bids and tricks so far have already settled. */
    Prospects(Evidence evidence, Stakes stakes, boolean playing) {
        int seat = evidence.seat;
        int partner = Seats.partnerOf(seat);
        int ours = Seats.teamOf(seat);
        int theirs = Seats.otherTeam(ours);
        Auction auction = evidence.auction;
        int tally = evidence.position.tally();

        if (playing ? auction.hasLiveNil(seat, tally) : auction.lowestBid(seat) == NIL) {
            add("your nil holds", true, ending -> ending.nilHolds(seat));
        }
        if (auction.hasLiveNil(partner, tally)) {
            add("your partner's nil holds", true, ending -> ending.nilHolds(partner));
        }
        if (!playing || auction.shortfall(ours, tally) > 0) {
            add("your side makes its bid", true, ending -> ending.makesBid(ours));
        }
        List<Integer> theirNils = Seats.ofTeam(theirs).stream()
                .filter(each -> auction.hasLiveNil(each, tally))
                .toList();
        if (!theirNils.isEmpty()) {
            add(
                    theirNils.size() == 1 ? "their nil holds" : "both their nils hold",
                    false,
                    ending -> theirNils.stream().allMatch(ending::nilHolds));
        }
        if (!playing || auction.shortfall(theirs, tally) > 0) {
            add("they make their bid", false, ending -> ending.makesBid(theirs));
        }
        if (evidence.rules.bags()) {
            add(
                    "your side takes a bag penalty",
                    false,
                    ending -> stakes.takesBagPenalty(ending.auction(), ending.tally()));
        }
        // Only then is it plain that the seat wants the trick.
        if (playing && !auction.isNil(seat) && auction.shortfall(ours, tally) > 0) {
            add("you win this trick", true, Ending::wonThisTrick);
        }
    }

    List<Trials.Outcome> outcomes() {
        return outcomes;
    }

    /** Bit {@code n} is set if outcome {@code n} came about. */
    int happenedIn(Ending ending) {
        int happened = 0;
        for (int i = 0; i < tests.size(); i++) {
            happened |= tests.get(i).test(ending) ? 1 << i : 0;
        }
        return happened;
    }

    private void add(String clause, boolean welcome, Predicate<Ending> test) {
        outcomes.add(new Trials.Outcome(clause, welcome));
        tests.add(test);
    }
}
