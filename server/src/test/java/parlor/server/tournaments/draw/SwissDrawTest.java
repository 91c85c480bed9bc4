package parlor.server.tournaments.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.games.api.Lists;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SwissDrawTest {
    static IntStream headCounts() {
        return IntStream.rangeClosed(2, 64);
    }

    private static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static int repeats(List<Integer> table, List<Draw> past) {
        return past.stream()
                .flatMap(round -> round.tables().stream())
                .mapToInt(earlier ->
                        (int) earlier.stream().filter(table::contains).count())
                .map(shared -> shared * (shared - 1) / 2)
                .sum();
    }

    /** Tries every seating. */
    private static int fewestRepeats(
            List<Integer> table, List<Integer> rest, int seats, List<Draw> past) {
        if (table.size() == seats) {
            return repeats(table, past)
                    + (rest.isEmpty() ? 0 : fewestRepeats(List.of(), rest, seats, past));
        }
        return rest.stream()
                .limit(table.isEmpty() ? 1 : rest.size())
                .filter(next -> table.isEmpty() || next > table.get(table.size() - 1))
                .mapToInt(next -> fewestRepeats(
                        Lists.append(table, next),
                        rest.stream().filter(each -> !each.equals(next)).toList(),
                        seats,
                        past))
                .min()
                .orElse(1_000_000);
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void repeatsAreTheFewestPossibleAndSitOutsGoRound(int entrants) {
        var random = new Random(entrants);
        for (int seats : entrants < 4 ? List.of(2) : List.of(2, 4)) {
            var past = new ArrayList<Draw>();
            var ranked = new ArrayList<>(numbers(entrants));
            for (int round = 0; round < SwissDraw.usualLength(entrants); round++) {
                Collections.shuffle(ranked, random);
                Draw draw = SwissDraw.next(ranked, past, new TableSize(seats, seats), false);
                List<Integer> playing =
                        draw.tables().stream().flatMap(List::stream).sorted().toList();
                assertThat(draw.tables())
                        .hasSize(entrants / seats)
                        .allMatch(table -> table.size() == seats);
                assertThat(Stream.concat(playing.stream(), draw.sittingOut().stream())
                                .sorted())
                        .isEqualTo(numbers(entrants));
                int repeats = draw.tables().stream()
                        .mapToInt(table -> repeats(table, past))
                        .sum();
                if (playing.size() <= (seats == 2 ? 10 : 12)) {
                    assertThat(repeats).isEqualTo(fewestRepeats(List.of(), playing, seats, past));
                } else if (seats == 2 || entrants >= 32) {
                    assertThat(repeats)
                            .as("round %d at tables of %d", round + 1, seats)
                            .isZero();
                }
                past.add(draw);
                List<Integer> out = past.stream()
                        .flatMap(each -> each.sittingOut().stream())
                        .toList();
                var times = ranked.stream()
                        .mapToInt(each -> Collections.frequency(out, each))
                        .summaryStatistics();
                assertThat(times.getMax() - times.getMin()).isLessThanOrEqualTo(1);
            }
        }
    }

    @Test
    void neighboursInTheStandingsMeetUnlessTheyHaveAlready() {
        var pairs = new TableSize(2, 2);
        Draw first = SwissDraw.next(numbers(9), List.of(), pairs, false);
        assertThat(first)
                .isEqualTo(new Draw(
                        List.of(List.of(0, 1), List.of(2, 3), List.of(4, 5), List.of(6, 7)),
                        List.of(8),
                        List.of()));
        Draw second =
                SwissDraw.next(List.of(0, 1, 2, 4, 3, 6, 5, 7, 8), List.of(first), pairs, false);
        assertThat(second)
                .isEqualTo(new Draw(
                        List.of(List.of(0, 2), List.of(1, 4), List.of(3, 6), List.of(5, 8)),
                        List.of(7),
                        List.of()));
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void botsFillOneMoreTableAndAGameForAnyNumberSeatsEveryone(int entrants) {
        Draw filled = SwissDraw.next(numbers(entrants), List.of(), new TableSize(4, 4), true);
        assertThat(filled.tables())
                .hasSize((entrants + 3) / 4)
                .allMatch(table -> table.size() == 4);
        assertThat(filled.sittingOut()).isEmpty();
        Draw flexible = SwissDraw.next(numbers(entrants), List.of(), new TableSize(2, 6), false);
        assertThat(flexible.tables().stream().flatMap(List::stream)).isEqualTo(numbers(entrants));
        assertThat(flexible.tables()).allMatch(table -> table.size() >= 2 && table.size() <= 4);
    }
}
