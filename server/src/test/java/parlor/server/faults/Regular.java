package parlor.server.faults;

import com.fasterxml.jackson.databind.node.ObjectNode;

import parlor.loadtest.games.SeenView;
import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.Session;
import parlor.protocol.patch.Patches;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomPatch;
import parlor.protocol.server.ServerMessage.RoomView;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Someone who stays at a table whatever happens, as the web client does: they reconnect, rejoin,
 * and send again what was not answered. They also repeat their last accepted message, which must
 * change nothing. Every other one takes patches. All that they are told goes to the table's
 * {@link Witness}.
 */
final class Regular {
    private static final long RESEND_MILLIS = Duration.ofMinutes(9).toMillis();
    private static final long RETRY_MILLIS = 300;
    private static final int CHAT_ONE_IN = 10;
    private static final Set<String> PASSING_ERRORS = Set.of("busy", "unavailable");

    private static final Codec CODEC = new Codec();

    private record Sent(ClientMessage message, long at) {}

    private final Party party;
    private final int number;
    private final Session session;
    private final Network network;
    private final Habits habits;
    private final RandomGenerator random;
    private final Map<String, Sent> unanswered = new LinkedHashMap<>();
    private Visit visit;

    /** Since the last join. Each adds to their patience, or a slow server would be swamped. */
    private int giveUps;

    private Sent lastAccepted;
    private RoomInfo info;
    private long quietUntil = Long.MIN_VALUE;
    private long asleepUntil = Long.MIN_VALUE;
    private int messages;
    private int farewell;
    private boolean thinking;
    private boolean gone;

    Regular(
            Party party,
            int number,
            Session session,
            Network network,
            Habits habits,
            RandomGenerator random) {
        this.party = party;
        this.number = number;
        this.session = session;
        this.network = network;
        this.habits = habits;
        this.random = random;
        network.after(0, this::tick);
    }

    /** Hangs up and stays away, once they have found the table. */
    void sleep(long millis) {
        if (info != null) {
            hangUp();
            asleepUntil = network.nowMillis() + millis;
        }
    }

    void wake() {
        asleepUntil = Long.MIN_VALUE;
    }

    void leave() {
        hangUp();
        gone = true;
    }

    boolean hasHeardSince(long millis) {
        return isHere() && !visit.pinged && visit.heardAt >= millis;
    }

    boolean isHere() {
        return visit != null && visit.joined;
    }

    boolean waitsForAClock() {
        return isHere()
                && visit.view != null
                && visit.view.clock() != null
                && (!visit.view.asked() || network.nowMillis() < visit.movesFrom);
    }

    /** How long ago the clock on show ran out; zero or less if it has not, or there is none. */
    long overdueMillis() {
        return isHere() && visit.view != null && visit.view.clock() != null
                ? network.nowMillis() - visit.viewAt - visit.view.clock().remainingMillis()
                : 0;
    }

    /** Keeps the present socket however quiet it goes. False if they are not at the table. */
    boolean holdOn() {
        if (isHere()) {
            visit.heldOn = true;
            farewell = 0;
        }
        return isHere();
    }

    /** The code that closed the socket they held on to; zero until then. */
    int farewell() {
        return farewell;
    }

