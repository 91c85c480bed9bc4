package parlor.games.guesswhat.wire;

/**
 * A guess that did not score, as it was typed.
 *
 * @param close false if it was wrong
 */
public record GuessWhatMiss(int seat, String text, boolean close) {}
