package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.jdbi.v3.core.Handle;

import parlor.protocol.server.EventStanding;
import parlor.protocol.server.EventTable;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.EventInfo;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/**
 * Holds the server to what it has told the people at events: no table or result is ever changed or
 * taken back, each result is in the standings once, and a finished event is stored with its
 * players.
 */
final class EventWitness {
    private final Map<String, Map<String, Object>> factsByEvent = new HashMap<>();
    private final Map<String, EventInfo> finished = new HashMap<>();
    private final Map<String, String> rooms = new HashMap<>();
    private final Set<String> endedTables = new HashSet<>();

    int finishedEvents() {
        return finished.size();
    }

    /** All that anyone has been told of it so far. */
    Map<String, Object> factsOf(String event) {
        return Map.copyOf(factsByEvent.getOrDefault(event, Map.of()));
    }

    /**
     * Checks an event's info, and gives the facts that it states.
     *
     * @param mustKnow what was known before this socket joined, or what it was told last
     */
    Map<String, Object> learned(EventInfo info, Map<String, Object> mustKnow) {
        Map<String, Object> facts = lastingFacts(info);
        assertThat(facts)
                .as("lost: what event %s had shown", info.event())
                .containsAllEntriesOf(mustKnow);
        Map<String, Object> known =
                factsByEvent.computeIfAbsent(info.event(), first -> new HashMap<>());
        facts.forEach((name, fact) -> assertThat(known.computeIfAbsent(name, first -> fact))
                .as("%s in event %s", name, info.event())
                .isEqualTo(fact));
        for (int number = 0; number < info.tables().size(); number++) {
            requireCounted(info, number);
        }
        if (info.status() == RoomStatus.FINISHED) {
            info.standings().forEach(EventWitness::requireTheSumOfItsRounds);
            finished.put(info.eventId(), info);
        }
        return facts;
    }

    private static Map<String, Object> lastingFacts(EventInfo info) {
        var facts = new HashMap<String, Object>(Map.of("its id", info.eventId()));
        for (int round = 0; round < info.round(); round++) {
            facts.put("the seats of round " + round, info.schedule().get(round));
            for (EventStanding line : info.standings()) {
                if (round < line.scores().size() && line.scores().get(round) != null) {
                    facts.put(
                            line.user().name() + "'s score in round " + round,
                            line.scores().get(round));
                }
            }
        }
        if (info.status() == RoomStatus.FINISHED) {
            facts.put("the result", info.standings());
        }
        return facts;
    }

    private void requireCounted(EventInfo info, int number) {
        EventTable table = info.tables().get(number);
        String name = "the room of table %d in round %d".formatted(number, info.round());
        assertThat(rooms.computeIfAbsent(info.event() + name, first -> table.roomId()))
                .as(name)
                .isEqualTo(table.roomId());
        if (table.points() == null) {
            return;
        }
        endedTables.add(table.roomId());
        List<String> seats = info.schedule().get(info.round() - 1).get(number);
        assertThat(table.points()).as("the result of a table").hasSameSizeAs(seats);
        for (EventStanding line : info.standings()) {
            int seat = seats.indexOf(line.user().id());
            if (seat >= 0) {
                assertThat(line.scores().get(info.round() - 1))
                        .isEqualTo(table.points().get(seat));
            }
        }
    }

    /** A round that was sat out scores the average of the others. */
    private static void requireTheSumOfItsRounds(EventStanding line) {
        var scores = line.scores().stream()
                .filter(Objects::nonNull)
                .mapToInt(Integer::intValue)
                .summaryStatistics();
        assertThat(scores.getCount())
                .as("rounds in %s", line)
                .isGreaterThanOrEqualTo(EventParty.ROUNDS - 1);
        assertThat(line.points())
                .as("points in %s", line)
                .isCloseTo(scores.getAverage() * EventParty.ROUNDS, within(0.06));
    }

    void audit(Handle database) {
        assertThat(database.select("SELECT room_id::text FROM match GROUP BY 1 HAVING count(*) = 1")
                        .mapTo(String.class)
                        .set())
                .as("tables that played exactly one match")
                .containsAll(endedTables);
        finished.forEach((id, info) -> assertThat(database.select(
                                "SELECT account_id::text FROM event_player WHERE event_id = ? AND place >= 0",
                                UUID.fromString(id))
                        .mapTo(String.class)
                        .list())
                .as("the stored players of event %s", info.event())
                .containsExactlyInAnyOrderElementsOf(
                        info.standings().stream().map(line -> line.user().id()).toList()));
        int made = finished.size() + 1;
        assertThat(count(database, "EVENT")).as("events").isLessThanOrEqualTo(made);
        assertThat(count(database, "EVENT_TABLE"))
                .as("events' tables")
                .isLessThanOrEqualTo(made * EventParty.ROUNDS * 2);
    }

    private static int count(Handle database, String kind) {
        return database.select("SELECT count(*) FROM room WHERE kind = ?", kind)
                .mapTo(Integer.class)
                .one();
    }
}
