package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import parlor.protocol.cards.CardSeatView;
import parlor.protocol.guesswhat.GuessWhatSeatView;
import parlor.protocol.meme.MemeSeatView;
import parlor.protocol.speedmath.SpeedMathSeatView;
import parlor.protocol.wavelength.WavelengthSeatView;

/** What one seat alone may see of a match. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(CardSeatView.class),
    @JsonSubTypes.Type(WavelengthSeatView.class),
    @JsonSubTypes.Type(MemeSeatView.class),
    @JsonSubTypes.Type(GuessWhatSeatView.class),
    @JsonSubTypes.Type(SpeedMathSeatView.class)
})
public interface SeatView {
    int seat();

    /** Rises with each of this seat's moves and lapsed questions; a move repeats it. */
    int step();
}
