package parlor.server.tournaments;

import org.jspecify.annotations.Nullable;

import parlor.server.tournaments.draw.Draw;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A round that has begun, with a table for each of its draw's. */
public record Round(Draw draw, List<Table> tables) {
    /**
     * A room of the round.
     *
     * @param result null while it plays
     * @param through in a knockout, the sides that go on from it
     */
    public record Table(
            UUID id, String code, @Nullable TableResult result, List<Integer> through) {}

    public boolean allFinished() {
        return tables.stream().allMatch(table -> table.result() != null);
    }

    Round withResult(int number, TableResult result, List<Integer> through) {
        var changed = new ArrayList<>(tables);
        changed.set(
                number,
                new Table(tables.get(number).id(), tables.get(number).code(), result, through));
        return new Round(draw, List.copyOf(changed));
    }

    /** In a knockout, those who have a bye, have won, or are still playing. */
    List<Integer> survivors() {
        var sides = new ArrayList<>(draw.sittingOut());
        for (int table = 0; table < tables.size(); table++) {
            sides.addAll(
                    tables.get(table).result() == null
                            ? draw.tables().get(table)
                            : tables.get(table).through());
        }
        sides.removeIf(side -> side == Draw.BOT);
        return sides;
    }
}
