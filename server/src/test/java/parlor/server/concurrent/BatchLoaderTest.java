package parlor.server.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

class BatchLoaderTest {
    private final WorkerPool pool = new WorkerPool("test", 2, 10);
    private final List<Set<String>> queries = new CopyOnWriteArrayList<>();
    private final List<String> answers = new CopyOnWriteArrayList<>();
    private final Semaphore database = new Semaphore(0);
    private final BatchLoader<String, String> loader = new BatchLoader<>(pool, 3, keys -> {
        queries.add(keys);
        database.acquireUninterruptibly();
        if (keys.contains("outage")) {
            throw new IllegalStateException("away");
        }
        return key -> key.substring(1);
    });

    @AfterEach
    void stop() {
        pool.close();
    }

    private void load(String... keys) {
        Stream.of(keys)
                .forEach(key ->
                        loader.load(key, answers::add, failure -> answers.add("failed " + key)));
    }

    @Test
    void keysThatComeDuringAQueryShareLaterOnesAndFailAlone() {
        load("=a");
        eventually().until(() -> queries.size() == 1);
        load("=a", "", "=b", "=c");
        database.release(3);

        eventually()
                .untilAsserted(() -> assertThat(answers)
                        .containsExactlyInAnyOrder("a", "a", "failed ", "b", "c"));
        assertThat(queries).containsExactly(Set.of("=a"), Set.of("=a", "", "=b"), Set.of("=c"));
    }

    @Test
    void aQueryThatFailsFailsAllWhoWaitAndNobodyLater() {
        load("outage");
        eventually().until(() -> queries.size() == 1);
        load("=a");
        database.release(2);
        eventually().until(() -> answers.size() == 2);
        load("=b");

        eventually()
                .untilAsserted(() ->
                        assertThat(answers).containsExactly("failed outage", "failed =a", "b"));
    }
}
