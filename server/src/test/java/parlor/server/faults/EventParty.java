package parlor.server.faults;

import parlor.protocol.http.Session;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** People who hold one event after another: a short rotation of Euchre in which one sits out. */
final class EventParty {
    static final int ROUNDS = 3;
    private static final int PEOPLE = 9;
    private static final int FIRST_ACCOUNT = 1000;

    final EventWitness witness = new EventWitness();
    final List<Entrant> people = new ArrayList<>();
    private final Map<String, Party> tables = new LinkedHashMap<>();

    /** The event that is on; null while the next is being made. */
    String code;

    EventParty(
            IntFunction<Session> accounts,
            Network network,
            Habits habits,
            SplittableRandom random) {
        for (int number = 0; number < PEOPLE; number++) {
            people.add(new Entrant(
                    this,
                    number,
                    accounts.apply(FIRST_ACCOUNT + number),
                    network,
                    habits,
                    random.split()));
        }
    }

    Party tableAt(String room) {
        return tables.computeIfAbsent(
                room, first -> Party.atAnEvent("event-table-" + tables.size(), room));
    }

    /** One for each table that anybody has been at. */
    Stream<Witness> tableWitnesses() {
        return tables.values().stream().map(table -> table.witness).filter(Witness::knowsItsRoom);
    }

    int moves() {
        return tableWitnesses().mapToInt(Witness::moves).sum();
    }

    @Override
    public String toString() {
        return "event " + code + " " + people;
    }
}
