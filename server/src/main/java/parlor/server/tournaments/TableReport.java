package parlor.server.tournaments;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.UUID;

/**
 * What a table has stored so far. It answers every {@link TableOrders} with one.
 *
 * @param scores by seat; empty in a game that is not played in hands
 * @param result null while it plays
 */
public record TableReport(
        UUID table,
        int hands,
        List<Integer> scores,
        @Nullable TableResult result) {}
