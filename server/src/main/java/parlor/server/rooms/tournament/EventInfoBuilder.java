package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.SparePlayers;
import parlor.protocol.User;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.EventSeat;
import parlor.protocol.server.EventSettings;
import parlor.protocol.server.EventStanding;
import parlor.protocol.server.EventTable;
import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;
import parlor.server.time.TimeSource;
import parlor.server.tournaments.Arrangement;
import parlor.server.tournaments.Place;
import parlor.server.tournaments.Planner;
import parlor.server.tournaments.Round;
import parlor.server.tournaments.Standings;
import parlor.server.tournaments.Structure;
import parlor.server.tournaments.TableResult;
import parlor.server.tournaments.Tournament;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Describes a tournament as {@code event.info} does. */
record EventInfoBuilder(
        StoredRoom room, RoomState state, TournamentLog log, SpeechRules speech, TimeSource time) {
    /** All but the viewer's own part. */
    EventInfo build(String baseUrl, @Nullable Countdown clock) {
        Tournament tournament = log.tournament();
        Planner planner = log.planner();
        Seating seating = state.seating();
        List<User> queue = state.queue().waiting().stream()
                .map(user -> requireNonNull(seating.member(user)))
                .toList();
        boolean begun = log.hasBegun();
        int toCome = begun
                ? planner.roundsToCome(tournament)
                : planner.length(
                        planner.sidesOf(Math.max(Tournament.FEWEST_PLAYERS, queue.size())));
        Instant startsAt = state.schedule().upcomingAt(time.now());
        return new EventInfo(
                room.code(),
                room.id().toString(),
                RoomCodes.link(baseUrl, room.code()),
                state.game().id(),
                speech.shown(state.settings().options()),
                tournament.arrangement().format().shown(),
                settings(),
                tournament.status(),
                tournament.stage(),
                seating.host(),
                seating.isHostLent() ? seating.owner() : null,
                tournament.rounds().size(),
                tournament.rounds().size() + toCome,
                planner.roundLength().toMillis() * (toCome + (tournament.isInRound() ? 1 : 0)),
                begun ? null : planner.objection(queue.size()).orElse(null),
                clock,
                startsAt == null ? null : startsAt.toEpochMilli(),
                state.settings().passwordHash() != null,
                speech.filter(),
                schedule(toCome),
                tables(),
                begun
                        ? Standings.shown(
                                Standings.of(tournament),
                                tournament.structure(),
                                tournament.places())
                        : queue.stream().map(this::signedUp).toList(),
                begun ? queue : List.of(),
                seating.members().stream()
                        .filter(member -> !state.isPlayer(member.id()) && !queue.contains(member))
                        .toList(),
                null);
    }

    private EventSettings settings() {
        Arrangement chosen = log.tournament().arrangement();
        Structure structure =
                log.hasBegun() ? log.tournament().structure() : log.planner().structure();
        return new EventSettings(
                chosen.rounds() == 0 ? null : chosen.rounds(),
                structure.hands() == 0 ? null : structure.hands(),
                chosen.botsFill() ? SparePlayers.BOTS : SparePlayers.SIT_OUT,
                chosen.turnSeconds(),
                chosen.pauseSeconds(),
                chosen.paused(),
                structure.sideSize() > 1,
                structure.lowestWins());
    }

    private EventStanding signedUp(User user) {
        String partner = log.planner().structure().sideSize() > 1
                ? log.tournament().chosenPartnerOf(user.id())
                : null;
        return new EventStanding(user, 1, 0, 0, List.of(), partner, null, null, null);
    }

    private List<List<List<@Nullable String>>> schedule(int toCome) {
        Tournament tournament = log.tournament();
        var schedule = new ArrayList<List<List<@Nullable String>>>();
        for (Round round : tournament.rounds()) {
            var tables = new ArrayList<List<@Nullable String>>();
            for (int table = 0; table < round.tables().size(); table++) {
                boolean finished = round.tables().get(table).result() != null;
                tables.add(
                        seats(round.draw().tables().get(table), finished ? schedule.size() : null));
            }
            schedule.add(tables);
        }
        tournament.plan().stream()
                .limit(toCome)
                .forEach(draw -> schedule.add(
                        draw.tables().stream().map(sides -> seats(sides, null)).toList()));
        return schedule;
    }

    /** Those who had the seats in a past round, or with null those who have them now. */
    private List<@Nullable String> seats(List<Integer> sides, @Nullable Integer round) {
        var seats = new ArrayList<@Nullable String>();
        for (int number : log.tournament().structure().seats(sides)) {
            Place place = log.tournament().place(number);
            User user = round == null ? place.player() : place.holderIn(round);
            seats.add(user == null ? null : user.id());
        }
        return seats;
    }

    private List<EventTable> tables() {
        Tournament tournament = log.tournament();
        return tournament.rounds().isEmpty()
                ? List.of()
                : IntStream.range(0, tournament.currentRound().tables().size())
                        .mapToObj(this::table)
                        .toList();
    }

    private EventTable table(int number) {
        Tournament tournament = log.tournament();
        Round.Table table = tournament.currentRound().tables().get(number);
        List<Integer> sides = tournament.currentRound().draw().tables().get(number);
        TableResult result = table.result();
        List<Integer> winners = IntStream.range(0, tournament.seatsAt(number).size())
                .filter(seat -> tournament.isKnockout()
                        ? table.through().contains(sides.get(seat % sides.size()))
                        : result != null && result.wonAt(seat))
                .boxed()
                .toList();
        return new EventTable(
                table.code(),
                table.id().toString(),
                result == null ? null : result.points(),
                winners);
    }

    /** Null for someone who only watches. */
    @Nullable
    EventSeat seatOf(String user) {
        Tournament tournament = log.tournament();
        Integer place = tournament.placeOf(user);
        if (place == null && !state.queue().has(user)) {
            return null;
        }
        Round.Table table = place == null ? null : tournament.tableInPlay(place);
        return table == null
                ? new EventSeat(null, null)
                : new EventSeat(table.code(), table.id().toString());
    }
}
