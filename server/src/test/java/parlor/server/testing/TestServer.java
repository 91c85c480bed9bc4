package parlor.server.testing;

import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;

import parlor.games.api.Game;
import parlor.games.api.bots.Advisor;
import parlor.loadtest.games.Strategies;
import parlor.loadtest.games.Strategy;
import parlor.protocol.http.Account;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.server.Environment;
import parlor.server.Parlor;
import parlor.server.Settings;
import parlor.server.accounts.BotAccounts;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.HostedGame;
import parlor.server.cluster.ClusterSettings;
import parlor.server.community.SignUpPolicy;
import parlor.server.limits.JvmMachine;
import parlor.server.limits.Machine;
import parlor.server.mail.MailSettings;
import parlor.server.packs.BuiltInPacks;
import parlor.server.rooms.journal.JournalCompactor;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.state.Schedule;
import parlor.server.storage.DatabaseAddress;
import parlor.server.time.TimeSource;
import parlor.server.webclient.WebClient;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A whole server in this process, on loopback, with a database of its own and manual clocks. */
public final class TestServer implements AutoCloseable {
    /** The games that the tests of the server play. */
    public static final List<String> SHIPPED = List.of(
            "spades",
            "euchre",
            "hearts",
            "wavelength",
            "guesswhat",
            "meme",
            "captions",
            "speedmath");

    /** Shared, since loading them is slow. */
    public static final List<HostedGame> BUILT_IN = GameLoader.builtIn();

    public static final List<Strategy> STRATEGIES = new Strategies(
                    BUILT_IN.stream().<Game<?, ?, ?>>map(HostedGame::rules).toList(),
                    URI.create("unused"),
                    Duration.ZERO)
            .all();

    public static final BuiltInPacks BUILT_IN_PACKS = BuiltInPacks.of(BUILT_IN);

    /** Runs turn clocks, absences, bots and expiry. */
    public final ManualTime time = new ManualTime();

    /** Runs heartbeats and rate limits. */
    public final ManualTime networkTime = new ManualTime();

    private final DatabaseAddress firstDatabase = TestPostgres.newStockedDatabase();
    private DatabaseAddress database = firstDatabase;
    private final List<HostedGame> games = new ArrayList<>(
            BUILT_IN.stream().map(game -> withExpert(game, null)).toList());
    private final Random chance = new Random(1);
    private TimeSource gameTime = time;
    private DatabaseAddress route = database;
    private URI publicUrl;
    private List<String> trustedProxies = List.of();
    private boolean rateLimits;
    private SignUpPolicy newcomers = SignUpPolicy.WELCOME;
    private Machine machine = new JvmMachine();
    private WebClient webClient = new WebClient();
    private InetSocketAddress metrics;
    private List<URI> pushAllow = List.of();
    private MailSettings mail;
    private ClusterSettings cluster;
    private int port;
    private Parlor parlor;
    private ParlorClient client;
    private KeptSession counting;

    /** Bots move at once, and every other wait still needs {@link #time} moved. */
    public TestServer withQuickBots() {
        return withGameTime(new QuickBots(time));
    }

    /** Without this, every bot plays by its quick rules of thumb, and there is no advice. */
    public TestServer withExperts() {
        BUILT_IN.stream().filter(game -> game.expert() != null).forEach(this::withGame);
        return this;
    }

    public TestServer withGameTime(TimeSource other) {
        gameTime = other;
        return this;
    }

    public TestServer withExpert(String game, Advisor expert) {
        return withGame(withExpert(builtIn(game), expert));
    }

    /** Whether this game comes with Parlor, but its folder has been deleted from this checkout. */
    public static boolean isRemoved(String id) {
        return SHIPPED.contains(id) && !Files.exists(Path.of("..", "games", id));
    }

    public static boolean isAnyRemoved() {
        return SHIPPED.stream().anyMatch(TestServer::isRemoved);
    }

