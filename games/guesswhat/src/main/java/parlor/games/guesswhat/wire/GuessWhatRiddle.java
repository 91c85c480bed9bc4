package parlor.games.guesswhat.wire;

import java.util.List;

/** A question with all its right answers, as they were typed. */
public record GuessWhatRiddle(String question, String answer, List<String> alsoAccepted) {}
