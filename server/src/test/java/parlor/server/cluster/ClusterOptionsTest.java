package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.cli.Host;
import parlor.server.testing.Ports;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A host's mistakes each get one clear line. */
class ClusterOptionsTest {
    private static final String SERVE = "serve --host 127.0.0.1 --port 0 ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--cluster-seeds 127.0.0.1:1 | needs --cluster-listen",
                "--cluster-key cluster.p12 | needs --cluster-listen",
                "--cluster-listen 0.0.0.0:1 --cluster-plaintext | the one address",
                "--cluster-listen 192.0.2.1:1 | Give --cluster-key, or --cluster-plaintext",
                "--cluster-listen 127.0.0.1:1 --cluster-key k --cluster-plaintext | not both",
                "--cluster-listen 127.0.0.1:1 --cluster-seeds 127.0.0.1:2,somewhere | somewhere"
            })
    void aMistakeIsNamed(String flags, String hint) {
        var host = new Host(Map.of("PARLOR_DATABASE_URL", "postgres://127.0.0.1:1/unused"));

        assertThat(host.refused((Object[]) (SERVE + flags).split(" ", -1))).contains(hint);
    }

    @Test
    void aClusterNeedsADatabaseToShare() {
        assertThat(new Host(Map.of()).refused("serve", "--cluster-listen", "127.0.0.1:1"))
                .contains("needs --database-url");
    }

    @Test
    void anUnusableKeyOrPortIsNamed(@TempDir Path scratch) throws IOException {
        Host host = Host.of(TestPostgres.newMigratedDatabase());
        Path key = TestCluster.makeKey(scratch.resolve("cluster.p12"));
        Path text = Files.writeString(scratch.resolve("key.pem"), "-----BEGIN PRIVATE KEY-----");
        int port = Ports.unused();

        assertThat(refusal(host, port, scratch.resolve("missing"), "parlor"))
                .contains("Cannot read", "missing");
        assertThat(refusal(host, port, text, "parlor")).contains("not a PKCS #12 key store");
        assertThat(refusal(host, port, key, "hunter2"))
                .contains("PARLOR_CLUSTER_KEY_PASSWORD")
                .doesNotContain("hunter2");
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(refusal(host, taken.getLocalPort(), key, "parlor"))
                    .contains("Cannot listen for other nodes");
        }
    }

    private static String refusal(Host host, int port, Path key, String password) {
        return host.refused(
                "serve",
                "--host=127.0.0.1",
                "--port=0",
                "--cluster-listen=127.0.0.1:" + port,
                "--cluster-key=" + key,
                "--cluster-key-password=" + password);
    }
}
