package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.SkimmedMessage;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomInfo;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A simulated player: sends messages until they are answered, and resumes after a reconnect. */
final class SimulatedPlayer {
    /** Well inside the ten minutes for which a server must know a message again. */
    private static final long ECHO_NANOS = TimeUnit.MINUTES.toNanos(2);

    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(15);

    final String userId;
    final PlayerConnection line;
    private final Table table;
    private final Counters meter;
    private final Map<String, PendingRequest> errands = new LinkedHashMap<>(4);
    private @Nullable SeatDriver chair;
    private @Nullable PendingRequest lastMove;
    private OptionalLong offlineSince = OptionalLong.empty();
    private long heardNanos;
    private int messages;

    SimulatedPlayer(Table table, Session session) {
        this.table = table;
        this.meter = table.run.meter;
        this.userId = session.user().id();
        this.line = new PlayerConnection(table, this, requireNonNull(session.token()));
    }

    String newId() {
        return Integer.toString(messages++, Character.MAX_RADIX);
    }

    void send(ClientMessage message) {
        send(message, System.nanoTime());
    }

    void send(ClientMessage message, long dueNanos) {
        errands.put(message.id(), new PendingRequest(message, dueNanos, false));
        line.write(message);
    }

    void sit(String room) {
        chair = new SeatDriver(table, this, room);
        send(chair.join());
    }

    void leave() {
        SeatDriver left = requireNonNull(chair);
        left.abandon();
        lastMove = null;
        send(new RoomLeave(newId(), left.room));
    }

    boolean isSeated() {
        return chair != null && chair.hasJoined();
    }

    boolean isWaiting() {
        return !errands.isEmpty();
    }

    void connected() {
        heardNanos = System.nanoTime();
        var unanswered = new ArrayList<>(errands.values());
        errands.clear();
        if (chair == null || chair.isAbandoned()) {
            back();
        } else {
            send(chair.join());
        }
        if (lastMove != null && System.nanoTime() - lastMove.firstSentNanos < ECHO_NANOS) {
            resend(new PendingRequest(lastMove.message, lastMove.dueNanos, true));
        }
        unanswered.stream()
                .filter(errand -> !errand.echo && !(errand.message instanceof RoomJoin))
                .forEach(this::resend);
    }

    void disconnected() {
        if (offlineSince.isEmpty()) {
            offlineSince = OptionalLong.of(System.nanoTime());
        }
    }

    private void back() {
        offlineSince.ifPresent(since -> meter.reconnects.recordValue(Counters.microsSince(since)));
        offlineSince = OptionalLong.empty();
    }

    private void resend(PendingRequest errand) {
        errands.put(errand.message.id(), errand);
        errand.lastSentNanos = System.nanoTime();
        line.write(errand.message);
    }

    void hear(byte[] json) throws IOException {
        heardNanos = System.nanoTime();
        SkimmedMessage glance = SkimmedMessage.at(json);
        switch (glance.type()) {
            case "room.view" -> {
                if (chair != null && chair.room.equals(glance.room())) {
                    chair.see(glance);
                }
            }
            case "ack" ->
                answered(glance.id()).ifPresent(errand -> acknowledged(errand, glance.room()));
            case "error" -> refused(table.run.codec.decodeResponse(json, ErrorReply.class));
            case "room.info" -> {
                if (chair != null && chair.room.equals(glance.room())) {
                    chair.learn(table.run.codec.decodeResponse(json, RoomInfo.class));
                }
            }
            default ->
                table.run
                        .codec
                        .decodeServerMessage(json)
                        .ifPresent(message -> table.heard(this, message));
        }
    }

    private Optional<PendingRequest> answered(String id) {
        PendingRequest errand = errands.remove(id);
        if (errand == null) {
            meter.violations.add("double", "A message was answered twice.");
        }
        return Optional.ofNullable(errand);
    }

    private void acknowledged(PendingRequest errand, String room) {
        if (errand.echo) {
            return;
        }
        if (errand.message instanceof RoomMove move) {
            meter.timeMove(errand.dueNanos, errand.firstSentNanos);
            meter.moves.increment();
            table.counts.moves().increment();
            if (chair != null && chair.room.equals(move.room()) && chair.accepted(move)) {
                lastMove = errand;
            }
            return;
        }
        if (errand.message instanceof RoomJoin join
                && chair != null
                && chair.room.equals(join.room())) {
            back();
            chair.joined();
        }
        table.acknowledged(this, errand.message, room);
    }

    private void refused(ErrorReply error) {
        if (error.id() == null) {
            meter.errors.add(error.code(), error.message());
        } else {
            answered(error.id()).ifPresent(errand -> refused(errand, error));
        }
    }

    private void refused(PendingRequest errand, ErrorReply error) {
        SeatDriver at = errand.message instanceof RoomAddressed sent
                        && chair != null
                        && chair.isAt(sent.room())
                ? chair
                : null;
        if (at == null && errand.message instanceof RoomAddressed) {
            // It crossed with leaving the room.
            table.acknowledged(this, errand.message, "");
        } else if (Set.of("busy", "server_full", "unavailable", "rate_limited")
                .contains(error.code())) {
            meter.errors.add(error.code(), error.message());
            retryLater(errand);
        } else if (errand.echo) {
            if (at != null && at.isJoining()) {
                return;
            }
            meter.violations.add(
                    "lost",
                    "An acknowledged move, sent again, was not recognised: " + error.message());
        } else if (at != null && errand.message instanceof RoomMove move) {
            meter.timeMove(errand.dueNanos, errand.firstSentNanos);
            at.refused(move, error);
        } else if (at != null && error.code().equals("room_gone")) {
            meter.violations.add("lost", "Room " + at.room + " was gone after a reconnect.");
        } else {
            table.refused(errand.message, error);
        }
    }

    private void retryLater(PendingRequest errand) {
        errands.put(errand.message.id(), errand);
        long sent = errand.lastSentNanos;
        table.after(table.around(RETRY_NANOS), () -> {
            // A reconnect may have sent or replaced it meanwhile.
            if (errands.containsKey(errand.message.id()) && errand.lastSentNanos == sent) {
                resend(errand);
            }
        });
    }

    /** Pings a quiet socket, and gives up on one that does not answer, as the web client does. */
    void checkPatience() {
        long oldest = System.nanoTime() - table.run.plan.timeout().toNanos();
        if (line.isOpen()
                && errands.values().stream()
                        .anyMatch(errand -> errand.lastSentNanos - oldest < 0)) {
            meter.errors.add("timeout", "A message had no reply within --timeout.");
            line.drop();
        } else if (line.isOpen() && !isWaiting() && System.nanoTime() - heardNanos > QUIET_NANOS) {
            resend(new PendingRequest(new Ping(newId()), System.nanoTime(), true));
        }
    }

    /** What is still unanswered when the test ends counts with the time it has waited so far. */
    void finish() {
        for (PendingRequest errand : errands.values()) {
            meter.errors.add("unanswered", "A message still had no reply when the test ended.");
            if (errand.isNewMove()) {
                meter.timeMove(errand.dueNanos, errand.firstSentNanos);
            }
        }
    }
}
