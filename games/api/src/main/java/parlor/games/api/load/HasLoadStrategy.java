package parlor.games.api.load;

/**
 * A game that tells {@code parlor loadtest} how to play it. One that lists its legal moves may do
 * without.
 */
public interface HasLoadStrategy {
    LoadStrategy loadStrategy();
}
