package parlor.server.history;

import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.standings.TotalsUpdater;

import java.util.List;
import java.util.UUID;

/** Adds the matches that an earlier release stored to history lists, totals and ratings. */
public record UncountedMatches(
        Jdbi jdbi, GameCatalog games, MatchRecords records, MatchRepository matches) {
    private static final Logger LOG = LoggerFactory.getLogger(UncountedMatches.class);
    private static final int BATCH = 100;

    private record Stored(FinishedMatch.Heading heading, String game, int format, String record) {}

    /**
     * Oldest first, as ratings depend on the order. It blocks, and can be cut off and run again.
     */
    public void countAll() {
        int counted = 0;
        for (List<Stored> batch = oldest(); !batch.isEmpty(); batch = oldest()) {
            List<FinishedMatch> finished = batch.stream()
                    .map(stored -> replay(games.require(stored.game()), stored))
                    .toList();
            jdbi.useTransaction(transaction -> {
                TotalsUpdater.lock(transaction);
                finished.forEach(match -> matches.addResults(transaction, match));
            });
            counted += batch.size();
        }
        if (counted > 0) {
            LOG.info("Added {} earlier game(s) to the leaderboards", counted);
        }
    }

    private List<Stored> oldest() {
        return jdbi.withHandle(handle -> handle.createQuery(
                        "SELECT * FROM match WHERE outline IS NULL AND game = ANY(:games) ORDER BY finished_at, id LIMIT :limit")
                .bindArray(
                        "games",
                        String.class,
                        games.all().stream().map(HostedGame::id).toList())
                .bind("limit", BATCH)
                .map((row, context) -> new Stored(
                        new FinishedMatch.Heading(
                                row.getObject("id", UUID.class),
                                row.getObject("room_id", UUID.class),
                                row.getTimestamp("started_at").toInstant(),
                                row.getTimestamp("finished_at").toInstant()),
                        row.getString("game"),
                        row.getInt("format"),
                        row.getString("record")))
                .list());
    }

    private FinishedMatch replay(HostedGame game, Stored stored) {
        MatchRecord record = records.read(stored.game(), stored.format(), stored.record());
        return FinishedMatch.of(
                stored.heading(),
                game,
                game.rules()
                        .result(game.replay(record.options(), record.events()))
                        .orElseThrow(),
                record);
    }
}
