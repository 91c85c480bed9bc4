package parlor.server.tournaments.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class RotationDrawTest {
    private static final int MOST_ROUNDS = 25;

    static IntStream headCounts() {
        return IntStream.rangeClosed(4, 64);
    }

    private static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static int full(int players) {
        return Math.min(MOST_ROUNDS, RotationDraw.fullLength(players));
    }

    /**
     * How often each two of these people have sat this many seats apart, or the other way round.
     */
    private static IntSummaryStatistics meetings(
            List<Integer> people, List<Draw> rounds, int apart) {
        var times = new HashMap<Set<Integer>, Integer>();
        for (Draw round : rounds) {
            for (List<Integer> table : round.tables()) {
                for (int seat = 0; seat < 4 / apart; seat++) {
                    times.merge(
                            new HashSet<>(List.of(table.get(seat), table.get((seat + apart) % 4))),
                            1,
                            Integer::sum);
                }
            }
        }
        return people.stream()
                .flatMap(one -> people.stream()
                        .filter(other -> other > one)
                        .map(other -> Set.of(one, other)))
                .mapToInt(pair -> times.getOrDefault(pair, 0))
                .summaryStatistics();
    }

    private static void assertEveryoneIsPlacedOnce(List<Integer> people, List<Draw> rounds) {
        for (Draw round : rounds) {
            assertThat(round.tables()).allMatch(table -> table.size() == 4);
            assertThat(Stream.concat(
                                    round.tables().stream().flatMap(List::stream),
                                    round.sittingOut().stream())
                            .filter(each -> each != Draw.BOT)
                            .sorted())
                    .isEqualTo(people);
        }
    }

    private static int spread(IntSummaryStatistics counts) {
        return counts.getMax() - counts.getMin();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25})
    void aFullEventIsAWhistScheduleAndAShorterOneItsBeginning(int players) {
        List<Integer> people = numbers(players);
        List<Draw> all = RotationDraw.plan(people, List.of(), full(players), false);
        assertThat(meetings(people, all, 2))
                .returns(1, IntSummaryStatistics::getMin)
                .returns(1, IntSummaryStatistics::getMax);
        assertThat(meetings(people, all, 1))
                .returns(2, IntSummaryStatistics::getMin)
                .returns(2, IntSummaryStatistics::getMax);
        assertThat(RotationDraw.plan(people, List.of(), 2, false)).isEqualTo(all.subList(0, 2));
        assertThat(RotationDraw.plan(people, all.subList(0, 2), all.size() - 2, false))
                .isEqualTo(all.subList(2, all.size()));
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void nobodyRepeatsAPartnerOrSitsOutAgainBeforeTheOthers(int players) {
        List<Integer> people = numbers(players);
        for (int length : List.of(3, full(players) / 2, full(players))) {
            List<Draw> rounds = RotationDraw.plan(people, List.of(), length, false);
            assertThat(rounds)
                    .hasSize(length)
                    .allMatch(round -> round.sittingOut().size() == players % 4);
            assertEveryoneIsPlacedOnce(people, rounds);
            assertThat(meetings(people, rounds, 2).getMax())
                    .as("partners in %d rounds", length)
                    .isEqualTo(1);
            IntSummaryStatistics opposed = meetings(people, rounds, 1);
            assertThat((double) opposed.getMax())
                    .as("opponents in %d rounds", length)
                    .isLessThanOrEqualTo(Math.ceil(opposed.getAverage()) + 1);
            for (int played = 1; played <= length; played++) {
                List<Integer> out = rounds.stream()
                        .limit(played)
                        .flatMap(round -> round.sittingOut().stream())
                        .toList();
                assertThat(spread(people.stream()
                                .mapToInt(each -> Collections.frequency(out, each))
                                .summaryStatistics()))
                        .isLessThanOrEqualTo(1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void botsMakeUpOneMoreTableAndTakeTurnsAsPartners(int players) {
        List<Integer> people = numbers(players);
        List<Draw> rounds = RotationDraw.plan(people, List.of(), Math.min(8, full(players)), true);
        assertEveryoneIsPlacedOnce(people, rounds);
        assertThat(rounds)
                .allMatch(round ->
                        round.sittingOut().isEmpty() && round.tables().size() == (players + 3) / 4);
        assertThat(spread(meetings(people, rounds, 2))).isLessThanOrEqualTo(1);
        List<Integer> withABot = rounds.stream()
                .flatMap(round -> round.tables().stream())
                .flatMap(table -> numbers(4).stream()
                        .filter(seat -> table.get(seat ^ 2) == Draw.BOT)
                        .map(table::get))
                .toList();
        assertThat(spread(people.stream()
                        .mapToInt(each -> Collections.frequency(withABot, each))
                        .summaryStatistics()))
                .isLessThanOrEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("headCounts")
    void aLatecomerPlaysAtOnceAndOldPartnersAreNotRepeated(int players) {
        List<Draw> past = RotationDraw.plan(numbers(players), List.of(), 2, false);
        List<Integer> people = numbers(players + 1);
        List<Draw> rest = RotationDraw.plan(people, past, Math.min(6, players / 2), false);
        assertEveryoneIsPlacedOnce(people, rest);
        assertThat(rest.get(0).sittingOut()).doesNotContain(players);
        assertThat(meetings(people, Stream.concat(past.stream(), rest.stream()).toList(), 2)
                        .getMax())
                .isEqualTo(1);
    }
}
