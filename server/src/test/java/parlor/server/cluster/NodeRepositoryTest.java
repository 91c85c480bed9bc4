package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.server.errors.Refusal;
import parlor.server.testing.TestPostgres;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

class NodeRepositoryTest {
    private final Jdbi jdbi = TestPostgres.jdbi(TestPostgres.newMigratedDatabase());
    private final Set<Long> removed = ConcurrentHashMap.newKeySet();
    private final Set<Long> silent = ConcurrentHashMap.newKeySet();
    private final List<NodeRepository> nodes = LongStream.range(0, 4)
            .mapToObj(id ->
                    new NodeRepository(jdbi, id, "node " + id, () -> removed.add(id), silent::add))
            .toList();

    @AfterEach
    void stop() {
        nodes.forEach(NodeRepository::close);
    }

    @Test
    void ofNodesThatStartTogetherOneFoundsTheCluster() {
        assertThat(nodes.parallelStream().filter(NodeRepository::createCluster)).hasSize(1);
        assertThat(nodes.get(0).entries())
                .singleElement()
                .returns(true, NodeRepository.Entry::alive);
    }

    @Test
    void theRowsOfDeadNodesDoNotStopANewCluster() {
        jdbi.useHandle(handle -> handle.execute(
                "INSERT INTO node VALUES (99, 'dead', now() - interval '11 seconds')"));

        assertThat(nodes.get(0).createCluster()).isTrue();
        assertThat(nodes.get(0).entries()).extracting(NodeRepository.Entry::id).containsExactly(0L);
    }

    /** Each side of a partition believes that it has removed the other. */
    @Test
    void onceARoomIsClaimedFromANodeThatNodeClaimsNoMore() {
        NodeRepository survivor = nodes.get(0);
        NodeRepository cutOff = nodes.get(1);
        survivor.createCluster();
        cutOff.register();
        jdbi.useTransaction(cutOff::admitClaim);

        survivor.markRemoved(1);
        jdbi.useTransaction(survivor::admitClaim);
        cutOff.markRemoved(0);

        assertThatThrownBy(() -> jdbi.useTransaction(cutOff::admitClaim))
                .isInstanceOf(Refusal.class);
        jdbi.useTransaction(survivor::admitClaim);
        assertThat(removed).containsExactly(1L);
    }

    @Test
    void aNodeThatAloneDoesNotReachTheDatabaseIsNoticed() {
        nodes.get(0).createCluster();
        nodes.get(1).register();
        // However old, as after an outage of the database, a row is given time to be renewed.
        jdbi.useHandle(
                handle -> handle.execute("INSERT INTO node VALUES (99, 'cut off', '2001-01-01')"));
        nodes.get(0).heartbeat();
        assertThat(silent).isEmpty();

        for (int heartbeat = 0; heartbeat < NodeRepository.MISSED_HEARTBEATS; heartbeat++) {
            nodes.get(1).heartbeat();
            nodes.get(0).heartbeat();
        }

        assertThat(silent).containsExactly(99L);
    }

    @Test
    void anIdleNodeLearnsThatItIsOut() {
        nodes.get(0).createCluster();
        nodes.get(1).register();

        nodes.get(0).markRemoved(1);

        eventually().until(() -> removed.equals(Set.of(1L)));
    }
}
