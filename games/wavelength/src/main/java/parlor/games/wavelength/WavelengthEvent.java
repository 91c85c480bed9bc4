package parlor.games.wavelength;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.GameEvent;
import parlor.games.wavelength.wire.WavelengthEnding;
import parlor.games.wavelength.wire.WavelengthVerdict;

import java.util.List;

/**
 * The stored events of Wavelength. Names and components are a storage format: see
 * {@link GameEvent}.
 */
public sealed interface WavelengthEvent extends GameEvent {
    /** Both seats are to write. Rounds count from 1. */
    @JsonTypeName("roundBegan")
    record RoundBegan(int number) implements WavelengthEvent {}

    /** A word, as typed, which only its seat knows for now. */
    @JsonTypeName("wordWritten")
    record WordWritten(int seat, String word) implements WavelengthEvent {}

    /** Both words are public, and open to a vote until the round is decided. */
    @JsonTypeName("wordsRevealed")
    record WordsRevealed() implements WavelengthEvent {}

    /** A seat said whether the words were close enough. */
    @JsonTypeName("voted")
    record Voted(int seat, boolean agree) implements WavelengthEvent {}

    /** The comparison or the vote settled the revealed words. */
    @JsonTypeName("roundDecided")
    record RoundDecided(WavelengthVerdict verdict) implements WavelengthEvent {}

    /**
     * The last event of a match.
     *
     * @param endedBy the seats that brought about a loss
     */
    @JsonTypeName("gameEnded")
    record GameEnded(WavelengthEnding ending, List<Integer> endedBy) implements WavelengthEvent {}
}
