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

class RosterTest {
    private final Jdbi jdbi = TestPostgres.jdbi(TestPostgres.newMigratedDatabase());
    private final Set<Long> struckOff = ConcurrentHashMap.newKeySet();
    private final Set<Long> silent = ConcurrentHashMap.newKeySet();
    private final List<Roster> nodes = LongStream.range(0, 4)
            .mapToObj(
                    id -> new Roster(jdbi, id, "node " + id, () -> struckOff.add(id), silent::add))
            .toList();

    @AfterEach
    void stop() {
        nodes.forEach(Roster::close);
    }

    @Test
    void ofNodesThatStartTogetherOneFoundsTheCluster() {
        assertThat(nodes.parallelStream().filter(Roster::found)).hasSize(1);
        assertThat(nodes.get(0).entries()).singleElement().returns(true, Roster.Entry::alive);
    }

    @Test
    void theRowsOfDeadNodesDoNotStopANewCluster() {
        jdbi.useHandle(handle -> handle.execute(
                "INSERT INTO node VALUES (99, 'dead', now() - interval '11 seconds')"));

        assertThat(nodes.get(0).found()).isTrue();
        assertThat(nodes.get(0).entries()).extracting(Roster.Entry::id).containsExactly(0L);
    }

    /** Each side of a partition believes that it has removed the other. */
    @Test
    void onceARoomIsClaimedFromANodeThatNodeClaimsNoMore() {
        Roster survivor = nodes.get(0);
        Roster cutOff = nodes.get(1);
        survivor.found();
        cutOff.enrol();
        jdbi.useTransaction(cutOff::admitClaim);

        survivor.dismiss(1);
        jdbi.useTransaction(survivor::admitClaim);
        cutOff.dismiss(0);

        assertThatThrownBy(() -> jdbi.useTransaction(cutOff::admitClaim))
                .isInstanceOf(Refusal.class);
        jdbi.useTransaction(survivor::admitClaim);
        assertThat(struckOff).containsExactly(1L);
    }

    @Test
    void aNodeThatAloneDoesNotReachTheDatabaseIsNoticed() {
        nodes.get(0).found();
        nodes.get(1).enrol();
        // However old, as after an outage of the database, a row is given time to be renewed.
        jdbi.useHandle(
                handle -> handle.execute("INSERT INTO node VALUES (99, 'cut off', '2001-01-01')"));
        nodes.get(0).beat();
        assertThat(silent).isEmpty();

        for (int beat = 0; beat < Roster.MISSED_BEATS; beat++) {
            nodes.get(1).beat();
            nodes.get(0).beat();
        }

        assertThat(silent).containsExactly(99L);
    }

    @Test
    void anIdleNodeLearnsThatItIsOut() {
        nodes.get(0).found();
        nodes.get(1).enrol();

        nodes.get(0).dismiss(1);

        eventually().until(() -> struckOff.equals(Set.of(1L)));
    }
}
