package parlor.games.wavelength.wire;

import java.util.List;

/**
 * The summary of a finished game.
 *
 * @param endedBy the seats that ran out of time, gave up, left or were skipped; empty for a win
 * @param rounds every revealed round, oldest first
 */
public record WavelengthResult(
        WavelengthEnding ending, List<Integer> endedBy, List<WavelengthRound> rounds) {}
