package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;

import parlor.server.errors.StartupException;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestPostgres;

import java.util.concurrent.CompletableFuture;

@SuppressWarnings("try") // A lock does its work by being held.
class ServerLockTest {
    private final DatabaseAddress database = TestPostgres.newDatabase();
    private final CompletableFuture<String> lost = new CompletableFuture<>();

    private ServerLock single() {
        return new ServerLock(database, false, lost::complete);
    }

    private ServerLock node() {
        return new ServerLock(database, true, lost::complete);
    }

    private int holders() {
        return TestPostgres.jdbi(database)
                .withHandle(handle -> handle.select("""
                SELECT count(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database
                WHERE locktype = 'advisory' AND datname = current_database()""").mapTo(Integer.class).one());
    }

    @Test
    void nodesShareADatabaseButNotWithASingleServer() throws InterruptedException {
        try (var one = node();
                var other = node()) {
            assertThat(holders()).isEqualTo(2);
        }
        try (var alone = single()) {
            assertThatThrownBy(this::node)
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("is in no cluster");
        }
        assertThat(lost).isNotDone();
    }

    @Test
    void itIsTakenAgainAfterAnOutageUnlessAnotherServerHasCome() throws Exception {
        try (var relay = new Relay(TestPostgres.port());
                var first = new ServerLock(
                        TestPostgres.through(relay, database), false, lost::complete)) {
            relay.cut();
            eventually().until(() -> holders() == 0);
            relay.restore();
            eventually().until(() -> holders() == 1);
            assertThat(lost).isNotDone();

            relay.cut();
            try (var second = single()) {
                relay.restore();
                assertThat(Player.result(lost)).contains("Another Parlor is using the database");
            }
        }
    }
}
