package parlor.games.guesswhat.wire;

/** One player's answer to a multiple-choice question, and what it scored. */
public record GuessWhatPick(int seat, String text, int points) {}
