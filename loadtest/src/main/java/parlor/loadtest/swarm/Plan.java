package parlor.loadtest.swarm;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.Strategy;
import parlor.loadtest.report.Report;

import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What a load test does.
 *
 * @param targets rooms are dealt among these in turn
 * @param spread whether each room's players are dealt among the targets too
 * @param metrics where the servers' metrics are read; may be empty
 * @param ratedPercent how many of the rooms whose game has ratings get registered players
 * @param mix rooms are dealt among these in turn, so a game given twice gets twice the rooms
 * @param options by game
 * @param friends pairs, who come on top of the rooms
 * @param friendsGame what they play; null if there are none
 * @param events on top of the rooms; null if there are none
 * @param duration of the measured part, which follows the ramp
 * @param matches ends the test once every table has finished so many; 0 for never
 * @param churn how often a minute each player drops their connection, on average
 * @param timeout how long a connection or a reply may take
 */
public record Plan(
        List<Target> targets,
        boolean spread,
        List<URI> metrics,
        int ratedPercent,
        List<Strategy> mix,
        Map<String, Map<String, Object>> options,
        int rooms,
        int partySize,
        int friends,
        @Nullable Strategy friendsGame,
        @Nullable EventPlan events,
        Duration think,
        Duration ramp,
        Duration duration,
        int matches,
        double churn,
        long seed,
        Duration timeout,
        int threads) {
    Strategy gameOf(int room) {
        return mix.get(room % mix.size());
    }

    /** Shifts with each pass through the mix, so that every target gets every game. */
    Target targetOf(int table, int player) {
        return targets.get(
                (table % mix.size() + table / mix.size() + (spread ? player : 0)) % targets.size());
    }

    /** The first pass through the mix is rated, and then every so many. */
    boolean isRated(int room) {
        return gameOf(room).hasRatings() && room / mix.size() * ratedPercent % 100 < ratedPercent;
    }

    /** The same test with another number of rooms. */
    public Plan resized(int newRooms, Duration newRamp) {
        return new Plan(
                targets,
                spread,
                metrics,
                ratedPercent,
                mix,
                options,
                newRooms,
                partySize,
                friends,
                friendsGame,
                events,
                think,
                newRamp,
                duration,
                matches,
                churn,
                seed,
                timeout,
                threads);
    }

    Map<String, Object> optionsOf(Strategy game) {
        var merged = new TreeMap<String, Object>(String.CASE_INSENSITIVE_ORDER);
        merged.putAll(game.optionsFor(partySize));
        merged.putAll(game.play().options());
        merged.putAll(options.getOrDefault(game.game(), Map.of()));
        return merged;
    }

    int playersIn(int room) {
        return gameOf(room).players(partySize, optionsOf(gameOf(room)));
    }

    public int players() {
        return playersOutsideRooms()
                + IntStream.range(0, rooms).map(this::playersIn).sum();
    }

    int playersOutsideRooms() {
        return 2 * friends + (events == null ? 0 : events.players());
    }

    /** The rooms come first, then the pairs of friends, and then the events. */
    int groups() {
        return rooms + friends + (events == null ? 0 : events.count());
    }

    Report.Setup describe() {
        var games = new LinkedHashMap<String, Map<String, Object>>();
        mix.stream().limit(rooms).forEach(game -> games.put(game.game(), optionsOf(game)));
        return new Report.Setup(
                targets.stream().map(target -> target.http().toString()).toList(),
                games,
                rooms,
                partySize,
                friends,
                players(),
                think.toMillis(),
                ramp.toMillis(),
                duration.toMillis(),
                matches,
                churn,
                seed,
                (int) IntStream.range(0, rooms).filter(this::isRated).count(),
                spread,
                events == null ? null : events.describe());
    }
}
