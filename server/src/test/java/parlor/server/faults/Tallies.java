package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.jdbi.v3.core.Handle;

import java.util.Optional;

/** Checks that the running totals count each stored result exactly once. */
final class Tallies {
    /** One statement, so that it sees one moment however play goes on. */
    private static final String MISCOUNTS = """
            WITH played AS (
                SELECT account_id, game, count(*) AS games, count(*) FILTER (WHERE ranked) AS ranked,
                       count(*) FILTER (WHERE won) AS wins, count(rating_change) AS rated,
                       sum(rating_change) AS gained
                FROM match_player WHERE outcome <> 'UNPLAYED' GROUP BY 1, 2
            ), counted AS (
                SELECT account_id, game, sum(games) AS games, sum(ranked_games) AS ranked,
                       sum(wins) AS wins, sum(points) AS points
                FROM standing GROUP BY 1, 2, week = 0
            ), ratings AS (
                SELECT account_id, game, count(*) AS rated FROM rating_point GROUP BY 1, 2
            )
            SELECT format('history has %s, but standings %s and ratings %s', p, c, r)
            FROM played p
            FULL JOIN counted c USING (account_id, game)
            FULL JOIN ratings r USING (account_id, game)
            WHERE (p.games, p.ranked, p.wins, p.rated)
                      IS DISTINCT FROM (c.games, c.ranked, c.wins, coalesce(r.rated, 0))
               OR p.gained <> c.points
            UNION ALL
            SELECT format('match %s is neither counted nor waiting, or both', id) FROM match
            WHERE EXISTS (SELECT FROM match_player WHERE match_id = id)
                = EXISTS (SELECT FROM pending_result WHERE match_id = id)
            UNION ALL
            SELECT 'the boards count other players than they list'
            WHERE (SELECT count(*) FROM standing WHERE board_key > 0)
               <> (SELECT coalesce(sum(players), 0) FROM board_count WHERE shift = 0)""";

    private Tallies() {}

    static Optional<Long> oldestPending(Handle database) {
        return database.select("SELECT min(number) FROM pending_result")
                .mapTo(Long.class)
                .findOne();
    }

    static void audit(Handle database) {
        assertThat(database.createQuery(MISCOUNTS).mapTo(String.class).list())
                .as("results counted twice, or not at all")
                .isEmpty();
    }
}
