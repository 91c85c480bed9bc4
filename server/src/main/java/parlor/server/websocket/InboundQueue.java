package parlor.server.websocket;

import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;

import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Attention;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.MessageHandler;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * Turns one connection's text frames into messages for the features. It lets only a few wait for an
 * answer at once and stops reading meanwhile, so no client can fill a room's mailbox.
 */
final class InboundQueue {
    private static final int MAX_UNANSWERED = 32;

    private final Connection connection;
    private final MessageHandler messages;
    private final RateLimits limits;
    private final Codec codec;
    private final Recorder moveMicros;
    private final RateLimits.Allowance allowance;
    private RateLimits.@Nullable Allowance wastedFrames;

    /** Holds at most what one read of the socket brought. */
    private final Queue<byte[]> waiting = new ArrayDeque<>(1);

    /** The rooms that unanswered messages may be with. */
    private final Set<String> awaitedRooms = new HashSet<>(2);

    private @Nullable CompletableFuture<Void> allAnswered;
    private int unanswered;

    /**
     * When a move was read that had no message before it, so that the next answer is likely its
     * own.
     */
    private long moveNanos;

    private boolean timingMove;
    private boolean finished;
    private boolean draining;
    private boolean reading = true;

    InboundQueue(
            Connection connection,
            MessageHandler messages,
            RateLimits limits,
            Codec codec,
            Recorder moveMicros) {
        this.moveMicros = moveMicros;
        this.connection = connection;
        this.messages = messages;
        this.limits = limits;
        this.codec = codec;
        this.allowance = limits.allowance(Rate.MESSAGES);
    }

    void receive(byte[] json) {
        if (!finished) {
            waiting.add(json);
            drain();
        }
    }

    void answered() {
        if (timingMove) {
            timingMove = false;
            moveMicros.recordValue(Math.max(0, System.nanoTime() - moveNanos) / 1000);
        }
        if (--unanswered > 0) {
            return;
        }
        awaitedRooms.clear();
        if (allAnswered != null) {
            allAnswered.complete(null);
            allAnswered = null;
        }
    }

    boolean awaitsAnyOf(Predicate<String> rooms) {
        return awaitedRooms.stream().anyMatch(rooms);
    }

    /** Takes no more messages. */
    void finish() {
        discardWaiting();
        finished = true;
    }

    /** Completes when next no message awaits an answer. */
    CompletableFuture<Void> whenAnswered() {
        if (unanswered <= 0) {
            return CompletableFuture.completedFuture(null);
        }
        if (allAnswered == null) {
            allAnswered = new CompletableFuture<>();
        }
        return allAnswered;
    }

    /** Dispatches a message again that is still unanswered. */
    void redo(ClientMessage message) {
        unanswered--;
        dispatch(message);
    }

    /** Drops the frames that wait, and tells the features that no more will come. */
    void close() {
        discardWaiting();
        messages.closed(connection.id());
    }

    private void discardWaiting() {
        waiting.clear();
        setReading(true);
    }

    void drain() {
        if (draining || (waiting.isEmpty() && reading)) {
            return;
        }
        draining = true;
        while (!waiting.isEmpty() && unanswered < MAX_UNANSWERED) {
            decode(waiting.remove());
        }
        draining = false;
        setReading(waiting.isEmpty());
    }

    private void setReading(boolean wanted) {
        if (reading != wanted) {
            reading = wanted;
            connection.channel().config().setAutoRead(wanted);
        }
    }

    private void decode(byte[] json) {
        ClientMessage message;
        try {
            message = codec.decodeClientMessage(json);
        } catch (MalformedException malformed) {
            connection.reply(
                    new ErrorReply(malformed.id(), malformed.code(), malformed.getMessage()));
            countWastedFrame();
            return;
        }
        try {
            message = connection.withRoomCode(message);
        } catch (Refusal refusal) {
            connection.reply(new ErrorReply(message.id(), refusal.code(), refusal.getMessage()));
            countWastedFrame();
            return;
        }
        dispatch(message);
    }

    private void dispatch(ClientMessage message) {
        try {
            allowance.spend();
            if (message instanceof Ping) {
                connection.reply(Ack.of(message.id()));
            } else if (message instanceof Attention attention) {
                connection.setHidden(!attention.visible());
                connection.reply(Ack.of(message.id()));
            } else {
                messages.handle(connection.caller(), message);
                if (unanswered++ == 0 && message instanceof RoomMove) {
                    timingMove = true;
                    moveNanos = System.nanoTime();
                }
                if (message instanceof RoomAddressed addressed
                        && awaitedRooms.size() < MAX_UNANSWERED) {
                    awaitedRooms.add(addressed.room());
                }
            }
        } catch (Refusal refusal) {
            refuse(message, refusal);
            countWastedFrame();
        }
    }

    private void refuse(ClientMessage message, Refusal refusal) {
        try {
            messages.refuse(connection.caller(), message, refusal);
            unanswered++;
        } catch (Refusal atOnce) {
            connection.reply(new ErrorReply(message.id(), atOnce.code(), atOnce.getMessage()));
        }
    }

    /**
     * Counts a frame that was refused or had no message. Refusing costs time too, so an endless
     * flood is cut off.
     */
    void countWastedFrame() {
        if (wastedFrames == null) {
            wastedFrames = limits.allowance(Rate.WASTED_FRAMES);
        }
        try {
            wastedFrames.spend();
        } catch (Refusal flood) {
            connection.reply(new ErrorReply(null, flood.code(), flood.getMessage()));
            connection.close(WebSocketCloseStatus.POLICY_VIOLATION);
        }
    }
}
