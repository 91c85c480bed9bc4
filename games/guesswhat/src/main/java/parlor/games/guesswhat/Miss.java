package parlor.games.guesswhat;

import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMiss;

/** A guess that did not score: a wrong one, or a close one. */
record Miss(GuessWhatGuess guess, boolean close, boolean costAttempt) {
    GuessWhatMiss shown() {
        return new GuessWhatMiss(guess.seat(), guess.text(), close);
    }
}
