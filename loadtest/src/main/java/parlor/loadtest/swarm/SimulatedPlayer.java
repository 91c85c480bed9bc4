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
    final PlayerConnection connection;
    private final Table table;
    private final Counters counters;
    private final Map<String, PendingRequest> pending = new LinkedHashMap<>(4);
    private @Nullable SeatDriver seat;
    private @Nullable PendingRequest lastMove;
    private OptionalLong offlineSince = OptionalLong.empty();
    private long heardNanos;
    private int messages;

    SimulatedPlayer(Table table, Session session) {
        this.table = table;
        this.counters = table.run.counters;
        this.userId = session.user().id();
        this.connection = new PlayerConnection(table, this, requireNonNull(session.token()));
    }

    String newId() {
        return Integer.toString(messages++, Character.MAX_RADIX);
    }

    void send(ClientMessage message) {
        send(message, System.nanoTime());
    }

    void send(ClientMessage message, long dueNanos) {
        pending.put(message.id(), new PendingRequest(message, dueNanos, false));
        connection.write(message);
    }

    void sit(String room) {
        seat = new SeatDriver(table, this, room);
        send(seat.join());
    }

    void leave() {
        SeatDriver left = requireNonNull(seat);
        left.abandon();
        lastMove = null;
        send(new RoomLeave(newId(), left.room));
    }

    boolean isSeated() {
        return seat != null && seat.hasJoined();
    }

    boolean isWaiting() {
        return !pending.isEmpty();
    }

    void connected() {
        heardNanos = System.nanoTime();
        var unanswered = new ArrayList<>(pending.values());
        pending.clear();
        if (seat == null || seat.isAbandoned()) {
            back();
        } else {
            send(seat.join());
        }
        if (lastMove != null && System.nanoTime() - lastMove.firstSentNanos < ECHO_NANOS) {
            resend(new PendingRequest(lastMove.message, lastMove.dueNanos, true));
        }
        unanswered.stream()
                .filter(request -> !request.echo && !(request.message instanceof RoomJoin))
                .forEach(this::resend);
    }

    void disconnected() {
        if (offlineSince.isEmpty()) {
            offlineSince = OptionalLong.of(System.nanoTime());
        }
    }

    private void back() {
        offlineSince.ifPresent(
                since -> counters.reconnects.recordValue(Counters.microsSince(since)));
        offlineSince = OptionalLong.empty();
    }

    private void resend(PendingRequest request) {
        pending.put(request.message.id(), request);
        request.lastSentNanos = System.nanoTime();
        connection.write(request.message);
    }

    void hear(byte[] json) throws IOException {
        heardNanos = System.nanoTime();
        SkimmedMessage skimmed = SkimmedMessage.at(json);
        switch (skimmed.type()) {
            case "room.view" -> {
                if (seat != null && seat.room.equals(skimmed.room())) {
                    seat.see(skimmed);
                }
            }
            case "ack" ->
                answered(skimmed.id()).ifPresent(request -> acknowledged(request, skimmed.room()));
            case "error" -> refused(table.run.codec.decodeResponse(json, ErrorReply.class));
            case "room.info" -> {
                if (seat != null && seat.room.equals(skimmed.room())) {
                    seat.learn(table.run.codec.decodeResponse(json, RoomInfo.class));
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
        PendingRequest request = pending.remove(id);
        if (request == null) {
            counters.violations.add("double", "A message was answered twice.");
        }
        return Optional.ofNullable(request);
    }

    private void acknowledged(PendingRequest request, String room) {
        if (request.echo) {
            return;
        }
        if (request.message instanceof RoomMove move) {
            counters.timeMove(request.dueNanos, request.firstSentNanos);
            counters.moves.increment();
            table.counts.moves().increment();
            if (seat != null && seat.room.equals(move.room()) && seat.accepted(move)) {
                lastMove = request;
            }
            return;
        }
        if (request.message instanceof RoomJoin join
                && seat != null
                && seat.room.equals(join.room())) {
            back();
            seat.joined();
        }
        table.acknowledged(this, request.message, room);
    }

    private void refused(ErrorReply error) {
        if (error.id() == null) {
            counters.errors.add(error.code(), error.message());
        } else {
            answered(error.id()).ifPresent(request -> refused(request, error));
        }
    }

    private void refused(PendingRequest request, ErrorReply error) {
        SeatDriver at = request.message instanceof RoomAddressed sent
                        && seat != null
                        && seat.isAt(sent.room())
                ? seat
                : null;
        if (at == null && request.message instanceof RoomAddressed) {
            // The player left the room while this message was on its way.
            table.acknowledged(this, request.message, "");
        } else if (Set.of("busy", "server_full", "unavailable", "rate_limited")
                .contains(error.code())) {
            counters.errors.add(error.code(), error.message());
            retryLater(request);
        } else if (request.echo) {
            if (at != null && at.isJoining()) {
                return;
            }
            counters.violations.add(
                    "lost",
                    "An acknowledged move, sent again, was not recognised: " + error.message());
        } else if (at != null && request.message instanceof RoomMove move) {
            counters.timeMove(request.dueNanos, request.firstSentNanos);
            at.refused(move, error);
        } else if (at != null && error.code().equals("room_gone")) {
            counters.violations.add("lost", "Room " + at.room + " was gone after a reconnect.");
        } else {
            table.refused(request.message, error);
        }
    }

    private void retryLater(PendingRequest request) {
        pending.put(request.message.id(), request);
        long sent = request.lastSentNanos;
        table.after(table.around(RETRY_NANOS), () -> {
            // A reconnect may have sent or replaced it meanwhile.
            if (pending.containsKey(request.message.id()) && request.lastSentNanos == sent) {
                resend(request);
            }
        });
    }

    /** Pings a quiet socket, and gives up on one that does not answer, as the web client does. */
    void checkTimeouts() {
        long oldest = System.nanoTime() - table.run.plan.timeout().toNanos();
        if (connection.isOpen()
                && pending.values().stream()
                        .anyMatch(request -> request.lastSentNanos - oldest < 0)) {
            counters.errors.add("timeout", "A message had no reply within --timeout.");
            connection.drop();
        } else if (connection.isOpen()
                && !isWaiting()
                && System.nanoTime() - heardNanos > QUIET_NANOS) {
            resend(new PendingRequest(new Ping(newId()), System.nanoTime(), true));
        }
    }

    /** What is still unanswered when the test ends counts with the time it has waited so far. */
    void finish() {
        for (PendingRequest request : pending.values()) {
            counters.errors.add("unanswered", "A message still had no reply when the test ended.");
            if (request.isNewMove()) {
                counters.timeMove(request.dueNanos, request.firstSentNanos);
            }
        }
    }
}
