package parlor.games.meme.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * The public view of the Meme Game.
 *
 * @param roundNumber from 1
 * @param rounds how many the match was to have
 * @param captions seven, in random order
 * @param players in seat order
 * @param result of this round, once it has ended; absent for good if the match ended first
 * @param nextPictureUrl for loading ahead, while another round is to come
 */
public record MemeTable(
        MemePhase phase,
        int roundNumber,
        int rounds,
        MemePicture picture,
        List<String> captions,
        List<MemePlayer> players,
        @Nullable MemeRound result,
        @Nullable String nextPictureUrl) {}
