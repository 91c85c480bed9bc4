package parlor.server.tournaments;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.EventStanding;
import parlor.server.tournaments.draw.Draw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one place that works out a tournament's points and ranks. */
public final class Standings {
    /**
     * How a side stands.
     *
     * @param scores by round; null for one that it has not played
     * @param out whether it has been knocked out
     */
    public record Line(
            int side,
            int rank,
            double points,
            int wins,
            List<@Nullable Integer> scores,
            boolean out) {}

    /** A side's result at one table. */
    private record Score(int points, int place, boolean won) {}

    /** A line, and what orders it: the higher the better. */
    private record Tally(Line line, double first, int second) {}

    private static final Comparator<Tally> BEST_FIRST = Comparator.comparingDouble(Tally::first)
            .thenComparingInt(Tally::second)
            .reversed();

    private final Tournament tournament;

    /** By round, then by side. */
    private final List<Map<Integer, Score>> scores;

    private Standings(Tournament tournament) {
        this.tournament = tournament;
        scores = tournament.rounds().stream().map(Standings::scoresIn).toList();
    }

    /** Best first. A table counts as soon as it has finished. */
    public static List<Line> of(Tournament tournament) {
        var standings = new Standings(tournament);
        List<Tally> tallies = IntStream.range(0, tournament.sides())
                .mapToObj(side -> tournament.isKnockout()
                        ? standings.byRoundReached(side)
                        : standings.byPoints(side))
                .sorted(BEST_FIRST)
                .toList();
        var lines = new ArrayList<Line>();
        for (int i = 0, rank = 1; i < tallies.size(); i++) {
            rank = i > 0 && BEST_FIRST.compare(tallies.get(i - 1), tallies.get(i)) < 0
                    ? i + 1
                    : rank;
            Line line = tallies.get(i).line();
            lines.add(new Line(
                    line.side(), rank, line.points(), line.wins(), line.scores(), line.out()));
        }
        return lines;
    }

    /** A line for each person, where a side may have two. */
    public static List<EventStanding> shown(
            List<Line> lines, Structure structure, List<Place> places) {
        var shown = new ArrayList<EventStanding>();
        for (Line line : lines) {
            List<Place> side = structure.placesOf(line.side()).stream()
                    .map(places::get)
                    .filter(place -> place.holder() != null)
                    .toList();
            for (int i = 0; i < side.size(); i++) {
                List<User> holders =
                        side.get(i).holders().stream().map(Place.Holder::user).toList();
                int last = holders.size() - 1;
                shown.add(new EventStanding(
                        holders.get(last),
                        line.rank(),
                        line.points(),
                        line.wins(),
                        line.scores(),
                        side.size() == 2
                                ? requireNonNull(side.get(1 - i).holder()).id()
                                : null,
                        side.get(i).left() ? true : null,
                        line.out() ? true : null,
                        last == 0 ? null : holders.subList(0, last)));
            }
        }
        return shown;
    }

    /** The first seats of a table have one of each side. */
    private static Map<Integer, Score> scoresIn(Round round) {
        var bySide = new HashMap<Integer, Score>();
        for (int table = 0; table < round.tables().size(); table++) {
            TableResult result = round.tables().get(table).result();
            List<Integer> sides = round.draw().tables().get(table);
            for (int seat = 0; result != null && result.counts() && seat < sides.size(); seat++) {
                bySide.put(
                        sides.get(seat),
                        new Score(
                                result.points().get(seat),
                                result.places().get(seat),
                                result.wonAt(seat)));
            }
        }
        bySide.remove(Draw.BOT);
        return bySide;
    }

    /**
     * A round sat out is worth the side's own average, or the round's until it has one. A round
     * missed by coming late or leaving is worth that round's worst score, so it never pays.
     */
    private Tally byPoints(int side) {
        boolean lowestWins = tournament.structure().lowestWins();
        IntSummaryStatistics own = played(side).mapToInt(Score::points).summaryStatistics();
        int satOut = 0;
        double others = 0;
        for (int number = 0; number < scores.size(); number++) {
            Round round = tournament.rounds().get(number);
            IntSummaryStatistics field = scores.get(number).values().stream()
                    .mapToInt(Score::points)
                    .summaryStatistics();
            if (!round.allFinished()
                    || field.getCount() == 0
                    || scores.get(number).containsKey(side)) {
                continue;
            }
            if (!round.draw().has(side)) {
                others += lowestWins ? field.getMax() : field.getMin();
            } else if (own.getCount() == 0) {
                others += field.getAverage();
            } else {
                satOut++;
            }
        }
        // One division, so that two totals which are equal as fractions are equal here.
        long played = Math.max(1, own.getCount());
        double points = (own.getSum() * (played + satOut) + others * played) / played;
        Line line = line(side, points, false);
        return new Tally(line, lowestWins ? 0 - points : points, line.wins());
    }

    private Tally byRoundReached(int side) {
        int through = (int) tournament.rounds().stream()
                .filter(round -> round.draw().sittingOut().contains(side)
                        || round.tables().stream()
                                .anyMatch(table -> table.through().contains(side)))
                .count();
        boolean out = !tournament.contenders().contains(side);
        Score last = through < scores.size() ? scores.get(through).get(side) : null;
        return new Tally(
                line(side, through, out),
                through,
                !out
                        ? (tournament.canPlay(side) ? 0 : -1)
                        : last == null ? Integer.MIN_VALUE : -last.place());
    }

    private Stream<Score> played(int side) {
        return scores.stream().map(round -> round.get(side)).filter(Objects::nonNull);
    }

    private Line line(int side, double points, boolean out) {
        var byRound = new ArrayList<@Nullable Integer>();
        for (Map<Integer, Score> round : scores) {
            Score score = round.get(side);
            byRound.add(score == null ? null : score.points());
        }
        return new Line(
                side, 0, points, (int) played(side).filter(Score::won).count(), byRound, out);
    }
}
