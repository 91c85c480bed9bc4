package parlor.server.tournaments.results;

import parlor.server.tournaments.Format;
import parlor.server.tournaments.Place;
import parlor.server.tournaments.Standings;
import parlor.server.tournaments.Structure;
import parlor.server.tournaments.TableResult;

import java.util.List;
import java.util.Map;

/**
 * All that is needed to show a finished tournament again. It names nobody, so that it need not
 * change when an account does: who held each place is in {@code event_player}.
 *
 * @param places with a "Former player" for each holder
 * @param standings as they were worked out at the end
 */
public record TournamentRecord(
        Format format,
        Map<String, Object> options,
        Structure structure,
        long beganAt,
        List<Place> places,
        List<List<Table>> rounds,
        List<Standings.Line> standings) {
    /** Stored beside each record. Raise it for any change that an older reader would misread. */
    static final int FORMAT = 1;

    public boolean hasPartners() {
        return format == Format.ROTATION || structure.sideSize() > 1;
    }

    /** A table of a round, with the place in each seat. */
    public record Table(List<Integer> places, TableResult result) {}
}
