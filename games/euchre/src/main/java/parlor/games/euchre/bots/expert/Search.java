package parlor.games.euchre.bots.expert;

import parlor.games.api.bots.Advice;
import parlor.games.tricks.bots.Trials;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Tries every candidate on the same samples, in rounds. After each round those that are clearly
 * behind drop out, and it ends when one is left or the effort is spent.
 */
final class Search {
    /** At the usual effort. A step is about the work of choosing one card by the policy. */
    private static final int STEPS = 250_000;

    private static final int MOST_SAMPLES = 3000;
    private static final int FIRST_ROUND = 150;

    /** Fewer could all miss something that happens one time in ten. */
    private static final int SHORTEST_FIRST_ROUND = 40;

    private static final double ERRORS_TO_DROP_OUT = 3;

    /** At the usual effort, a move that can at best gain this much is not worth more samples. */
    private static final double NEGLIGIBLE = 0.01;

    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final List<Candidate> candidates;
    private final HandSetup setup;
    private final Evaluator evaluator;
    private final int team;
    private final Trials trials;
    private final NeedlessLoners needless;

    /** By candidate, where its first move is among all the moves. */
    private final int[] firstMove;

    private final List<Integer> contenders = new ArrayList<>();

    Search(InfoSet infoSet, List<Candidate> candidates) {
        this.candidates = candidates;
        team = infoSet.team();
        setup = infoSet.setup();
        evaluator = new Evaluator(setup, team);
        firstMove = new int[candidates.size()];
        var moves = new ArrayList<Move>();
        for (int i = 0; i < candidates.size(); i++) {
            firstMove[i] = moves.size();
            moves.addAll(candidates.get(i).moves());
            contenders.add(i);
        }
        trials = new Trials(moves, OUTCOMES.stream().map(Outcome::outcome).toList());
        needless = new NeedlessLoners(infoSet, moves);
    }

    /** Runs it, given a count of the steps that sampling and trying have taken so far. */
    Advice run(Sampler sampler, LongSupplier steps, double effort) {
        int roundEnd = Math.max(SHORTEST_FIRST_ROUND, (int) (FIRST_ROUND * effort));
        for (int samples = 1; ; samples++) {
            tryAll(sampler.next());
            if (samples == roundEnd) {
                dropLosers(NEGLIGIBLE / Math.max(1, effort));
                roundEnd += roundEnd / 2;
                if (advisable().size() == 1) {
                    return advice();
                }
            }
            boolean spent = steps.getAsLong() >= STEPS * effort || samples >= MOST_SAMPLES * effort;
            if (spent && samples >= SHORTEST_FIRST_ROUND) {
                return advice();
            }
        }
    }

    private Advice advice() {
        return needless.demote(trials.advice(trials.leader(advisable())));
    }

    /** The first moves of the contenders that may win. */
    private List<Integer> advisable() {
        return contenders.stream()
                .filter(contender ->
                        !needless.contains(candidates.get(contender).moves().get(0)))
                .map(contender -> firstMove[contender])
                .toList();
    }

    private void tryAll(Sample sample) {
        trials.nextSample(sample.weight());
        for (int contender : contenders) {
            Candidate candidate = candidates.get(contender);
            Trial trial = candidate.trial().apply(sample);
            double points = trial.blend(result -> result.pointsFor(team));
            double value = trial.blend(evaluator::valueOf) - candidate.penalty();
            int happened = 0;
            for (int i = 0; i < OUTCOMES.size(); i++) {
                happened |= OUTCOMES.get(i).happened(trial, team, setup) ? 1 << i : 0;
            }
            for (int i = 0; i < candidate.moves().size(); i++) {
                trials.record(firstMove[contender] + i, points, value, happened);
            }
        }
    }

    private void dropLosers(double negligible) {
        int leader = trials.leader(advisable());
        contenders.removeIf(contender -> {
            int move = firstMove[contender];
            double mostGain =
                    ERRORS_TO_DROP_OUT * trials.error(move, leader) - trials.gap(move, leader);
            return move != leader && mostGain < negligible;
        });
    }
}
