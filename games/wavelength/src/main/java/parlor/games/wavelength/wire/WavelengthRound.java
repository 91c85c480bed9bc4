package parlor.games.wavelength.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A round in which both words were written, and so revealed.
 *
 * @param number from 1
 * @param words by seat, as typed
 * @param verdict absent during the vote, and for good if the game ended during it
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonTypeName("wavelength")
public record WavelengthRound(
        int number, List<String> words, @Nullable WavelengthVerdict verdict) {}
