package parlor.games.api.bots;

import parlor.protocol.Move;
import parlor.protocol.advice.Grade;
import parlor.protocol.advice.MoveValue;
import parlor.protocol.advice.Reason;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Advice put for people: one number for each move, which moves are clearly worse than the best, and
 * why. Each value is rounded once, and costs and grades come from the rounded values, so that a
 * reader can check them.
 *
 * @param trifle the game's {@link Advisor#trifle}
 */
public record Appraisal(Advice advice, double trifle) {
    /** More than the usual two, since the best of several noisy values flatters itself. */
    private static final double STANDARD_ERRORS = 2.5;

    private static final int TRIFLES_IN_A_MISTAKE = 4;
    private static final int TRIFLES_IN_A_BLUNDER = 12;

    /** The least share of a move's cost that an outcome must account for to be its main cause. */
    private static final double MAIN_CAUSE = 1 / 3.0;

    /** Asks an expert, with the arguments of {@link Advisor#advise}. */
    public static Appraisal by(
            Advisor expert, Knowledge knowledge, double effort, RandomGenerator random) {
        return new Appraisal(expert.advise(knowledge, effort, random), expert.trifle());
    }

    /** Asks an expert about a move that was made. */
    public static Appraisal ofMoveMade(
            Turn turn, Advisor expert, double effort, RandomGenerator random) {
        return new Appraisal(
                expert.adviseOn(turn.move(), turn.knowledge(), effort, random), expert.trifle());
    }

    /** Every move that was weighed, best first. */
    public List<MoveValue> values() {
        return advice.choices().stream()
                .map(choice -> new MoveValue(
                        choice.move(),
                        rounded(choice.value()),
                        cost(choice),
                        reasonAgainst(choice).isPresent(),
                        rounded(choice.points())))
                .toList();
    }

    public Grade grade(Move played) {
        if (advice.choices().size() == 1) {
            return Grade.FORCED;
        }
        if (played.equals(advice.best().move())) {
            return Grade.BEST;
        }
        if (reasonAgainst(played).isEmpty()) {
            return Grade.GOOD;
        }
        if (cost(played) >= rounded(TRIFLES_IN_A_BLUNDER * trifle)) {
            return Grade.BLUNDER;
        }
        return cost(played) >= rounded(TRIFLES_IN_A_MISTAKE * trifle) ? Grade.MISTAKE : Grade.SLIP;
    }

    public double cost(Move played) {
        return cost(choiceOf(played));
    }

    /** Whether a longer search could find that this move matters. */
    public boolean mayBeWorse(Move played) {
        Advice.Choice choice = choiceOf(played);
        return cost(choice) > 0 && cost(choice) + choice.error() >= trifle;
    }

    /** Sets the best move against the best of those that are clearly worse, if any is. */
    public Optional<Reason> reasonForBest() {
        return advice.choices().stream()
                .flatMap(choice -> reasonAgainst(choice).stream())
                .findFirst();
    }

    /** Present just when the move is clearly worse: no move is blamed without a reason. */
    public Optional<Reason> reasonAgainst(Move played) {
        return reasonAgainst(choiceOf(played));
    }

    /** Tells the weightiest outcome that is a main cause of the loss, or else the surest. */
    private Optional<Reason> reasonAgainst(Advice.Choice choice) {
        double cost = cost(choice);
        if (cost < trifle || cost <= STANDARD_ERRORS * choice.error()) {
            return Optional.empty();
        }
        List<Advice.Chance> causes = choice.chances().stream()
                .filter(chance -> chance.gain() > 0 && chance.stake() > 0)
                .filter(chance -> percent(chance.withBest()) != percent(chance.probability()))
                .toList();
        return causes.stream()
                .filter(chance -> chance.gain() > STANDARD_ERRORS * chance.error()
                        && chance.stake() >= MAIN_CAUSE * cost)
                .findFirst()
                .or(() -> causes.stream()
                        .min(Comparator.comparingDouble(chance -> chance.error() / chance.gain())))
                .map(chance -> new Reason(
                        chance.outcome().english(),
                        percent(chance.withBest()),
                        choice.move(),
                        percent(chance.probability())));
    }

    private double cost(Advice.Choice choice) {
        return rounded(rounded(advice.best().value()) - rounded(choice.value()));
    }

    private Advice.Choice choiceOf(Move move) {
        return advice.choices().stream()
                .filter(choice -> choice.move().equals(move))
                .findFirst()
                .orElseThrow();
    }

    /** To tenths of a point, or to hundredths in a game where less than a point matters. */
    private double rounded(double points) {
        double steps = trifle < 1 ? 100 : 10;
        return Math.round(points * steps) / steps;
    }

    private static int percent(double probability) {
        return (int) Math.round(100 * probability);
    }
}
