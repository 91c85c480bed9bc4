package parlor.server.history;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameSpec;
import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Outcome;
import parlor.server.catalog.HostedGame;
import parlor.server.standings.PlayerResult;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** A match as it is kept for good, with what it means for each person who played. */
public record FinishedMatch(
        Heading heading, GameSpec game, MatchRecord record, Outline outline, List<Player> players) {

    /** Which match it was, where and when. */
    public record Heading(UUID id, UUID roomId, Instant startedAt, Instant finishedAt) {}

    /**
     * Someone who held a seat, and their result.
     *
     * @param started whether they held it when the match began
     * @param finished whether they held it when the match ended
     */
    public record Player(int seat, PlayerResult result, boolean started, boolean finished) {}

    /**
     * A seat can change hands, but its result is one person's at most: in a rated game the one who
     * started in it, and otherwise whoever played it last.
     *
     * @param end what the record's events lead to
     */
    public static FinishedMatch of(
            Heading heading, HostedGame game, Result end, MatchRecord record) {
        boolean rated = isRated(game, record.rated(), record.arrivals(), record.shortHanded());
        boolean rankable = end.played() && (rated || game.spec().measure() != Measure.RATING);
        // Someone who came late and was then handed another seat has that seat's result.
        var lastSeats = new HashMap<String, Integer>();
        record.arrivals().forEach(arrival -> lastSeats.put(arrival.user(), arrival.seat()));

        var seats = new ArrayList<Outline.Seat>();
        var players = new ArrayList<Player>();
        for (Standing standing : end.standings()) {
            int seat = standing.seat();
            MatchRecord.Seat atEnd = record.seat(seat);
            List<String> holders = record.holders(seat);
            String named = holders.isEmpty() ? null : holders.get(rated ? 0 : holders.size() - 1);
            String owner = rated || atEnd.bot() == null ? named : null;
            seats.add(new Outline.Seat(
                    seat,
                    named,
                    owner == null ? atEnd.bot() : null,
                    standing.score(),
                    standing.won() && Objects.equals(named, owner),
                    named != null && (standing.quit() || !named.equals(atEnd.user())),
                    keepsPlaces(game.spec(), end) ? end.placeOf(seat) : null));
            for (String user : new LinkedHashSet<>(holders)) {
                if (Objects.equals(lastSeats.get(user), seat)) {
                    boolean ranked = standing.ranked() && game.spec().hasLeaderboard();
                    Outcome outcome = outcome(game.spec(), end, standing, user.equals(owner));
                    players.add(new Player(
                            seat,
                            user.equals(owner)
                                    ? new PlayerResult(
                                            user,
                                            standing.score(),
                                            outcome,
                                            ranked,
                                            ranked && rankable,
                                            end.sideOf(seat),
                                            end.placeOf(seat))
                                    : PlayerResult.uncounted(user, 0, outcome),
                            record.arrivals().contains(new MatchRecord.Arrival(0, seat, user)),
                            user.equals(atEnd.user())));
                }
            }
        }
        return new FinishedMatch(
                heading,
                game.spec(),
                record,
                new Outline(record.options(), end.ending().english(), seats),
                players);
    }

    /** A rating among more than two sides goes by place, which a win or a loss does not tell. */
    private static boolean keepsPlaces(GameSpec game, Result end) {
        return game.sendsProgress()
                || (game.measure() == Measure.RATING
                        && end.played()
                        && end.sides().size() > 2);
    }

    private static Outcome outcome(GameSpec game, Result end, Standing standing, boolean ownsIt) {
        List<Standing> all = end.standings();
        if (!end.played()) {
            return Outcome.UNPLAYED;
        } else if (!ownsIt) {
            return Outcome.LEFT;
        } else if (all.size() == 1 && game.measure() != Measure.WINS) {
            return Outcome.SOLO;
        } else if (standing.won()) {
            return Outcome.WON;
        }
        boolean together = end.sides().size() == 1;
        return together || all.stream().anyMatch(Standing::won) ? Outcome.LOST : Outcome.UNDECIDED;
    }

    /**
     * Whether a match is rated. One that was stored without that decision was rated if people who
     * were online started in all its seats.
     */
    public static boolean isRated(
            HostedGame game,
            @Nullable Boolean decided,
            List<MatchRecord.Arrival> arrivals,
            boolean shortHanded) {
        if (decided != null) {
            return decided;
        }
        return game.spec().measure() == Measure.RATING
                && !shortHanded
                && arrivals.stream().filter(arrival -> arrival.event() == 0).count()
                        == game.spec().maxPlayers();
    }
}
