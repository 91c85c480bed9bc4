package parlor.server.faults;

import parlor.protocol.EventFormat;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.EventStart;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.http.Session;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.EventInfo;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Someone who follows an event whatever happens, and goes to each table that it sends them to as a
 * {@link Regular}. The first of them makes the events, and whoever has the role starts them.
 */
final class Entrant {
    private static final long TICK_MILLIS = 300;
    private static final Set<String> PASSING_ERRORS = Set.of("busy", "unavailable");
    private static final Set<String> RACES = Set.of("not_host", "event_begun");

    private final EventParty party;
    private final int number;
    private final Session session;
    private final Network network;
    private final Habits habits;
    private final SplittableRandom random;
    private Visit visit;
    private Regular atTable;
    private String room;
    private ClientMessage unanswered;
    private long asleepUntil = Long.MIN_VALUE;
    private int giveUps;
    private int messages;

    Entrant(
            EventParty party,
            int number,
            Session session,
            Network network,
            Habits habits,
            SplittableRandom random) {
        this.party = party;
        this.number = number;
        this.session = session;
        this.network = network;
        this.habits = habits;
        this.random = random;
        network.after(0, this::tick);
    }

    void sleep(long millis) {
        hangUp();
        asleepUntil = network.nowMillis() + millis;
        if (atTable != null) {
            atTable.sleep(millis);
        }
    }

    void wake() {
        asleepUntil = Long.MIN_VALUE;
        if (atTable != null) {
            atTable.wake();
        }
    }

    private void tick() {
        network.after(TICK_MILLIS, this::tick);
        long now = network.nowMillis();
        if (visit != null && visit.code != null && !visit.code.equals(party.code)) {
            hangUp();
            goTo(null);
        }
        if (visit == null) {
            if (now >= asleepUntil) {
                visit = new Visit();
                visit.line = network.dial(session, false, visit);
            }
        } else if (now - visit.heardAt < habits.patienceMillis() * (1L + giveUps)) {
            consider();
        } else if (visit.open && !visit.pinged) {
            visit.pinged = true;
            visit.heardAt = now;
            visit.line.send(new Ping(newId()));
        } else {
            giveUps++;
            hangUp();
        }
    }

    private void consider() {
        if (!visit.open || unanswered != null) {
            return;
        }
        EventInfo info = visit.info;
        if (party.code == null) {
            if (number == 0) {
                send(new EventCreate(
                        newId(),
                        "euchre",
                        EventFormat.ROTATION,
                        null,
                        EventParty.ROUNDS,
                        1,
                        null,
                        15,
                        1));
            }
        } else if (visit.code == null) {
            visit.code = party.code;
            visit.mustKnow = party.witness.factsOf(party.code);
            visit.line.send(new EventJoin(newId(), party.code, null, null, null));
        } else if (info != null
                && info.status() == RoomStatus.LOBBY
                && session.user().id().equals(info.organiser())
                && info.standings().size() == party.people.size()) {
            send(new EventStart(newId(), info.event()));
        }
    }

    private void send(ClientMessage message) {
        unanswered = message;
        visit.line.send(message);
    }

    private String newId() {
        return "event-" + messages++;
    }

    private void goTo(String next) {
        if (Objects.equals(room, next)) {
            return;
        }
        if (atTable != null) {
            atTable.leave();
        }
        room = next;
        atTable = next == null
                ? null
                : new Regular(
                        party.tableAt(next), number % 4, session, network, habits, random.split());
    }

    private void hangUp() {
        if (visit != null) {
            visit.line.hangUp();
            visit = null;
        }
    }

    @Override
    public String toString() {
        return "%s: %s, at %s, awaiting %s"
                .formatted(
                        session.user().name(),
                        visit == null || visit.info == null ? "away" : visit.info.stage(),
                        atTable,
                        unanswered);
    }

    /** One socket's worth of following the event. */
    private final class Visit implements Network.Listener {
        Network.Line line;
        String code;
        EventInfo info;
        Map<String, Object> mustKnow;
        long heardAt = network.nowMillis();
        boolean open;
        boolean pinged;

        @Override
        public void opened() {
            open = true;
            heardAt = network.nowMillis();
            if (unanswered != null) {
                line.send(unanswered);
            }
        }

        @Override
        public void heard(ServerMessage message, byte[] json) {
            heardAt = network.nowMillis();
            pinged = false;
            if (message instanceof EventInfo latest && latest.event().equals(code)) {
                learn(latest);
            } else if (message instanceof Ack ack && answers(ack.id()) && ack.event() != null) {
                party.code = ack.event();
            } else if (message instanceof ErrorReply error) {
                if (PASSING_ERRORS.contains(error.code())) {
                    hangUp();
                } else if (!answers(error.id()) || !RACES.contains(error.code())) {
                    throw new AssertionError(Entrant.this + " got " + error);
                }
            }
        }

        private void learn(EventInfo latest) {
            info = latest;
            giveUps = 0;
            mustKnow = party.witness.learned(latest, mustKnow);
            goTo(latest.you() == null ? null : latest.you().room());
            if (latest.status() == RoomStatus.FINISHED && latest.event().equals(party.code)) {
                party.code = null;
            }
        }

        private boolean answers(String id) {
            boolean awaited = unanswered != null && unanswered.id().equals(id);
            unanswered = awaited ? null : unanswered;
            return awaited;
        }

        @Override
        public void closed(int closeCode) {
            hangUp();
        }
    }
}
