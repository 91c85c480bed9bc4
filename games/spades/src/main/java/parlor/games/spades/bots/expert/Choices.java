package parlor.games.spades.bots.expert;

import parlor.protocol.Move;

import java.util.List;

/** The moves open to a seat, and how to try one on a sampled deal. */
interface Choices {
    /** Of those that come out equal, the first is advised. */
    List<Candidate> candidates();

    /** Makes a candidate's move, and plays the hand out. */
    Ending tryOut(int candidate, long[] hands);

    /** The most work to spend at usual effort, in tricks played out. */
    int workAllowed();

    /**
     * Moves that are bound to do equally well, such as a king and its queen.
     *
     * @param moves the one to advise comes first
     * @param prior from 0 to 1, how much it is favoured before any search
     */
    record Candidate(List<Move> moves, double prior) {}
}
