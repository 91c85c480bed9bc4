package parlor.loadtest.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.load.LoadStrategy;
import parlor.loadtest.games.SeenView;
import parlor.loadtest.games.Strategy;
import parlor.protocol.Codec;

import java.io.IOException;
import java.util.List;

/** Each check fails when its promise is broken, and only then. */
class AuditTest {
    private final ErrorCounts violations = new ErrorCounts();
    private final Audit audit = new Audit(
            new Strategy(
                    "spades",
                    4,
                    4,
                    List.of(),
                    true,
                    new LoadStrategy() {
                        @Override
                        public boolean mayLapse(View before, View after) {
                            return before.clock() != null;
                        }
                    },
                    new Codec()),
            violations);

    @BeforeEach
    void join() throws IOException {
        audit.rejoined(view(10, 3));
    }

    @Test
    void honestPlayPasses() throws IOException {
        audit.next(view(11, 3), Audit.NO_MOVE);
        audit.next(view(12, 4), 3);
        audit.acknowledged(3);
        audit.rejoined(view(12, 4));
        audit.rejoined(view(15, 4));
        assertThat(violations.byKind()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "12, 3, -1, gap",
        "10, 3, -1, double",
        "11, 5, 3, double",
        "11, 4, -1, double",
        "11, 2, -1, lost"
    })
    void aWrongViewIsCaught(int seq, int step, int movingStep, String kind) throws IOException {
        audit.next(view(seq, step), movingStep);
        assertThat(violations.byKind()).containsOnlyKeys(kind);
    }

    @Test
    void anAcknowledgedMoveMustSurviveAReconnect() throws IOException {
        audit.next(view(11, 4), 3);
        audit.acknowledged(3);
        audit.rejoined(view(11, 3));
        assertThat(violations.byKind().get("lost").example()).contains("move at step 3 was gone");
    }

    @Test
    void soMustTheMovesOfOthers() throws IOException {
        audit.rejoined(view(9, 3));
        assertThat(violations.byKind()).containsOnlyKeys("lost");
    }

    @Test
    void anAckWithoutItsViewIsCaught() {
        audit.acknowledged(3);
        assertThat(violations.byKind()).containsOnlyKeys("lost");
    }

    private static SeenView view(int seq, int step) throws IOException {
        return new SeenView(SeenView.parse("""
                {"type":"room.view","room":"ROOM","seq":%s,"table":{"seats":[{"step":99}]},
                 "you":{"step":%s,"legal":[]}}""".formatted(seq, step).getBytes(UTF_8)));
    }
}
