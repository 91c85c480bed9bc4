package parlor.server.rooms.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.User;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;
import parlor.server.tournaments.Place;
import parlor.server.tournaments.Round;
import parlor.server.tournaments.TableDuty;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;
import parlor.server.tournaments.draw.Draw;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes a round's rooms in the commit that begins it, so that a crash leaves all of them or none.
 */
record TableOpener(
        String code,
        RoomState state,
        TournamentLog log,
        Outbox outbox,
        RandomGenerator random,
        TimeSource time) {
    void beginRound(Draw draw) {
        List<Round.Table> tables = IntStream.range(0, draw.tables().size())
                .mapToObj(table -> open(draw, table))
                .toList();
        log.record(new TournamentChange.RoundBegan(new Round(draw, tables)));
    }

    private Round.Table open(Draw draw, int number) {
        Tournament tournament = log.tournament();
        List<Integer> places = tournament.structure().seats(draw.tables().get(number));
        var events = new ArrayList<RoomEvent>();
        events.add(new RoomEvent.Configured(log.planner().tableOptions(), null, false));
        events.add(new RoomEvent.Filtered(state.isFilteredByChoice()));
        var holders = new ArrayList<Integer>();
        for (int seat = 0; seat < places.size(); seat++) {
            Place place = tournament.place(places.get(seat));
            User player = place.player();
            holders.add(place.playerNumber());
            if (player != null) {
                events.add(RoomEvent.Entered.of(player));
                events.add(new RoomEvent.Seated(player.id(), seat));
            }
        }
        int seatsThrough = tournament.isKnockout()
                ? draw.advancing().get(number) * tournament.structure().sideSize()
                : 0;
        events.add(new RoomEvent.DutySet(new TableDuty(
                code,
                tournament.rounds().size() + 1,
                number + 1,
                seatsThrough,
                0,
                holders,
                tournament.arrangement().turnSeconds(),
                false,
                null)));

        var opening = List.of(new Entry(time.nowMillis(), null, null, events));
        var table =
                new Round.Table(UUID.randomUUID(), RoomCodes.unguessable(random), null, List.of());
        outbox.store(new Write.OpenRoom(new JournalRepository.NewRoom(
                table.id(),
                table.code(),
                state.game().id(),
                null,
                null,
                time.now(),
                new String(JournalJson.write(opening), UTF_8),
                RoomState.replay(state.game(), opening).listing())));
        return table;
    }
}
