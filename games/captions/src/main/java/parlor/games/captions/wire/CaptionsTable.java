package parlor.games.captions.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * The public view of Caption Contest.
 *
 * @param roundNumber from 1
 * @param screening whether the host is looking over the captions. The phase is still that of
 *     writing, and nobody is asked
 * @param lastCall whether the players have voted, and only spectators are waited for
 * @param captions while voting, in random order
 * @param result this round, once its votes have been counted
 * @param spotlights the steps of its reveal, the winner last. The rest of the clock shows them all
 * @param nextPictureUrl for loading ahead, during a reveal
 * @param winners their seats, once the game is over
 */
public record CaptionsTable(
        CaptionsPhase phase,
        int roundNumber,
        int rounds,
        CaptionsPicture picture,
        boolean screening,
        boolean lastCall,
        @Nullable List<String> captions,
        List<CaptionsPlayer> players,
        @Nullable CaptionsRound result,
        List<CaptionsSpotlight> spotlights,
        @Nullable String nextPictureUrl,
        List<Integer> winners) {}
