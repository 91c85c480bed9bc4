package parlor.server.standings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.http.Measure;
import parlor.server.catalog.GameCatalog;
import parlor.server.errors.StartupException;

/**
 * Remembers what each game is ranked by, so that its totals can still be merged after it has been
 * removed.
 */
public final class GameMeasures {
    private static final Logger LOG = LoggerFactory.getLogger(GameMeasures.class);

    private GameMeasures() {}

    /**
     * Run as a server starts. It throws if a game that has totals, or results waiting to be
     * counted, is now ranked by something else.
     */
    public static void record(Jdbi jdbi, GameCatalog games) {
        jdbi.useHandle(handle -> games.all().forEach(game -> {
            int agreed = handle.execute("""
                    INSERT INTO game (id, measure) VALUES (?, ?)
                    ON CONFLICT (id) DO UPDATE SET measure = excluded.measure
                    WHERE game.measure = excluded.measure
                       OR NOT EXISTS (SELECT FROM standing WHERE standing.game = excluded.id
                                      UNION ALL
                                      SELECT FROM pending_result p WHERE p.game = excluded.id)""", game.id(), game.spec().measure());
            if (agreed == 0) {
                throw new StartupException(
                        "The game \"%s\" is ranked by %s, but its leaderboard here is by %s. Put that back, or give the game a new id."
                                .formatted(
                                        game.id(), game.spec().measure(), of(handle, game.id())));
            }
        }));
        jdbi.useHandle(handle -> handle.select(
                        "SELECT id FROM game g WHERE EXISTS (SELECT FROM standing WHERE game = g.id)")
                .mapTo(String.class)
                .filter(id -> games.find(id).isEmpty())
                .forEach(id -> LOG.warn("The game {} was played here, but is not hosted now", id)));
    }

    static Measure of(Handle handle, String game) {
        return handle.select("SELECT measure FROM game WHERE id = ?", game)
                .mapTo(Measure.class)
                .one();
    }
}