    private void tick() {
        if (gone) {
            return;
        }
        network.after(RETRY_MILLIS, this::tick);
        long now = network.nowMillis();
        if (visit == null) {
            if (now >= asleepUntil) {
                visit = new Visit();
                visit.line = network.dial(session, number % 2 == 0, visit);
            }
        } else if (visit.heldOn || now - visit.heardAt < habits.patienceMillis() * (1L + giveUps)) {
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

    private void hangUp() {
        if (visit != null) {
            visit.line.hangUp();
            visit = null;
        }
    }

    private void consider() {
        if (visit == null || !visit.open || network.nowMillis() < quietUntil) {
            return;
        }
        if (party.room == null) {
            if (number == 0 && unanswered.isEmpty()) {
                send(new RoomCreate(newId(), party.game.game(), party.options, null, null));
            }
        } else if (visit.joinId == null) {
            join();
        } else if (!thinking && hasSomethingToDo()) {
            thinking = true;
            network.after(habits.pause(party.playsCards(), random), this::act);
        }
    }

    private void join() {
        visit.joinId = newId();
        visit.leastSeq = party.witness.latestSeq();
        String roomId = info == null ? null : info.roomId();
        visit.line.send(
                new RoomJoin(visit.joinId, party.room, number >= party.players, roomId, null));
    }

    private boolean hasSomethingToDo() {
        if (!isHere() || !unanswered.isEmpty()) {
            return false;
        }
        return info.status() == RoomStatus.PLAYING
                ? visit.view != null && visit.view.asked() && network.nowMillis() >= visit.movesFrom
                : session.user().id().equals(info.host())
                        && info.seats().stream()
                                        .filter(seat -> seat.user() != null)
                                        .count()
                                == party.players;
    }

    private void act() {
        thinking = false;
        if (!hasSomethingToDo()) {
            return;
        }
        if (random.nextInt(CHAT_ONE_IN) == 0) {
            // No step guards chat, so only its id keeps it from doubling.
            send(new RoomChat(newId(), party.room, "Line " + messages));
        } else if (info.status() == RoomStatus.PLAYING) {
            send(new RoomMove(
                    newId(), party.room, visit.view.step(), party.choose(visit.view, random)));
        } else {
            send(new RoomStart(newId(), party.room));
        }
    }

    private String newId() {
        return party.name + "-" + messages++;
    }

    private void send(ClientMessage message) {
        unanswered.put(message.id(), new Sent(message, network.nowMillis()));
        visit.line.send(message);
    }

    private void accepted(Ack ack) {
        Sent sent = unanswered.remove(ack.id());
        if (ack.id().equals(visit.joinId)) {
            visit.joined = true;
            giveUps = 0;
        } else if (sent != null && sent.message() instanceof RoomCreate) {
            party.room = ack.room();
        } else if (sent != null) {
            lastAccepted = sent;
            party.witness.accepted(session.user(), sent.message(), visit.view);
        }
    }

    private void refused(ErrorReply error) {
        if (PASSING_ERRORS.contains(error.code())) {
            hangUp();
            return;
        }
        Sent sent = unanswered.remove(error.id());
        party.witness.refused(session.user(), sent == null ? null : sent.message(), error);
        quietUntil = network.nowMillis() + RETRY_MILLIS;
    }

    @Override
    public String toString() {
        return "%s: %s, %s, view %s, awaiting %s"
                .formatted(
                        session.user().name(),
                        isHere() ? "here" : "away",
                        info == null ? "no info" : info.status(),
                        visit == null || visit.view == null ? "none" : visit.view.seq(),
                        unanswered.values());
    }

    /** One socket's worth of being at the table. */
    private final class Visit implements Network.Listener {
        Network.Line line;
        ObjectNode whole;
        SeenView view;
        String joinId;
        int leastSeq;
        long heardAt = network.nowMillis();
        long viewAt;
        long movesFrom;
        boolean open;
        boolean joined;
        boolean pinged;
        boolean heldOn;

        @Override
        public void opened() {
            open = true;
            heardAt = network.nowMillis();
            if (party.room != null) {
                join();
            }
            if (lastAccepted != null) {
                unanswered.put(lastAccepted.message().id(), lastAccepted);
            }
            unanswered.values().removeIf(sent -> heardAt - sent.at() > RESEND_MILLIS);
            unanswered.values().forEach(sent -> line.send(sent.message()));
            consider();
        }

        @Override
        public void heard(ServerMessage message, byte[] json) {
            heardAt = network.nowMillis();
            pinged = false;
            if (message instanceof RoomView || message instanceof RoomPatch) {
                party.witness.saw(read(message, json), view, leastSeq);
                view = new SeenView(whole);
                viewAt = heardAt;
                movesFrom = heardAt + party.game.play().waitMillis(view);
            } else if (message instanceof RoomInfo latest) {
                info = latest;
                party.witness.learned(latest);
            } else if (message instanceof Ack ack) {
                accepted(ack);
            } else if (message instanceof ErrorReply error) {
                refused(error);
            }
            consider();
        }

        private RoomView read(ServerMessage message, byte[] json) {
            try {
                if (message instanceof RoomView shown) {
                    whole = SeenView.parse(json);
                    return shown;
                }
                Patches.apply(SeenView.parse(json), whole);
                return (RoomView) CODEC.decodeServerMessage(CODEC.encode(whole)).orElseThrow();
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }

        @Override
        public void closed(int code) {
            farewell = heldOn ? code : farewell;
            hangUp();
        }
    }
}
