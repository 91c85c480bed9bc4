package parlor.games.guesswhat.wire;

import java.util.List;

/**
 * What the host may do while a pack's answer is on show.
 *
 * @param acceptable the guesses that would have the points if accepted, oldest first
 */
public record GuessWhatHostView(List<GuessWhatMiss> acceptable) {}
