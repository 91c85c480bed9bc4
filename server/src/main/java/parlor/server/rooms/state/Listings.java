package parlor.server.rooms.state;

import parlor.protocol.User;
import parlor.protocol.server.RoomStatus;
import parlor.server.rooms.journal.Listing;
import parlor.server.tournaments.TableDuty;
import parlor.server.tournaments.Tournament;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Works out what is copied out of a room's journal for lists. */
final class Listings {
    private Listings() {}

    static Listing of(RoomState state) {
        Tournament tournament = state.tournament();
        Listing.Kind kind = tournament != null
                ? Listing.Kind.EVENT
                : state.duty() != null ? Listing.Kind.EVENT_TABLE : Listing.Kind.TABLE;
        return new Listing(
                kind,
                state.game().spec().id(),
                tournament == null ? state.status() : tournament.status(),
                state.settings().passwordHash() != null,
                state.isPlayingRated(),
                tournament == null ? atTable(state) : inTournament(state, tournament),
                state.schedule().listed());
    }

    /** A tournament's table is nobody's open table once it has its result. */
    private static Map<Integer, String> atTable(RoomState state) {
        TableDuty duty = state.duty();
        if (duty != null && duty.result() != null) {
            return Map.of();
        }
        var places = new TreeMap<>(state.seating().players());
        List<String> waiting = state.queue().waiting();
        for (int place = 0; place < waiting.size(); place++) {
            places.put(-1 - place, waiting.get(place));
        }
        return places;
    }

    /** An organiser who does not play is listed like someone in a queue. */
    private static Map<Integer, String> inTournament(RoomState state, Tournament tournament) {
        var places = new TreeMap<Integer, String>();
        if (tournament.status() != RoomStatus.FINISHED) {
            Stream.concat(
                            tournament.players().stream().map(User::id),
                            state.queue().waiting().stream())
                    .distinct()
                    .forEach(user -> places.put(places.size(), user));
            String owner = state.seating().owner();
            if (owner != null && !places.containsValue(owner)) {
                places.put(-1, owner);
            }
        }
        return places;
    }
}
