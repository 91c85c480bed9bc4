package parlor.games.spades.bots.expert;

import static parlor.games.spades.SpadesRules.NIL;

import parlor.games.api.Sentence;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.tricks.Seats;
import parlor.games.tricks.search.Outcome;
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

    private final List<Outcome<Ending>> outcomes = new ArrayList<>();
    private final Stakes stakes;
    private final boolean playing;
    private final Ending soFar;
    private final int seat;
    private final int ours;
    private final int theirs;

    Outcomes(SpadesPosition now) {
        stakes = now.stakes;
        playing = !now.isBidding();
        soFar = now.ending(false);
        seat = now.turn();
        ours = Seats.teamOf(seat);
        theirs = Seats.otherTeam(ours);

        addNils();
        addContracts();
        addScores();
        addExtraTricks();
        // Only then is it plain that the seat wants the trick.
        if (playing && !soFar.isNil(seat) && soFar.shortfall(ours) > 0) {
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
                    ending -> ending.isNil(seat) && !ending.nilHolds(seat));
        } else if (soFar.nilHolds(seat)) {
            add(
                    Sentence.of("own_nil_holds", "your nil holds"),
                    true,
                    ending -> ending.nilHolds(seat));
        }
        int partner = Seats.partnerOf(seat);
        if (soFar.nilHolds(partner)) {
            add(
                    Sentence.of("partner_nil_holds", "your partner's nil holds"),
                    true,
                    ending -> ending.nilHolds(partner));
        }
        List<Integer> theirNils = Seats.ofTeam(theirs).stream()
                .filter(each -> soFar.nilHolds(each))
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
        if (!playing || soFar.shortfall(ours) > 0) {
            addUnlessNil(
                    Sentence.of("we_make_bid", "your side makes its bid"),
                    true,
                    ending -> ending.makesBid(ours));
        }
        if (!playing || soFar.shortfall(theirs) > 0) {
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
                ending -> stakes.winsGame(ours, ending));
        add(
                Sentence.of("they_win", "they win the game with this hand"),
                false,
                ending -> stakes.winsGame(theirs, ending));
        add(
                Sentence.of("our_bag_penalty", "your side takes a bag penalty"),
                false,
                ending -> stakes.takesBagPenalty(ours, ending));
        add(
                Sentence.of("their_bag_penalty", "they take a bag penalty"),
                true,
                ending -> stakes.takesBagPenalty(theirs, ending));
        add(
                Sentence.of("we_lose_points", "your side loses points on this hand"),
                false,
                ending -> stakes.gain(ours, ending) < 0);
        add(
                Sentence.of("they_lose_points", "they lose points on this hand"),
                true,
                ending -> stakes.gain(theirs, ending) < 0);
    }

    /** A bidder loses by every trick left unbid. In play, one is a gain unless bags will tell. */
    private void addExtraTricks() {
        if (!playing) {
            addOvertricks(ours, false);
            return;
        }

        for (int team : List.of(ours, theirs)) {
            if (stakes.bagCost(team) > 0) {
                addBags(team, team == theirs);
            } else {
                addOvertricks(team, team == ours);
            }
        }
    }

    private void addOvertricks(int team, boolean welcome) {
        int taken = playing ? Math.max(0, -soFar.shortfall(team)) : 0;
        String clause =
                team == ours ? "your side takes %s over its bid" : "they take %s over their bid";
        for (int least : nextCounts(taken)) {
            addUnlessNil(
                    Sentence.of(
                            team == ours ? "our_overtricks" : "their_overtricks",
                            clause,
                            atLeast(least, "trick")),
                    welcome,
                    ending -> -ending.shortfall(team) >= least);
        }
    }

    private void addBags(int team, boolean welcome) {
        String clause = team == ours ? "your side takes %s this hand" : "they take %s this hand";
        for (int least : nextCounts(soFar.newBags(team))) {
            add(
                    Sentence.of(
                            team == ours ? "our_bags" : "their_bags",
                            clause,
                            atLeast(least, "bag")),
                    welcome,
                    ending -> ending.newBags(team) >= least);
        }
    }

    private static int[] nextCounts(int taken) {
        return IntStream.rangeClosed(taken + 1, taken + EXTRA_TRICKS).toArray();
    }

    private static String atLeast(int count, String noun) {
        return "at least " + count + " " + noun + (count == 1 ? "" : "s");
    }

    List<Outcome<Ending>> list() {
        return outcomes;
    }

    /** A nil has no contract of its own to make, so none is spoken of to its bidder. */
    private void addUnlessNil(Sentence clause, boolean welcome, Predicate<Ending> test) {
        if (!soFar.isNil(seat)) {
            outcomes.add(new Outcome<>(clause, welcome, test, move -> !NILS.contains(move)));
        }
    }

    private void add(Sentence clause, boolean welcome, Predicate<Ending> test) {
        outcomes.add(new Outcome<>(clause, welcome, test, move -> true));
    }
}
