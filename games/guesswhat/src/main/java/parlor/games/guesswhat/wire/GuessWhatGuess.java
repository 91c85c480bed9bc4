package parlor.games.guesswhat.wire;

/** A guess, as it was typed. */
public record GuessWhatGuess(int seat, String text) {}
