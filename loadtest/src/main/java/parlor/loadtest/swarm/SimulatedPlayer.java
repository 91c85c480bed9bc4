package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.SeenView;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.EventAddressed;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomInfo;

import java.io.IOException;
import java.time.Duration;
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

    final String userId;
    final PlayerConnection connection;
    private final Table table;
    private final Counters counters;
    private final Map<String, PendingRequest> pending = new LinkedHashMap<>(4);
    private @Nullable SeatDriver seat;
    private @Nullable PendingRequest lastMove;
    private OptionalLong offlineSince = OptionalLong.empty();
    private @Nullable PendingRequest ping;
    private long heardNanos;
    private int messages;

    SimulatedPlayer(Table table, Session session, Target target) {
        this.table = table;
        this.counters = table.run.counters;
        this.userId = session.user().id();
        this.connection =
                new PlayerConnection(table, this, target, requireNonNull(session.token()));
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

    /** Stops following the table, if any, and keeps the seat. */
    void getUp() {
        if (seat != null && !seat.isAbandoned()) {
            seat.abandon();
            lastMove = null;
            send(new RoomDetach(newId(), seat.room));
        }
    }

    boolean isAt(String room) {
        return seat != null && seat.isAt(room);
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
        table.connected(this);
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
        ObjectNode received = SeenView.parse(json);
        String room = received.path("room").asText();
        SeatDriver at = seat != null && seat.room.equals(room) ? seat : null;
        switch (received.path("type").asText()) {
            case "room.view" -> {
                if (at != null) {
                    at.see(new SeenView(received));
                }
            }
            case "room.patch" -> {
                if (at != null && !at.patch(received)) {
                    connection.drop();
                }
            }
            case "ack" ->
                answered(received.path("id").asText())
                        .ifPresent(request ->
                                acknowledged(request, received.path("event").asText(room)));
            case "event.info" -> table.heardOfEvent(this, received);
            case "event.progress" -> {}
            case "error" -> refused(table.run.codec.decodeResponse(json, ErrorReply.class));
            case "room.info" -> {
                // The host acts on it for the whole table. The others need only the room's id.
                if (at != null) {
                    at.noteRoomId(received.path("roomId").asText());
                    if (userId.equals(received.path("host").asText()) && !at.isAbandoned()) {
                        table.hostLearned(
                                this, table.run.codec.decodeResponse(json, RoomInfo.class));
                    }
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
            counters.timeMove(table.counts, request);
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
        if (at == null
                && request.message instanceof RoomAddressed
                && !(request.message instanceof EventAddressed)) {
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
            counters.timeMove(table.counts, request);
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
        if (!connection.isOpen()) {
            return;
        }
        long now = System.nanoTime();
        long longestWait = 0;
        for (PendingRequest request : pending.values()) {
            longestWait = Math.max(longestWait, now - request.lastSentNanos);
        }
        Duration quiet = table.isPlaying() ? Patience.QUIET_IN_A_MATCH : Patience.QUIET;
        if (longestWait > table.run.plan.timeout().toNanos()) {
            counters.errors.add("timeout", "A message had no reply within --timeout.");
            connection.drop();
        } else if (!awaits(ping)
                && now - heardNanos
                        > (longestWait > Patience.OVERDUE.toNanos() ? Patience.OVERDUE : quiet)
                                .toNanos()) {
            probe();
        }
    }

    private boolean awaits(@Nullable PendingRequest request) {
        return request != null && pending.containsKey(request.message.id());
    }

    private void probe() {
        var sent = new PendingRequest(new Ping(newId()), System.nanoTime(), true);
        ping = sent;
        resend(sent);
        table.after(Patience.PING_ANSWER.toNanos(), () -> {
            if (awaits(sent) && connection.isOpen()) {
                counters.silentSockets.increment();
                connection.drop();
            }
        });
    }

    /** What is still unanswered when the test ends counts with the time it has waited so far. */
    void finish() {
        for (PendingRequest request : pending.values()) {
            counters.errors.add("unanswered", "A message still had no reply when the test ended.");
            if (request.isNewMove()) {
                counters.timeMove(table.counts, request);
            }
        }
    }
}
