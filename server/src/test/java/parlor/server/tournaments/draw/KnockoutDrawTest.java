package parlor.server.tournaments.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

class KnockoutDrawTest {
    static IntStream headCounts() {
        return IntStream.rangeClosed(2, 64);
    }

    /** Plays a bracket out with random winners. */
    private static List<Draw> play(int entrants, int seats, boolean hasBots) {
        var random = new Random(entrants);
        var rounds = new ArrayList<Draw>();
        List<Integer> left = IntStream.range(0, entrants).boxed().toList();
        while (left.size() > 1) {
            Draw draw = KnockoutDraw.next(left, rounds, seats, hasBots);
            var placed = new ArrayList<>(draw.sittingOut());
            var next = new ArrayList<>(draw.sittingOut());
            for (int table = 0; table < draw.tables().size(); table++) {
                var people = new ArrayList<>(draw.tables().get(table));
                assertThat(people).hasSize(seats);
                people.removeIf(each -> each == Draw.BOT);
                assertThat(draw.advancing().get(table)).isBetween(1, people.size() - 1);
                Collections.shuffle(people, random);
                placed.addAll(people);
                next.addAll(people.subList(0, draw.advancing().get(table)));
            }
            assertThat(placed).containsExactlyInAnyOrderElementsOf(left);
            rounds.add(draw);
            left = next;
        }
        return rounds;
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void headToHeadItHasByesInTheFirstRoundAloneAndOneGameForEachLoser(int entrants) {
        List<Draw> rounds = play(entrants, 2, true);
        int bracket = Integer.highestOneBit(2 * entrants - 1);
        assertThat(rounds).hasSize(Integer.numberOfTrailingZeros(bracket));
        assertThat(rounds.get(0).sittingOut()).hasSize(bracket - entrants);
        assertThat(rounds.stream().skip(1)).allMatch(round -> round.sittingOut().isEmpty());
        assertThat(rounds.stream().flatMap(round -> round.tables().stream()))
                .hasSize(entrants - 1)
                .noneMatch(table -> table.contains(Draw.BOT));
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void atAnySizeOfTableItEndsWhenItSaidItWould(int entrants) {
        for (int seats = 2; seats <= 6; seats++) {
            assertThat(play(entrants, seats, true))
                    .hasSize(KnockoutDraw.length(entrants, seats, true));
            if (entrants >= seats) {
                assertThat(play(entrants, seats, false))
                        .hasSize(KnockoutDraw.length(entrants, seats, false))
                        .allMatch(round -> round.tables().stream()
                                .noneMatch(table -> table.contains(Draw.BOT)));
            }
        }
    }
}
