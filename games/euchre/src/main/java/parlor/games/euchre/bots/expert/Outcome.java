package parlor.games.euchre.bots.expert;

import parlor.games.api.Sentence;
import parlor.games.euchre.EuchreEvent.Ending;
import parlor.games.euchre.EuchreScoring;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.Trials;

import java.util.Locale;

/** What may come of a move, as its chances are explained to the mover, the weightiest first. */
enum Outcome {
    WE_WIN_THE_GAME("your side wins the game with this hand", true),
    THEY_WIN_THE_GAME("they win the game with this hand", false),
    WE_ARE_EUCHRED("your side is euchred", false),
    WE_MARCH("your side takes all five tricks", true),
    THEY_ARE_EUCHRED("they are euchred", true),
    THEY_MARCH("they take all five tricks", false),
    WE_SCORE_FOUR("your side scores four points", true),
    THEY_SCORE_FOUR("they score four points", false),
    WE_SCORE("your side scores", true),
    THEY_SCORE("they score", false),
    WE_WIN_THE_TRICK("your side wins this trick", true);

    private final String clause;
    private final boolean welcome;

    Outcome(String clause, boolean welcome) {
        this.clause = clause;
        this.welcome = welcome;
    }

    Trials.Outcome outcome() {
        return new Trials.Outcome(Sentence.of(name().toLowerCase(Locale.ROOT), clause), welcome);
    }

    boolean happened(Trial trial, int team, HandSetup setup) {
        Ending ending = trial.blind().ending();
        int gain = trial.blind().pointsFor(team);
        boolean weScored = gain > 0;
        return switch (this) {
            case WE_WIN_THE_GAME -> weScored && gain >= setup.pointsToWin(team);
            case THEY_WIN_THE_GAME -> gain < 0 && -gain >= setup.pointsToWin(Seats.otherTeam(team));
            case WE_ARE_EUCHRED -> ending == Ending.EUCHRED && !weScored;
            case WE_MARCH -> ending == Ending.MARCH && weScored;
            case THEY_ARE_EUCHRED -> ending == Ending.EUCHRED && weScored;
            case THEY_MARCH -> ending == Ending.MARCH && !weScored;
            case WE_SCORE_FOUR -> gain == EuchreScoring.LONE_MARCH;
            case THEY_SCORE_FOUR -> gain == -EuchreScoring.LONE_MARCH;
            case WE_SCORE -> weScored;
            case THEY_SCORE -> gain < 0;
            case WE_WIN_THE_TRICK -> trial.wonTrick();
        };
    }
}
