package parlor.protocol.clubs;

/** Ends the season under way, and begins one of this name. */
public record SeasonForm(String name) {}
