package parlor.server.tournaments;

import parlor.server.tournaments.draw.Draw;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What standings and seats need to know of the game, as it was at the start. A side is those who
 * keep one score: a player, or a fixed pair. Draws are made of sides.
 *
 * @param hands in each round; 0 where whole games are played
 * @param hasBots whether a side can play on with one of its places empty
 */
public record Structure(int sideSize, int hands, boolean lowestWins, boolean hasBots) {
    public List<Integer> placesOf(int side) {
        return IntStream.range(side * sideSize, (side + 1) * sideSize).boxed().toList();
    }

    public int sideOf(int place) {
        return place / sideSize;
    }

    /**
     * The place in each seat of a table, with {@link Draw#BOT} for a bot. Partners sit opposite.
     */
    public List<Integer> seats(List<Integer> sides) {
        return IntStream.range(0, sides.size() * sideSize)
                .mapToObj(seat -> {
                    int side = sides.get(seat % sides.size());
                    return side == Draw.BOT ? Draw.BOT : side * sideSize + seat / sides.size();
                })
                .toList();
    }
}
