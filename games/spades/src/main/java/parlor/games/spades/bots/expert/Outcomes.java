package parlor.games.spades.bots.expert;

import static parlor.games.spades.SpadesRules.NIL;

import parlor.games.api.Sentence;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.Trials;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The outcomes worth telling a seat about, to explain its choice, the weightiest first. What the
 * bids and tricks so far have already settled is left out.
 */
final class Outcomes {
    private static final Set<Move> NILS = Set.of(new Bid(NIL), new BlindNil(true));

    /** How many further bags or overtricks are told apart. */
    private static final int EXTRA_TRICKS = 4;

    private final List<Trials.Outcome> outcomes = new ArrayList<>();
    private final List<Predicate<Ending>> tests = new ArrayList<>();

    private final Evaluator evaluator;
    private final boolean playing;
    private final Auction auction;
    private final int tally;
    private final int seat;
    private final int ours;
    private final int theirs;

    Outcomes(InfoSet infoSet, Evaluator evaluator, boolean playing) {
        this.evaluator = evaluator;
        this.playing = playing;
        auction = infoSet.auction;
        tally = infoSet.position.tally();
        seat = infoSet.seat;
        ours = Seats.teamOf(seat);
        theirs = Seats.otherTeam(ours);

        addNils();
        addContracts();
        addScores();
        addExtraTricks();
        // Only then is it plain that the seat wants the trick.
        if (playing && !auction.isNil(seat) && auction.shortfall(ours, tally) > 0) {
            add(Sentence.of("win_trick", "you win this trick"), true, Ending::wonThisTrick);
        }
    }

    private void addNils() {
        if (!playing) {
            add(
                    Sentence.of("nil_bonus", "you earn the nil bonus"),
                    true,
                    ending -> ending.nilHolds(seat));
            add(
                    Sentence.of("nil_penalty", "you pay for a failed nil"),
                    false,
                    ending -> ending.auction().isNil(seat) && !ending.nilHolds(seat));
        } else if (auction.hasLiveNil(seat, tally)) {
            add(
                    Sentence.of("own_nil_holds", "your nil holds"),
                    true,
                    ending -> ending.nilHolds(seat));
        }
        int partner = Seats.partnerOf(seat);
        if (auction.hasLiveNil(partner, tally)) {
            add(
                    Sentence.of("partner_nil_holds", "your partner's nil holds"),
                    true,
                    ending -> ending.nilHolds(partner));
        }
        List<Integer> theirNils = Seats.ofTeam(theirs).stream()
                .filter(each -> auction.hasLiveNil(each, tally))
                .toList();
        if (theirNils.size() == 1) {
            add(
                    Sentence.of("their_nil_holds", "their nil holds"),
                    false,
                    ending -> ending.nilHolds(theirNils.get(0)));
        } else if (!theirNils.isEmpty()) {
            add(
                    Sentence.of("their_nils_hold", "both their nils hold"),
                    false,
                    ending -> theirNils.stream().allMatch(ending::nilHolds));
            add(
                    Sentence.of("their_nils_fail", "both their nils fail"),
                    true,
                    ending -> theirNils.stream().noneMatch(ending::nilHolds));
        }
    }

    private void addContracts() {
        if (!playing || auction.shortfall(ours, tally) > 0) {
            addUnlessNil(
                    Sentence.of("we_make_bid", "your side makes its bid"),
                    true,
                    ending -> ending.makesBid(ours));
        }
        if (!playing || auction.shortfall(theirs, tally) > 0) {
            addUnlessNil(
                    Sentence.of("they_make_bid", "they make their bid"),
                    false,
                    ending -> ending.makesBid(theirs));
        }
    }

    private void addScores() {
        add(
                Sentence.of("we_win", "your side wins the game with this hand"),
                true,
                ending -> evaluator.winsGame(ours, ending.auction(), ending.tally()));
        add(
                Sentence.of("they_win", "they win the game with this hand"),
                false,
                ending -> evaluator.winsGame(theirs, ending.auction(), ending.tally()));
        add(
                Sentence.of("our_bag_penalty", "your side takes a bag penalty"),
                false,
                ending -> evaluator.takesBagPenalty(ours, ending.auction(), ending.tally()));
        add(
                Sentence.of("their_bag_penalty", "they take a bag penalty"),
                true,
                ending -> evaluator.takesBagPenalty(theirs, ending.auction(), ending.tally()));
        add(
                Sentence.of("we_lose_points", "your side loses points on this hand"),
                false,
                ending -> evaluator.losesPoints(ours, ending.auction(), ending.tally()));
        add(
                Sentence.of("they_lose_points", "they lose points on this hand"),
                true,
                ending -> evaluator.losesPoints(theirs, ending.auction(), ending.tally()));
    }

    /** A bidder loses by every trick left unbid. In play, one is a gain unless bags will tell. */
    private void addExtraTricks() {
        if (!playing) {
            addOvertricks(ours, false);
            return;
        }
        boolean[] mindsBags = evaluator.mindsBags();
        for (int team : List.of(ours, theirs)) {
            if (mindsBags[team]) {
                addBags(team, team == theirs);
            } else {
                addOvertricks(team, team == ours);
            }
        }
    }

    private void addOvertricks(int team, boolean welcome) {
        int taken = playing ? Math.max(0, -auction.shortfall(team, tally)) : 0;
        String clause =
                team == ours ? "your side takes %s over its bid" : "they take %s over their bid";
        for (int least : nextCounts(taken)) {
            addUnlessNil(
                    Sentence.of(
                            team == ours ? "our_overtricks" : "their_overtricks",
                            clause,
                            atLeast(least, "trick")),
                    welcome,
                    ending -> -ending.auction().shortfall(team, ending.tally()) >= least);
        }
    }

    private void addBags(int team, boolean welcome) {
        String clause = team == ours ? "your side takes %s this hand" : "they take %s this hand";
        for (int least : nextCounts(auction.newBags(team, tally))) {
            add(
                    Sentence.of(
                            team == ours ? "our_bags" : "their_bags",
                            clause,
                            atLeast(least, "bag")),
                    welcome,
                    ending -> ending.auction().newBags(team, ending.tally()) >= least);
        }
    }

    private static int[] nextCounts(int taken) {
        return IntStream.rangeClosed(taken + 1, taken + EXTRA_TRICKS).toArray();
    }

    private static String atLeast(int count, String noun) {
        return "at least " + count + " " + noun + (count == 1 ? "" : "s");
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

    /** A nil has no contract of its own to make, so none is spoken of to its bidder. */
    private void addUnlessNil(Sentence clause, boolean welcome, Predicate<Ending> test) {
        if (!auction.isNil(seat)) {
            add(new Trials.Outcome(clause, welcome, move -> !NILS.contains(move)), test);
        }
    }

    private void add(Sentence clause, boolean welcome, Predicate<Ending> test) {
        add(new Trials.Outcome(clause, welcome), test);
    }

    private void add(Trials.Outcome outcome, Predicate<Ending> test) {
        outcomes.add(outcome);
        tests.add(test);
    }
}
