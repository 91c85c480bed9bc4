package parlor.games.wavelength.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * The public view of Wavelength.
 *
 * @param roundNumber from 1
 * @param written by seat, whether this round's word is in
 * @param lastRound the latest words revealed: those to vote on, or those to link
 * @param maxWordLength in code points
 * @param result once the game is over
 */
public record WavelengthTable(
        WavelengthPhase phase,
        int roundNumber,
        List<Boolean> written,
        @Nullable WavelengthRound lastRound,
        int maxWordLength,
        @Nullable WavelengthResult result) {}
