package parlor.games.euchre.bots.expert;

import org.jspecify.annotations.Nullable;

import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Knowledge;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.euchre.wire.EuchreHand;
import parlor.games.euchre.wire.EuchreOutcome;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.History;
import parlor.games.tricks.policy.Network;
import parlor.games.tricks.policy.PolicyExpert;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Outcome;
import parlor.games.tricks.search.Values;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Advises on Euchre under every house rule. */
public final class EuchreExpert extends PolicyExpert<EuchrePosition, Ending> {

    static final int ROWS =
            (CardFeatures.SECTIONS + BidFeatures.SECTIONS) * CardFeatures.SECTION_ROWS;

    private static final double TRIFLE = 0.05;

    /** It is read when first needed, as many servers never ask. */
    private static final class Learned {
        static final Network NETWORK = Network.load(EuchreExpert.class, "network.gz");
    }

    @Override
    public double trifle() {
        return TRIFLE;
    }

    @Override
    protected Advice search(
            @Nullable Move played, Knowledge knowledge, double effort, RandomGenerator random) {
        var table = (EuchreTable) knowledge.table();
        var stakes =
                new Stakes(EuchreRules.of(knowledge.options()), table.dealer(), table.scores());
        return new NeedlessLoners(stakes, knowledge.seat(), knowledge.legal())
                .demote(super.search(played, knowledge, effort, random));
    }

    @Override
    protected Network network() {
        return Learned.NETWORK;
    }

    @Override
    protected Guesses guesses(Knowledge knowledge) {
        return new Guesses(knowledge);
    }

    @Override
    protected History<EuchrePosition> finished(Knowledge knowledge, int index) {
        var hand = (EuchreHand) knowledge.log().get(index);
        EuchreRules rules = EuchreRules.of(knowledge.options());
        var stakes = new Stakes(
                rules,
                hand.dealer(),
                Seats.eachTeam(team -> hand.scores().get(team) - hand.points().get(team)));
        long[] hands = hand.hands().stream().mapToLong(Bits::of).toArray();
        return History.of(
                new EuchrePosition(
                        stakes, Bits.of(rules.deck()), hands, Bits.of(Bits.index(hand.upcard()))),
                hand.bidding(),
                hand.tricks());
    }

    @Override
    protected boolean isAdvisable(Move move, EuchrePosition now) {
        return (now.numbers(move) & now.needlessLoners()) == 0;
    }

    @Override
    protected Ending ending(EuchrePosition now, EuchrePosition over) {
        return over.ending(!now.isBidding()
                && Seats.teamOf(over.winnerOfTrickAt(now)) == Seats.teamOf(now.turn()));
    }

    @Override
    protected Values<Ending> values(Knowledge knowledge, EuchrePosition now) {
        int us = Seats.teamOf(knowledge.seat());
        return new Values<>(
                ending -> ending.pointsFor(us),
                ending -> now.stakes.value(us, ending),
                outcomes(now, us),
                TRIFLE);
    }

    private static List<Outcome<Ending>> outcomes(EuchrePosition now, int us) {
        int them = Seats.otherTeam(us);
        var outcomes = new ArrayList<>(List.<Outcome<Ending>>of(
                Outcome.of(
                        "we_win_the_game",
                        "your side wins the game with this hand",
                        true,
                        ending -> ending.pointsFor(us) >= now.stakes.needs(us)),
                Outcome.of(
                        "they_win_the_game",
                        "they win the game with this hand",
                        false,
                        ending -> ending.pointsFor(them) >= now.stakes.needs(them)),
                Outcome.of(
                        "we_are_euchred",
                        "your side is euchred",
                        false,
                        scores(them, EuchreOutcome.EUCHRED)),
                Outcome.of(
                        "we_march",
                        "your side takes all five tricks",
                        true,
                        scores(us, EuchreOutcome.MARCH)),
                Outcome.of(
                        "they_are_euchred",
                        "they are euchred",
                        true,
                        scores(us, EuchreOutcome.EUCHRED)),
                Outcome.of(
                        "they_march",
                        "they take all five tricks",
                        false,
                        scores(them, EuchreOutcome.MARCH)),
                Outcome.of(
                        "we_score_four",
                        "your side scores four points",
                        true,
                        ending -> ending.pointsFor(us) == EuchreScoring.LONE_MARCH),
                Outcome.of(
                        "they_score_four",
                        "they score four points",
                        false,
                        ending -> ending.pointsFor(them) == EuchreScoring.LONE_MARCH),
                Outcome.of(
                        "we_score", "your side scores", true, ending -> ending.pointsFor(us) > 0),
                Outcome.of(
                        "they_score", "they score", false, ending -> ending.pointsFor(them) > 0)));
        if (!now.isBidding()) {
            outcomes.add(Outcome.of(
                    "we_win_the_trick", "your side wins this trick", true, Ending::wonThisTrick));
        }
        return outcomes;
    }

    private static Predicate<Ending> scores(int team, EuchreOutcome outcome) {
        return ending -> ending.outcome() == outcome && ending.pointsFor(team) > 0;
    }
}
