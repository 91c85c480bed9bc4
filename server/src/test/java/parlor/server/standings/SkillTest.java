package parlor.server.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rating method against its published numbers, and what players expect of a rating. */
class SkillTest {
    /** The worked example that OpenSkill, the reference implementation, publishes. */
    @Test
    void matchesThePublishedExample() {
        var winners = List.of(Skill.UNKNOWN, new Skill(32.444, 5.123));
        var losers = List.of(new Skill(43.381, 2.421), new Skill(25.188, 6.211));

        assertIs(
                winners.get(0).updated(won(winners, losers), 0),
                28.669648436582808,
                8.071520788025197);
        assertIs(
                winners.get(1).updated(won(winners, losers), 0),
                33.83086971107981,
                5.062772998705765);
        assertIs(
                losers.get(0).updated(won(winners, losers), 1),
                43.071274808241974,
                2.4166900452721256);
        assertIs(
                losers.get(1).updated(won(winners, losers), 1),
                23.149503312339064,
                6.1378606973362135);
    }

    @Test
    void twoSidesGetExactlyTheRatingsOfTheBradleyTerryUpdate() {
        var random = new Random(2);
        for (int game = 0; game < 20_000; game++) {
            List<Skill> four = Stream.generate(() ->
                            new Skill(random.nextDouble(5, 45), random.nextDouble(1, 25.0 / 3)))
                    .limit(4)
                    .toList();
            var sides = won(four.subList(0, 2), four.subList(2, 4));
            double own = four.get(0).sigma() * four.get(0).sigma()
                    + four.get(1).sigma() * four.get(1).sigma();
            double spread = Math.sqrt(four.stream()
                            .mapToDouble(each -> each.sigma() * each.sigma())
                            .sum()
                    + 2 * Math.pow(25.0 / 6, 2));
            double chance = 1
                    / (1
                            + Math.exp((four.get(2).mu()
                                            + four.get(3).mu()
                                            - four.get(0).mu()
                                            - four.get(1).mu())
                                    / spread));
            double share = four.get(0).sigma() * four.get(0).sigma() / spread;
            double sigma = four.get(0).sigma()
                    * Math.sqrt(
                            1 - Math.sqrt(own) / spread * share / spread * chance * (1 - chance));

            assertIs(four.get(0).updated(sides, 0), four.get(0).mu() + share * (1 - chance), sigma);
            assertIs(
                    four.get(0).updated(won(four.subList(2, 4), four.subList(0, 2)), 1),
                    four.get(0).mu() - share * chance,
                    sigma);
        }
    }

    /** The figures that OpenSkill's Plackett-Luce model gives for new players. */
    @Test
    void fiveWhoPlayAloneAreRatedByPlace() {
        List<Skill.Side> field = IntStream.rangeClosed(1, 5)
                .mapToObj(place -> new Skill.Side(place, List.of(Skill.UNKNOWN)))
                .toList();

        assertIs(Skill.UNKNOWN.updated(field, 0), 27.666666666666668, 8.290556877154474);
        assertIs(Skill.UNKNOWN.updated(field, 2), 25.72222222222222, 8.179996679645559);
        assertIs(Skill.UNKNOWN.updated(field, 4), 20.72222222222222, 8.111796013701358);
    }

    @Test
    void aDrawLeavesEqualsEqualAndDrawsUnequalsTogether() {
        var strong = new Skill(35, 4);
        List<Skill.Side> draw = List.of(
                new Skill.Side(1, List.of(strong)), new Skill.Side(1, List.of(Skill.UNKNOWN)));

        assertThat(strong.updated(draw, 0).mu()).isLessThan(strong.mu());
        assertThat(Skill.UNKNOWN.updated(draw, 1).mu()).isGreaterThan(Skill.UNKNOWN.mu());
        assertThat(strong.updated(List.of(draw.get(0), draw.get(0)), 0).mu())
                .isEqualTo(strong.mu());
    }

    private static List<Skill.Side> won(List<Skill> winners, List<Skill> losers) {
        return List.of(new Skill.Side(1, winners), new Skill.Side(2, losers));
    }

    private static void assertIs(Skill skill, double mu, double sigma) {
        assertThat(skill.mu()).isCloseTo(mu, within(1e-12));
        assertThat(skill.sigma()).isCloseTo(sigma, within(1e-12));
    }

    @Test
    void overASeasonWinsNeverCostLossesNeverPayAndTheStrongRise() {
        var random = new Random(1);
        var skills = new ArrayList<>(Collections.nCopies(12, Skill.UNKNOWN));
        var players = new ArrayList<>(IntStream.range(0, skills.size()).boxed().toList());
        for (int game = 0; game < 5000; game++) {
            Collections.shuffle(players, random);
            int edge = players.get(0) + players.get(1) - players.get(2) - players.get(3);
            boolean firstWon = edge + random.nextGaussian() * 6 > 0;
            var first = List.of(skills.get(players.get(0)), skills.get(players.get(1)));
            var second = List.of(skills.get(players.get(2)), skills.get(players.get(3)));
            for (int seat = 0; seat < 4; seat++) {
                Skill before = skills.get(players.get(seat));
                boolean won = firstWon == (seat < 2);
                Skill after = before.afterGame(
                        firstWon ? won(first, second) : won(second, first), won ? 0 : 1);
                assertThat((after.rating() - before.rating()) * (won ? 1 : -1)).isNotNegative();
                skills.set(players.get(seat), after);
            }
        }
        assertThat(Skill.UNKNOWN.rating()).isEqualTo(Skill.FIRST_RATING);
        assertThat(Stream.of(0, 3, 6, 9, 11).map(player -> skills.get(player).rating()))
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
