package parlor.games.guesswhat;

import parlor.games.guesswhat.wire.GuessWhatPhase;

/** What a match is waiting for. */
enum Phase {
    ASKING,
    READY,
    GUESSING,
    /** The last round has ended, and its game master may still accept a guess. */
    REVIEWING,
    /** A pack's answer is on show. */
    REVEALING,
    /** The same, for longer, since the host asked. */
    HELD,
    OVER;

    boolean isReveal() {
        return this == REVEALING || this == HELD;
    }

    /** To a client that knows nothing of reviews, one is a round in which nobody is asked. */
    GuessWhatPhase shown() {
        return switch (this) {
            case ASKING -> GuessWhatPhase.ASKING;
            case READY -> GuessWhatPhase.READY;
            case GUESSING, REVIEWING -> GuessWhatPhase.GUESSING;
            case REVEALING, HELD -> GuessWhatPhase.REVEALING;
            case OVER -> GuessWhatPhase.OVER;
        };
    }
}
