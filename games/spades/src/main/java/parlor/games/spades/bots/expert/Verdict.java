package parlor.games.spades.bots.expert;

import parlor.games.api.bots.Advice;
import parlor.games.tricks.bots.Trials;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Turns the result of a {@link Search} between candidates into advice on every legal move.
 *
 * @param trials with one move for each candidate
 */
record Verdict(List<Choices.Candidate> candidates, Trials trials) {
    /**
     * The standard errors by which the samples must favour a move to overrule a policy that is
     * sure.
     */
    private static final double ERRORS_TO_OVERRULE = 1;

    /** Advises one of the candidates that are still running. */
    Advice among(List<Integer> running) {
        Advice result = trials.advice(winner(running));
        return new Advice(
                result.choices().stream().flatMap(this::withEquals).toList(), result.samples());
    }

    /**
     * A lead that may be mere luck is called a tie, which the policy's favourite wins. That keeps
     * play sound on few samples, and no value moves by more than its own error.
     */
    private int winner(List<Integer> running) {
        int leader = trials.leader(running);
        int rival =
                Collections.max(running, Comparator.comparingDouble(each -> claim(each, leader)));
        return claim(rival, leader) > 0 ? rival : leader;
    }

    /** Positive if the candidate deserves the leader's place. */
    private double claim(int candidate, int leader) {
        double preference =
                candidates.get(candidate).prior() - candidates.get(leader).prior();
        return ERRORS_TO_OVERRULE * preference * trials.error(candidate, leader)
                - trials.gap(candidate, leader);
    }

    private Stream<Advice.Choice> withEquals(Advice.Choice choice) {
        return candidates.stream()
                .filter(candidate -> candidate.moves().contains(choice.move()))
                .flatMap(candidate -> candidate.moves().stream())
                .map(move -> new Advice.Choice(
                        move, choice.points(), choice.value(), choice.error(), choice.chances()));
    }
}
