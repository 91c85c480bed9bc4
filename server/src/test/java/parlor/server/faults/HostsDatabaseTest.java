package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;

import parlor.protocol.server.ServerMessage.Ack;
import parlor.server.faults.Trap.Moment;
import parlor.server.rooms.journal.Fence;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.storage.Database;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.concurrent.CompletableFuture;

/** A host's own PostgreSQL may have other defaults than those that the journal relies on. */
class HostsDatabaseTest {
    @Test
    void commitsWaitForTheDiskAndANewOwnerSeesTheLastOne() {
        var server = new TestServer();
        server.jdbi().useHandle(handle -> {
            String alter = "ALTER DATABASE "
                    + handle.select("SELECT current_database()")
                            .mapTo(String.class)
                            .one();
            handle.execute(alter + " SET synchronous_commit = off");
            handle.execute(alter + " SET default_transaction_isolation = 'repeatable read'");
        });
        Trap.install(server.jdbi());

        try (server;
                Database successor = Database.open(server.start().database(), 1)) {
            String synchronousCommit = successor
                    .jdbi()
                    .withHandle(handle -> handle.select("SHOW synchronous_commit")
                            .mapTo(String.class)
                            .one());
            assertThat(synchronousCommit).isEqualTo("on");

            Player host = server.guest("Host");
            String room = host.create("spades", null);
            var journals =
                    new JournalRepository(successor.jdbi(), Fence.ofSingleServer(successor.jdbi()));
            CompletableFuture<StoredRoom> claim;
            try (var trap = new Trap(server.jdbi(), Moment.COMMIT)) {
                var reply = host.socket().send(host.saying("Last words"));
                eventually().until(trap::isSprung);
                claim = CompletableFuture.supplyAsync(() -> journals.claim(room).orElseThrow());
                eventually()
                        .until(() -> server.count(
                                        "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
                                == 2);
                trap.release();
                assertThat(Player.result(reply)).isInstanceOf(Ack.class);
            }

            assertThat(String.join("", Player.result(claim).rows())).contains("Last words");
        }
    }
}
