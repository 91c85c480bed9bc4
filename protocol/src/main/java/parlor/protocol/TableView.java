package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import parlor.protocol.euchre.EuchreTable;
import parlor.protocol.spades.SpadesTable;

/** What everyone in a room may see of a match. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonSubTypes({@JsonSubTypes.Type(SpadesTable.class), @JsonSubTypes.Type(EuchreTable.class)})
public sealed interface TableView permits SpadesTable, EuchreTable {}
