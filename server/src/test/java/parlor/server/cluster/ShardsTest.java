package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class ShardsTest {
    /** Nodes of two releases that disagreed would each run the same room. */
    @Test
    void aKeysShardNeverChanges() {
        assertThat(Stream.of("BCDFGH", "ZZZZZZ", "7943a6d5-11f9-48df-92e9-2b831addf531")
                        .map(Shards::of))
                .containsExactly(84, 100, 94);
    }

    @Test
    void codesAreSpreadEvenly() {
        var random = new Random(1);
        var counts = Stream.generate(() -> random.ints(6, 'A', 'Z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .limit(Shards.COUNT * 500L)
                .collect(Collectors.groupingBy(Shards::of, Collectors.counting()));

        assertThat(counts.values())
                .hasSize(Shards.COUNT)
                .allMatch(count -> count > 400 && count < 600);
    }
}
