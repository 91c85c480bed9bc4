package parlor.server.games;

/** How one seat did in a finished match. */
public record Standing(int seat, int score, boolean won) {}
