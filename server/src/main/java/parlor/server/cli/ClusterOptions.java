package parlor.server.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.server.cluster.ClusterKey;
import parlor.server.cluster.ClusterSettings;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;

/** The flags that make a server a node of a cluster. */
@SuppressWarnings("NullAway.Init")
final class ClusterOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--cluster-listen",
            paramLabel = "HOST:PORT",
            converter = HostAndPort.class,
            description = "Be a node of a cluster, which the others reach here.")
    private @Nullable InetSocketAddress listen;

    @Option(
            names = "--cluster-seeds",
            paramLabel = "HOST:PORT",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            converter = HostAndPort.Unresolved.class,
            description = "The cluster's nodes; this one may be among them.")
    private @Nullable List<InetSocketAddress> seeds;

    @Option(
            names = "--cluster-key",
            paramLabel = "FILE",
            description = "The PKCS #12 key for mutual TLS between nodes.")
    private @Nullable Path key;

    @Option(
            names = "--cluster-key-password",
            paramLabel = "TEXT",
            defaultValue = "parlor",
            description =
                    "That file's password (default: parlor). Give it as PARLOR_CLUSTER_KEY_PASSWORD, since other users can read a flag.")
    private String keyPassword;

    @Option(
            names = "--cluster-plaintext",
            description = "Allow links without TLS beyond this computer.")
    private boolean plaintext;

    /** Null for a single server. */
    @Nullable
    ClusterSettings settings(boolean hasExternalDatabase) {
        if (listen == null) {
            require(
                    seeds == null && key == null && !plaintext,
                    "A node of a cluster needs --cluster-listen, the address where the others reach it.");
            return null;
        }
        require(
                hasExternalDatabase,
                "A cluster needs --database-url or PARLOR_DATABASE_URL, since its nodes share one PostgreSQL.");
        require(
                !listen.getAddress().isAnyLocalAddress(),
                "--cluster-listen must be the one address where the other nodes reach this one, not "
                        + listen.getHostString() + ".");
        require(key == null || !plaintext, "Give --cluster-key or --cluster-plaintext, not both.");
        require(
                key != null || plaintext || listen.getAddress().isLoopbackAddress(),
                "Whoever reaches " + listen.getHostString()
                        + " could see every hand and play as anyone. Give --cluster-key, or --cluster-plaintext on a network that you trust.");
        return new ClusterSettings(
                listen,
                requireNonNullElse(seeds, List.of()),
                key == null ? null : new ClusterKey(key, keyPassword));
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
