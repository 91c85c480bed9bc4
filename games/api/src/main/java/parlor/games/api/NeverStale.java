package parlor.games.api;

/**
 * Marks a move, such as giving up, that counts even if the question has moved on since its player
 * looked.
 */
public interface NeverStale {}
