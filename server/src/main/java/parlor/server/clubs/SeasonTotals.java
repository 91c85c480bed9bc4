package parlor.server.clubs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.clubs.PairRecord;
import parlor.protocol.clubs.SeasonStanding;
import parlor.protocol.server.EventStanding;
import parlor.server.tournaments.Standings;
import parlor.server.tournaments.TableResult;
import parlor.server.tournaments.results.PastTournament;
import parlor.server.tournaments.results.TournamentRecord;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * Adds up a season's events. Only places count, so events of different games and lengths compare.
 */
final class SeasonTotals {
    private static final int FIRST_PLACE = 100;

    private static final Comparator<SeasonStanding> BEST_FIRST = Comparator.comparingInt(
                    SeasonStanding::points)
            .thenComparingInt(SeasonStanding::wins)
            .reversed();

    private SeasonTotals() {}

    /** Has a line for each person whom {@code isMember} knows, whether or not they are one. */
    static List<SeasonStanding> standings(
            List<PastTournament> events, Map<String, Boolean> isMember) {
        var byUser = new HashMap<String, SeasonStanding>();
        for (PastTournament event : events) {
            var counted = new HashSet<String>();
            for (EventStanding line : event.standings()) {
                Boolean member = isMember.get(line.user().id());
                if (member != null && counted.add(line.user().id())) {
                    byUser.merge(
                            line.user().id(),
                            new SeasonStanding(
                                    line.user(),
                                    0,
                                    pointsFor(line.rank(), event.record().standings()),
                                    1,
                                    line.rank() == 1 ? 1 : 0,
                                    member),
                            (one, other) -> new SeasonStanding(
                                    one.user(),
                                    0,
                                    one.points() + other.points(),
                                    one.events() + 1,
                                    one.wins() + other.wins(),
                                    member));
                }
            }
        }
        return byUser.values().stream()
                .sorted(BEST_FIRST.thenComparing(line -> line.user().name()))
                .map(line -> new SeasonStanding(
                        line.user(),
                        1
                                + (int) byUser.values().stream()
                                        .filter(other -> BEST_FIRST.compare(other, line) < 0)
                                        .count(),
                        line.points(),
                        line.events(),
                        line.wins(),
                        line.member()))
                .toList();
    }

    /** A share of the first place's points for each side beaten, and half of that for a tie. */
    private static int pointsFor(int rank, List<Standings.Line> field) {
        int rivals = field.size() - 1;
        int lead = field.stream()
                .mapToInt(other -> Integer.compare(other.rank(), rank))
                .sum();
        return Math.round(FIRST_PLACE * (rivals + lead) / (2f * rivals));
    }

    /** One person's rounds with each of the others, those they have met most first. */
    static List<PairRecord> records(List<PastTournament> events, String person) {
        var byUser = new HashMap<String, PairRecord>();
        for (PastTournament event : events) {
            List<List<TournamentRecord.Table>> rounds = event.record().rounds();
            for (int round = 0; round < rounds.size(); round++) {
                for (TournamentRecord.Table table : rounds.get(round)) {
                    meetings(
                                    event.seatsAt(table, round),
                                    table.result(),
                                    event.record().hasPartners(),
                                    person)
                            .forEach(met -> byUser.merge(met.user().id(), met, SeasonTotals::sum));
                }
            }
        }
        return byUser.values().stream()
                .sorted(Comparator.comparingInt(
                                (PairRecord record) -> -record.together() - record.against())
                        .thenComparing(record -> record.user().name()))
                .toList();
    }

    private static List<PairRecord> meetings(
            List<@Nullable User> seats, TableResult result, boolean hasPartners, String person) {
        int own = seats.stream()
                .map(user -> user == null ? "" : user.id())
                .toList()
                .indexOf(person);
        var met = new ArrayList<PairRecord>();
        for (int seat = 0; own >= 0 && result.counts() && seat < seats.size(); seat++) {
            User other = seats.get(seat);
            int ahead = result.places().get(seat) - result.places().get(own);
            if (other != null && seat != own) {
                met.add(
                        hasPartners && seat % 2 == own % 2
                                ? new PairRecord(other, 1, result.wonAt(own) ? 1 : 0, 0, 0, 0)
                                : new PairRecord(
                                        other, 0, 0, 1, ahead > 0 ? 1 : 0, ahead < 0 ? 1 : 0));
            }
        }
        return met;
    }

    private static PairRecord sum(PairRecord one, PairRecord other) {
        return new PairRecord(
                one.user(),
                one.together() + other.together(),
                one.wonTogether() + other.wonTogether(),
                one.against() + other.against(),
                one.won() + other.won(),
                one.lost() + other.lost());
    }

    /** Null until they have won a round with someone. */
    static @Nullable String bestPartner(List<PairRecord> records) {
        return records.stream()
                .filter(record -> record.wonTogether() > 0)
                .max(Comparator.comparingDouble((PairRecord record) ->
                                (double) record.wonTogether() / record.together())
                        .thenComparingInt(PairRecord::wonTogether))
                .map(record -> record.user().id())
                .orElse(null);
    }
}
