package parlor.games.api.bots;

import parlor.protocol.Move;

import java.util.random.RandomGenerator;

/**
 * Weighs the legal moves by search. Called from several threads at once, never from an event loop.
 */
public interface Advisor {
    /**
     * The effort of a move at a live table, which takes about 50 ms of one core when the choice is
     * hard.
     */
    double USUAL_EFFORT = 1;

    double LEAST_EFFORT = 0.05;
    double MOST_EFFORT = 100;

    /**
     * Advice for a seat that is being asked for a move. Effort counts work and not time, so the
     * same knowledge, effort and chance always give the same advice.
     *
     * @param effort a multiple of {@link #USUAL_EFFORT}
     */
    Advice advise(Knowledge knowledge, double effort, RandomGenerator random);

    /**
     * Advice that weighs this move among the others. Only an advisor that shortlists, where there
     * are hundreds of moves, needs to override it.
     */
    default Advice adviseOn(
            Move played, Knowledge knowledge, double effort, RandomGenerator random) {
        return advise(knowledge, effort, random);
    }

    /** The least loss, in this game's points, that is worth telling a player about. */
    double trifle();

    /** A bot that takes this advice, and spends no search on a forced move. */
    default Bot at(double effort) {
        return (knowledge, random) -> knowledge.legal().size() == 1
                ? knowledge.legal().get(0)
                : advise(knowledge, effort, random).best().move();
    }
}
