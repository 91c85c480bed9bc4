package parlor.server.faults;

import org.jdbi.v3.core.Jdbi;

import parlor.server.testing.Relay;

import java.net.URI;
import java.net.http.HttpClient;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** What a {@link FaultRun} is aimed at: servers and their database, and the ways to hurt them. */
interface Deployment extends AutoCloseable {
    /** The loopback ports that players are spread over. Each stays the same through restarts. */
    List<Integer> ports();

    /** The site as a player reaches it through this loopback port. */
    default URI site(int port) {
        return URI.create("http://127.0.0.1:" + port);
    }

    /** A client that trusts the site. */
    default HttpClient http() {
        return HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    /** The codes that may close a socket when every server is stopped. */
    default Set<Integer> farewells() {
        return Set.of(1012);
    }

    /** The database, as it can be reached while every server is up. */
    Jdbi database();

    /** What lies between the servers and the database, if anything does. */
    Optional<Relay> databaseLink();

    /** Sends a server SIGKILL, and waits for it to go. */
    void killServer(RandomGenerator random);

    /** Sends every server SIGTERM, and waits for them to go. */
    void stopServers();

    /** Starts the servers that are down, and waits until they are ready. */
    void startServers();

    /** Sends PostgreSQL SIGKILL. Whatever looks after it must bring it back. */
    void killDatabase(RandomGenerator random);

    /** All that the servers have printed. */
    String log();

    @Override
    void close();
}
