package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import parlor.games.api.PlaysHands;
import parlor.games.api.Result;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.NightPoints;
import parlor.server.rooms.state.RoomState;
import parlor.server.tournaments.TableReport;
import parlor.server.tournaments.TableResult;

import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Puts how a table's match stands in the terms of its tournament. */
record TableResults(RoomState state) {
    private int seats() {
        return requireNonNull(state.duty()).holders().size();
    }

    TableReport report(UUID table) {
        Match match = state.match();
        TableResult result = requireNonNull(state.duty()).result();
        return match != null && state.game().rules() instanceof PlaysHands<Object, ?, ?> inHands
                ? new TableReport(
                        table,
                        inHands.handsPlayed(match.state()),
                        inHands.scores(match.state()),
                        result)
                : new TableReport(table, 0, List.of(), result);
    }

    /** A game of hands gives its own points, and any other those of the night for its places. */
    TableResult ofMatch() {
        Match match = state.match();
        Result result = match == null ? null : match.result().orElse(null);
        if (match == null || result == null || !result.played()) {
            return TableResult.UNPLAYED;
        }
        List<Integer> points = state.game().rules() instanceof PlaysHands<Object, ?, ?> inHands
                ? inHands.scores(match.state())
                : bySeat(seat -> NightPoints.of(result, seat));
        return new TableResult(points, bySeat(result::placeOf), match.id());
    }

    /** Those who are missing come last, and the others share first place. */
    TableResult forfeitBy(IntPredicate missing) {
        if (state.game().rules() instanceof PlaysHands
                || IntStream.range(0, seats()).allMatch(missing)) {
            return TableResult.UNPLAYED;
        }
        IntPredicate loses = state.game().spec().hasPartners()
                ? missing.or(seat -> missing.test((seat + 2) % seats()))
                : missing;
        return new TableResult(
                bySeat(seat -> loses.test(seat) ? 0 : NightPoints.FIRST_PLACE),
                bySeat(seat -> loses.test(seat) ? 2 : 1),
                null);
    }

    /** Whether a knockout cannot tell from it who goes on. A side of bots never does. */
    boolean isUndecided(TableResult result) {
        int through = requireNonNull(state.duty()).seatsThrough();
        List<Integer> holders = state.duty().holders();
        IntPredicate inTheRunning = seat -> holders.get(seat) > 0
                || (state.game().spec().hasPartners() && holders.get((seat + 2) % seats()) > 0);
        List<Integer> places = IntStream.range(0, result.places().size())
                .filter(inTheRunning)
                .mapToObj(result.places()::get)
                .sorted()
                .toList();
        return through > 0
                && through < places.size()
                && places.get(through - 1).equals(places.get(through));
    }

    private List<Integer> bySeat(IntUnaryOperator value) {
        return IntStream.range(0, seats()).map(value).boxed().toList();
    }
}
