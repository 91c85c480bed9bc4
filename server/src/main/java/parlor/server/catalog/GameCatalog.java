package parlor.server.catalog;

import parlor.server.errors.Refusal;
import parlor.server.games.Game;
import parlor.server.text.Text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** This server's games, by id. */
public final class GameCatalog {
    private final Map<String, Game<?>> byId = new LinkedHashMap<>();

    public GameCatalog(List<? extends Game<?>> games) {
        games.forEach(game -> byId.put(game.info().id(), game));
    }

    /** In the order that the hub shows them. */
    public List<Game<?>> all() {
        return List.copyOf(byId.values());
    }

    /** Takes an id in any case, and throws {@code unknown_game} if there is none. */
    public Game<?> require(String id) {
        Game<?> game = byId.get(Text.caselessKey(id));
        if (game == null) {
            throw new Refusal(
                    "unknown_game",
                    "There is no such game here. The games are " + String.join(", ", byId.keySet())
                            + ".");
        }
        return game;
    }
}
