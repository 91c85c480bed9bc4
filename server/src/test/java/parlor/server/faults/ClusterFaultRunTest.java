package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.faults.Namespaces.Cable;
import parlor.server.faults.Trap.Moment;

import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/** The fault run against a {@link BalancedCluster}. Each round strikes once with every fault. */
@EnabledIfSystemProperty(named = "parlor.cluster.rounds", matches = "\\d+")
class ClusterFaultRunTest {
    private static final long SEED = Long.getLong("parlor.faults.seed", 1);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path scratch;

    private final SplittableRandom random = new SplittableRandom(SEED);

    @Test
    void noMoveIsLostAndNoTableSticks() throws Exception {
        try (var cluster = new BalancedCluster(scratch)) {
            cluster.startServers();
            try (var run =
                    new FaultRun(cluster, SEED, Integer.getInteger("parlor.faults.tables", 2))) {
                run.holdEvents();
                run.awaitPlay();
                for (int round = 0; round < Integer.getInteger("parlor.cluster.rounds"); round++) {
                    strikeWithEveryFault(cluster, run);
                }
                run.finish();
                run.stopServers();
                System.out.println(run);
            }
            assertThat(cluster.log()
                            .lines()
                            .filter(FaultRunTest.ERROR_OR_STACK_TRACE.asPredicate()))
                    .as("errors in the nodes' logs")
                    .isEmpty();
        }
    }

    private void strikeWithEveryFault(BalancedCluster cluster, FaultRun run) {
        run.strike(Fault.KILL_SERVER, run.anyMoment(), run::awaitPlay);
        silence("freeze node", node -> cluster.node(node).signal("STOP"), cluster, run);
        silence("cut node from the others", cluster::partition, cluster, run);
        silence(
                "cut node from the database",
                node -> cluster.unplug(node, Cable.FRONT),
                cluster,
                run);
        silence(
                "cut node from everything",
                node -> cluster.unplug(node, Cable.values()),
                cluster,
                run);
        run.strike("restart each node", Moment.ANY, trap -> cluster.restartEachInTurn(), () -> {});
        run.strike(Fault.KILL_DATABASE, run.anyMoment());
        run.strike(Fault.CUT_DATABASE_LINK, Moment.COMMIT);
        run.strike(Fault.KILL_BOTH, run.anyMoment(), run::awaitPlay);
        run.strike(Fault.STOP_SERVER, Moment.ANY);
    }

    /** Every table must play on without the node, before it is heard from again. */
    private void silence(String fault, IntConsumer inflict, BalancedCluster cluster, FaultRun run) {
        int node = random.nextInt(BalancedCluster.NODES);
        run.strike(fault, run.anyMoment(), trap -> inflict.accept(node), () -> {
            cluster.awaitRemovalOf(node);
            run.awaitPlay();
            cluster.mend(node);
        });
    }
}
