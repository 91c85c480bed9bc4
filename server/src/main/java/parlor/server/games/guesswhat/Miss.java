package parlor.server.games.guesswhat;

import parlor.protocol.guesswhat.GuessWhatGuess;
import parlor.protocol.guesswhat.GuessWhatMiss;

/** A guess that did not score: a wrong one, or a close one. */
record Miss(GuessWhatGuess guess, boolean close, boolean costAttempt) {
    GuessWhatMiss shown() {
        return new GuessWhatMiss(guess.seat(), guess.text(), close);
    }
}
