package parlor.protocol.admin;

/** Text to try the word filter on, or what it made of it. */
public record FilterTrial(String text) {}
