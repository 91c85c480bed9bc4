package parlor.games.guesswhat;

import org.jspecify.annotations.Nullable;

/**
 * One seat's part in a match.
 *
 * @param team null in a game without teams
 * @param lastTurn higher for whoever was game master more recently; 0 for never, or for a turn that
 *     they missed by being away
 */
record Contestant(int seat, @Nullable Integer team, int score, int lastTurn, Presence presence) {
    /** Whether the table waits for a seat. */
    enum Presence {
        HERE,
        AWAY,
        LEFT
    }

    boolean isHere() {
        return presence == Presence.HERE;
    }

    boolean hasLeft() {
        return presence == Presence.LEFT;
    }

    Contestant scoring(int points) {
        return new Contestant(seat, team, score + points, lastTurn, presence);
    }

    Contestant takingTurn(int turn) {
        return new Contestant(seat, team, score, turn, presence);
    }

    Contestant being(Presence now) {
        return new Contestant(seat, team, score, lastTurn, now);
    }
}
