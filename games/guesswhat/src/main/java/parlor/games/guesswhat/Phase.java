package parlor.games.guesswhat;

import parlor.games.guesswhat.wire.GuessWhatPhase;

/** What a match is waiting for. */
enum Phase {
    ASKING,
    READY,
    GUESSING,
    /** The last round has ended, and its game master may still accept a guess. */
    REVIEWING,
    OVER;

    /** To a client that knows nothing of reviews, one is a round in which nobody is asked. */
    GuessWhatPhase shown() {
        return switch (this) {
            case ASKING -> GuessWhatPhase.ASKING;
            case READY -> GuessWhatPhase.READY;
            case GUESSING, REVIEWING -> GuessWhatPhase.GUESSING;
            case OVER -> GuessWhatPhase.OVER;
        };
    }
}
