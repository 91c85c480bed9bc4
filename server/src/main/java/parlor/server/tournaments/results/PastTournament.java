package parlor.server.tournaments.results;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.PastEvent;
import parlor.protocol.server.EventStanding;
import parlor.server.tournaments.Place;
import parlor.server.tournaments.Standings;
import parlor.server.tournaments.draw.Draw;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * A finished tournament as it is read back.
 *
 * @param places those of the record, with the people who still have an account put back in
 */
public record PastTournament(
        UUID id, String game, Instant finishedAt, TournamentRecord record, List<Place> places) {
    public List<EventStanding> standings() {
        return Standings.shown(record.standings(), record.structure(), places);
    }

    public PastEvent summary(User viewer) {
        List<EventStanding> standings = standings();
        return new PastEvent(
                id.toString(),
                game,
                record.format().shown(),
                finishedAt.toEpochMilli(),
                record.rounds().size(),
                standings.size(),
                standings.stream()
                        .filter(line -> line.rank() == 1)
                        .map(EventStanding::user)
                        .toList(),
                standings.stream()
                        .filter(line -> line.user().id().equals(viewer.id()))
                        .map(EventStanding::rank)
                        .findFirst()
                        .orElse(null));
    }

    /** Who had each seat of a table in a round, with null for a bot. */
    public List<@Nullable User> seatsAt(TournamentRecord.Table table, int round) {
        var seats = new ArrayList<@Nullable User>();
        table.places()
                .forEach(place ->
                        seats.add(place == Draw.BOT ? null : places.get(place).holderIn(round)));
        return seats;
    }
}
