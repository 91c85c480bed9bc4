package parlor.server.cluster;

import org.jspecify.annotations.Nullable;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the host chose for a node of a cluster.
 *
 * @param listen where the other nodes reach this one
 * @param seeds nodes to ask for admission, which need not exist yet
 * @param key null for links in plain text
 */
public record ClusterSettings(
        InetSocketAddress listen,
        List<InetSocketAddress> seeds,
        @Nullable ClusterKey key) {
    static final String PAIR_WARNING =
            "A cluster of two nodes cannot survive every failure: neither is a majority, so when one falls silent the other may stop too. Run three or more";

    /** Whether the seeds and this node are two in all. */
    boolean namesAPair() {
        return Stream.concat(Stream.of(listen), seeds.stream().map(PekkoSetup::resolve))
                        .distinct()
                        .count()
                == 2;
    }
}
