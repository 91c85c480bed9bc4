package parlor.server.bench;

import static parlor.server.bench.Measuring.percentile;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.games.api.Game;
import parlor.server.Environment;
import parlor.server.Parlor;
import parlor.server.Settings;
import parlor.server.catalog.HostedGame;
import parlor.server.community.SignUpPolicy;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.testing.Ports;
import parlor.server.testing.TestServer;
import parlor.server.text.Digests;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Fills one server with a year of games and another with a tenth as many, and times the same
 * requests on both in turn, so that noise on the machine falls on both alike.
 */
public final class HistoryBenchmark {
    private static final int WARM_UP = 1000;
    private static final int TIMED = 1000;
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /**
     * Paths by name; {@code {game}}, {@code {me}} and {@code {friend}} are filled in for each
     * request.
     */
    private static final List<Map.Entry<String, String>> REQUESTS = List.of(
            Map.entry("History page", "/api/games"),
            Map.entry("History, one game", "/api/games?game={game}&order=oldest"),
            Map.entry("History, one friend", "/api/games?with={friend}"),
            Map.entry("Profile", "/api/profiles/{me}"),
            Map.entry("Top friends", "/api/friends/top"),
            Map.entry("Leaderboard with my rank", "/api/leaderboards/{game}"),
            Map.entry("The same, this week", "/api/leaderboards/{game}?period=week"),
            Map.entry("The same, friends", "/api/leaderboards/{game}?scope=friends"));

    private HistoryBenchmark() {}

    /** Takes a folder for the two databases, which are kept, and filled only if they are empty. */
    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 1) {
            System.err.println("Usage: HistoryBenchmark FOLDER");
            System.exit(2);
        }
        try (var small = new Site(Path.of(arguments[0], "tenth"), 10_000, 100_000);
                var large = new Site(Path.of(arguments[0], "full"), 100_000, 1_000_000)) {
            var random = new Random(1);
            // Passes over all the requests, so that none is timed on a colder server than another.
            var millis = new double[REQUESTS.size()][2][TIMED];
            for (int pass = -WARM_UP; pass < TIMED; pass++) {
                for (int request = 0; request < REQUESTS.size(); request++) {
                    String path = REQUESTS.get(request).getValue();
                    millis[request][0][Math.max(0, pass)] = small.time(path, random);
                    millis[request][1][Math.max(0, pass)] = large.time(path, random);
                }
            }
            System.out.println(
                    "| Request | A tenth: median, p95 | Full: median, p95 | Ratio at p95 |");
            for (int request = 0; request < REQUESTS.size(); request++) {
                double[] tenth = millis[request][0];
                double[] full = millis[request][1];
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %.1f, %.1f ms | %.1f, %.1f ms | %.2f |%n",
                        REQUESTS.get(request).getKey(),
                        percentile(tenth, 50),
                        percentile(tenth, 95),
                        percentile(full, 50),
                        percentile(full, 95),
                        percentile(full, 95) / percentile(tenth, 95));
            }
        }
    }

    /** A whole server on loopback, with an embedded database of its own. */
    private static final class Site implements AutoCloseable {
        private record Asker(String id, String friend) {}

        private final EmbeddedPostgres postgres;
        private final Parlor parlor;
        private final List<Asker> askers;
        private final List<Game<?, ?, ?>> games = TestServer.BUILT_IN.stream()
                .<Game<?, ?, ?>>map(HostedGame::rules)
                .toList();
        private final int port = Ports.unused();

        Site(Path folder, int users, int matches) throws IOException, SQLException {
            postgres = EmbeddedPostgres.start(folder);
            DatabaseAddress address = postgres.address();
            parlor = new Parlor(
                    new Settings(
                            "127.0.0.1",
                            port,
                            folder,
                            address,
                            null,
                            List.of(),
                            false,
                            null,
                            SignUpPolicy.WELCOME,
                            List.of(),
                            null,
                            null),
                    Environment.real(TestServer.BUILT_IN));
            try (Handle handle = Jdbi.open(address.jdbcUrl(), address.user(), address.password())) {
                if (handle.select("SELECT to_regclass('asker') IS NULL")
                        .mapTo(Boolean.class)
                        .one()) {
                    System.err.printf(
                            "Filling %s with %,d users and %,d games%n", folder, users, matches);
                    fill(handle, users, matches);
                }
                askers = handle.select("""
                        SELECT account_id, min(addressee_id::text) FROM asker
                        JOIN friendship ON requester_id = account_id GROUP BY account_id ORDER BY 1""")
                        .map((row, context) -> new Asker(row.getString(1), row.getString(2)))
                        .list();
                askers.forEach(asker -> handle.execute(
                        "INSERT INTO sign_in VALUES (?, CAST(? AS uuid), now(), now()) ON CONFLICT DO NOTHING",
                        Digests.sha256(asker.id()),
                        asker.id()));
            }
        }

        private void fill(Handle handle, int users, int matches) throws IOException, SQLException {
            handle.execute("CREATE TEMPORARY TABLE size (users integer, games integer)");
            handle.execute("INSERT INTO size VALUES (?, ?)", users, matches);
            handle.execute(
                    "CREATE TEMPORARY TABLE kind (number integer, game text, measure text, seats integer)");
            for (Game<?, ?, ?> game : games) {
                handle.execute(
                        "INSERT INTO kind VALUES (?, ?, ?, ?)",
                        games.indexOf(game),
                        game.spec().id(),
                        game.spec().measure().name(),
                        Math.min(game.spec().minPlayers() + 1, game.spec().maxPlayers()));
            }
            handle.execute("ANALYZE size, kind");
            try (InputStream script =
                            HistoryBenchmark.class.getResourceAsStream("/bench/fill-history.sql");
                    Statement statement = handle.getConnection().createStatement()) {
                for (String sql : new String(script.readAllBytes(), UTF_8).split(";\n", -1)) {
                    statement.execute(sql);
                }
            }
        }

        double time(String pattern, Random random) throws IOException, InterruptedException {
            Asker asker = askers.get(random.nextInt(askers.size()));
            String path = pattern.replace("{me}", asker.id())
                    .replace("{friend}", asker.friend())
                    .replace(
                            "{game}",
                            games.get(random.nextInt(games.size())).spec().id());
            HttpRequest request = HttpRequest.newBuilder(
                            URI.create("http://127.0.0.1:" + port + path))
                    .header("Authorization", "Bearer " + asker.id())
                    .build();
            long before = System.nanoTime();
            HttpResponse<String> response =
                    CLIENT.send(request, HttpResponse.BodyHandlers.ofString());
            double millis = (System.nanoTime() - before) / 1e6;
            if (response.statusCode() != 200) {
                throw new IllegalStateException(path + " answered " + response.body());
            }
            return millis;
        }

        @Override
        public void close() throws IOException {
            parlor.close();
            postgres.close();
        }
    }
}
