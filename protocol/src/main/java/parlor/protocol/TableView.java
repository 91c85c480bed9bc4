package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import parlor.protocol.euchre.EuchreTable;
import parlor.protocol.guesswhat.GuessWhatTable;
import parlor.protocol.meme.MemeTable;
import parlor.protocol.spades.SpadesTable;
import parlor.protocol.speedmath.SpeedMathTable;
import parlor.protocol.wavelength.WavelengthTable;

/** What everyone in a room may see of a match. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonSubTypes({
    @JsonSubTypes.Type(SpadesTable.class),
    @JsonSubTypes.Type(EuchreTable.class),
    @JsonSubTypes.Type(WavelengthTable.class),
    @JsonSubTypes.Type(MemeTable.class),
    @JsonSubTypes.Type(GuessWhatTable.class),
    @JsonSubTypes.Type(SpeedMathTable.class)
})
public interface TableView {}
