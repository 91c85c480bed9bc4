package parlor.server.tournaments.results;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.server.tournaments.Place;
import parlor.server.tournaments.Standings;
import parlor.server.tournaments.Tournament;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A tournament as it is kept for good. */
public record FinishedTournament(
        UUID id, String game, Instant finishedAt, TournamentRecord record, List<Holding> people) {
    /** The place of an organiser, who has the event in their history even if they did not play. */
    static final int ORGANISER = -1;

    static final String FORMER_PLAYER = "Former player";

    /** This user was the holder with this index of this place. */
    record Holding(int place, int holder, UUID user) {}

    /** The second Sam of an event is "Sam 2", and must still be told from the first afterwards. */
    private static String numberIn(String name) {
        return name.replaceFirst("^.*?( \\d{1,2})?$", "$1");
    }

    public static FinishedTournament of(
            UUID id,
            String game,
            Map<String, Object> options,
            Tournament tournament,
            @Nullable String organiser) {
        var people = new ArrayList<Holding>();
        var nameless = new ArrayList<Place>();
        for (Place place : tournament.places()) {
            var holders = new ArrayList<Place.Holder>();
            for (Place.Holder holder : place.holders()) {
                people.add(
                        new Holding(nameless.size(), holders.size(), UUID.fromString(holder.id())));
                holders.add(Place.Holder.of(
                        new User(
                                "former-" + people.size(), FORMER_PLAYER + numberIn(holder.name())),
                        holder.since()));
            }
            nameless.add(new Place(holders, place.left()));
        }
        if (organiser != null) {
            people.add(new Holding(ORGANISER, 0, UUID.fromString(organiser)));
        }
        List<List<TournamentRecord.Table>> rounds = tournament.rounds().stream()
                .map(round -> IntStream.range(0, round.tables().size())
                        .mapToObj(table -> new TournamentRecord.Table(
                                tournament
                                        .structure()
                                        .seats(round.draw().tables().get(table)),
                                requireNonNull(round.tables().get(table).result())))
                        .toList())
                .toList();
        return new FinishedTournament(
                id,
                game,
                Instant.ofEpochMilli(tournament.endedAt()),
                new TournamentRecord(
                        tournament.arrangement().format(),
                        options,
                        tournament.structure(),
                        tournament.beganAt(),
                        nameless,
                        rounds,
                        Standings.of(tournament)),
                people);
    }
}
