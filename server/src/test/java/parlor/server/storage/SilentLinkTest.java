package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

import parlor.server.testing.Relay;
import parlor.server.testing.TestPostgres;

import java.net.SocketTimeoutException;

/** A link that goes silent in the middle of a large write holds up neither end. */
class SilentLinkTest {
    private static final String INSERT =
            "INSERT INTO meme_picture VALUES ('large', 'image/png', ?)";

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theWriteIsAbortedAndItsLocksAreFreedForTheNextTry() throws Exception {
        DatabaseAddress address = TestPostgres.newMigratedDatabase();
        // More than the buffers of any socket hold.
        var large = new byte[40 << 20];
        try (var relay = new Relay(TestPostgres.port());
                Database database = Database.open(TestPostgres.through(relay, address), 1)) {
            try (Handle handle = database.jdbi().open()) {
                handle.getConnection().setNetworkTimeout(Runnable::run, 1000);
                assertThatThrownBy(() -> handle.useTransaction(open -> {
                            open.execute("LOCK TABLE meme_picture");
                            relay.clogAfter(100_000);
                            open.execute(INSERT, (Object) large);
                        }))
                        .matches(Database::isOutage)
                        .hasRootCause(new SocketTimeoutException("Write timed out"));
            }
            int stored = database.jdbi()
                    .withHandle(handle -> handle.execute(INSERT, (Object) new byte[1 << 20]));
            assertThat(stored).isOne();
        }
    }
}
