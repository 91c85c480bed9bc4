package parlor.games.spades.bots.expert;

import parlor.games.api.bots.Advice;
import parlor.games.tricks.bots.Trials;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Tries every candidate on the same samples, in rounds. One that is clearly behind drops out after
 * a round, and the search ends when one is left or the work allowed is done.
 */
final class Search {
    /** Samples are drawn this many at a time, whatever the effort, so their weights compare. */
    private static final int BATCH = 32;

    /** At usual effort. */
    private static final int FIRST_ROUND_SAMPLES = 96;

    private static final double ROUND_GROWTH = 1.4;
    private static final double ERRORS_TO_DROP_OUT = 2.5;

    private final Choices choices;
    private final Sampler sampler;
    private final Evaluator evaluator;
    private final Outcomes outcomes;
    private final List<Choices.Candidate> candidates;
    private final Trials trials;

    Search(Choices choices, Sampler sampler, Evaluator evaluator, Outcomes outcomes) {
        this.choices = choices;
        this.sampler = sampler;
        this.evaluator = evaluator;
        this.outcomes = outcomes;
        candidates = choices.candidates();
        trials = new Trials(
                candidates.stream().map(candidate -> candidate.moves().get(0)).toList(),
                outcomes.outcomes());
    }

    Advice run(double effort, int tricksLeft) {
        List<Integer> running = IntStream.range(0, candidates.size()).boxed().toList();
        double roundEnd = FIRST_ROUND_SAMPLES * effort;
        double workLeft = choices.workAllowed() * effort;
        for (int samples = BATCH; workLeft > 0; samples += BATCH) {
            for (Sampler.Sample sample : sampler.draw(BATCH)) {
                tryAll(running, sample);
            }
            workLeft -= BATCH * (sampler.workPerSample() + running.size() * tricksLeft);
            if (samples >= roundEnd) {
                running = contenders(running);
                roundEnd = samples * ROUND_GROWTH;
                if (running.size() == 1) {
                    break;
                }
            }
        }
        return new Verdict(candidates, trials).among(running);
    }

    private void tryAll(List<Integer> running, Sampler.Sample sample) {
        trials.nextSample(sample.weight);
        for (int candidate : running) {
            Ending ending = choices.tryOut(candidate, sample.hands);
            trials.record(
                    candidate,
                    evaluator.points(ending.auction(), ending.tally()),
                    ending.value(),
                    outcomes.happenedIn(ending));
        }
    }

    private List<Integer> contenders(List<Integer> running) {
        int leader = trials.leader(running);
        return running.stream()
                .filter(each -> each == leader
                        || trials.gap(each, leader)
                                < ERRORS_TO_DROP_OUT * trials.error(each, leader))
                .toList();
    }
}