    public static HostedGame builtIn(String id) {
        return BUILT_IN.stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static HostedGame withExpert(HostedGame game, Advisor expert) {
        return new HostedGame(
                game.id(), game.rules(), game.bot(), expert, game.codec(), game.screen());
    }

    /** From the next start, as if its jar had been taken away. */
    public TestServer withoutGame(String id) {
        games.removeIf(game -> game.id().equals(id));
        return this;
    }

    public TestServer withGame(HostedGame game) {
        withoutGame(game.id()).games.add(game);
        return this;
    }

    public TestServer withPublicUrl(String url) {
        publicUrl = URI.create(url);
        return this;
    }

    public TestServer withTrustedProxy(String range) {
        trustedProxies = List.of(range);
        return this;
    }

    public TestServer withMachine(Machine other) {
        machine = other;
        return this;
    }

    /** Serves the client in this folder, from the next start. */
    public TestServer withClientIn(Path folder) {
        webClient = new WebClient(folder);
        return this;
    }

    public TestServer withPushTo(PushService service) {
        pushAllow = List.of(service.origin());
        return this;
    }

    public TestServer withMail(String smtpUrl) {
        mail = MailSettings.of(smtpUrl, "games@example.org");
        return this;
    }

    public TestServer withMetrics() {
        metrics = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        return this;
    }

    public TestServer asNode(ClusterSettings settings) {
        cluster = settings;
        return this;
    }

    public TestServer withNewcomers(SignUpPolicy allowed) {
        newcomers = allowed;
        return this;
    }

    public TestServer withRateLimits() {
        rateLimits = true;
        return this;
    }

    public TestServer withDatabaseThrough(Relay relay) {
        route = TestPostgres.through(relay, database);
        return this;
    }

    /** Uses a database that the test has filled, from the next start. */
    public TestServer withDatabase(DatabaseAddress other) {
        database = other;
        route = other;
        return this;
    }

    /** Gives the database the schema of an earlier release, before the first start. */
    public void migrateTo(String version) {
        database = TestPostgres.newDatabase();
        route = database;
        Flyway.configure()
                .dataSource(database.jdbcUrl(), database.user(), database.password())
                .target(version)
                .load()
                .migrate();
    }

    /** Starts the server, after a {@link #stop} on the same port and data. */
    public TestServer start() {
        if (port == 0) {
            port = Ports.unused();
            client = new ParlorClient(uri());
        }
        parlor = new Parlor(
                new Settings(
                        "127.0.0.1",
                        port,
                        Path.of("unused"),
                        route,
                        publicUrl,
                        trustedProxies,
                        rateLimits,
                        metrics,
                        newcomers,
                        pushAllow,
                        mail,
                        cluster),
                new Environment(
                        games, BUILT_IN_PACKS, gameTime, networkTime, chance, machine, webClient));
        counting = new KeptSession(jdbi());
        return this;
    }

    public void stop() {
        if (counting != null) {
            counting.close();
            counting = null;
        }
        parlor.close();
    }

    public void restart() {
        stop();
        start();
    }

    public Parlor parlor() {
        return parlor;
    }

    public int port() {
        return port;
    }

    public URI uri() {
        return URI.create("http://127.0.0.1:" + port);
    }

    public DatabaseAddress database() {
        return database;
    }

    public Jdbi jdbi() {
        return TestPostgres.jdbi(database);
    }

    /** What is derived from results is counted once it has caught up with them. */
    public int count(String tableAndCondition) {
        if (tableAndCondition.matches("(?s)(match_player|standing|board_count|rating).*")) {
            awaitCounted();
        }
        String query = "SELECT count(*) FROM " + tableAndCondition;
        return counting == null
                ? jdbi().withHandle(handle ->
                        handle.createQuery(query).mapTo(Integer.class).one())
                : counting.count(query);
    }

    /**
     * How many entries in all rooms' journals, compacted or not, have an {@code entry} that meets
     * this condition.
     */
    public int countEntries(String condition) {
        return count(
                "(SELECT e::text AS entry FROM room, journal_of(id), json_array_elements(entries::json) e) e WHERE "
                        + condition);
    }

    /** Waits until every finished match is in the tables of history and totals. */
    public void awaitCounted() {
        Eventually.eventually().until(() -> count("pending_result") == 0);
    }

    /**
     * Waits until every notice is in its inbox, and every push and mail that is due has been dealt
     * with.
     */
    public void awaitNoticesSent() {
        Eventually.eventually()
                .until(() -> count(
                                "(SELECT FROM pending_notice UNION ALL SELECT FROM dispatch WHERE (attempts > 0 AND NOT held) OR due_at <= '"
                                        + gameTime.now() + "') waiting")
                        == 0);
    }

    /**
     * The rooms that the clean-up would now ask to expire, if the server had been running all
     * along.
     */
    public List<String> idleRooms() {
        new JournalCompactor(jdbi()).run();
        Instant now = time.now();
        return new JournalRepository(jdbi(), null)
                .idleSince(
                        now.minus(Duration.ofDays(1)),
                        now.minus(Schedule.DAILY_LIFETIME),
                        now,
                        100);
    }

    /** A new guest with an open socket. */
    public Player guest(String nickname) {
        return Player.guest(client, nickname);
    }

    /** A new registered user with an open socket, whose email is their name at example.com. */
    public Player user(String name) {
        return connect(new Http(uri())
                .post(
                        "/api/users",
                        new RegisterForm(name, name + "@example.com", "correct horse", null, null))
                .session());
    }

    /** A new bot account with an open socket. */
    public Player bot(String name) {
        return connect(sessionOf(new BotAccounts(jdbi(), gameTime).add(name)));
    }

    public Session sessionOf(String token) {
        Account account = new Http(uri())
                .get("/api/account", "Authorization", "Bearer " + token)
                .as(Account.class);
        return new Session(token, account.user(), account.guest());
    }

    public Player connect(Session session) {
        return new Player(client, session);
    }

    /** Unlike {@link #stop}, drops the database that it came with. Any other is the test's own. */
    @Override
    public void close() {
        stop();
        TestPostgres.drop(firstDatabase);
    }
}
