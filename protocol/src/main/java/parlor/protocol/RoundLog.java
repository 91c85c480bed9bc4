package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import parlor.protocol.euchre.EuchreHand;
import parlor.protocol.guesswhat.GuessWhatRound;
import parlor.protocol.meme.MemeRound;
import parlor.protocol.spades.SpadesHand;
import parlor.protocol.speedmath.SpeedMathRound;
import parlor.protocol.wavelength.WavelengthRound;

/** A finished hand or round. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonSubTypes({
    @JsonSubTypes.Type(SpadesHand.class),
    @JsonSubTypes.Type(EuchreHand.class),
    @JsonSubTypes.Type(WavelengthRound.class),
    @JsonSubTypes.Type(MemeRound.class),
    @JsonSubTypes.Type(GuessWhatRound.class),
    @JsonSubTypes.Type(SpeedMathRound.class)
})
public interface RoundLog {}
