package parlor.server.rooms.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.Random;

/** Recently accepted messages. */
class SeenMessageIdsTest {
    @Test
    void itRemembersTheLastTenMinutesAndLittleMore() {
        var receipts = new SeenMessageIds();
        var random = new Random(7);
        var addedAt = new ArrayList<Long>();
        long now = 0;
        for (int i = 0; i < 3000; i++) {
            now += random.nextInt(60_000 / (1 + i / 100));
            receipts.forgetBefore(now - 600_000);
            receipts.add(i, now);
            addedAt.add(now);
            int earlier = Math.max(0, i - random.nextInt(700));
            if (now - addedAt.get(earlier) <= 600_000) {
                assertThat(receipts.contains(earlier)).isTrue();
            } else if (now - addedAt.get(Math.min(i, earlier + 200)) > 600_000) {
                assertThat(receipts.contains(earlier)).isFalse();
            }
            assertThat(receipts.contains(i + 1)).isFalse();
        }
    }

    @Test
    void twoPeopleMayUseTheSameId() {
        assertThat(SeenMessageIds.of("ann", "1")).isNotEqualTo(SeenMessageIds.of("ben", "1"));
    }
}
