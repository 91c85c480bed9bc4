package parlor.server.websocket;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;

import org.jspecify.annotations.Nullable;

import parlor.protocol.MalformedException;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.Ping;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.server.Ack;
import parlor.protocol.server.ErrorReply;
import parlor.protocol.server.ServerMessage;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.net.Services;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Turns one connection's text frames into messages for the features. It lets only a few wait for an
 * answer at once and stops reading meanwhile, so no client can fill a room's mailbox.
 */
final class InboundQueue {
    private static final int MAX_UNANSWERED = 32;

    private final Services services;
    private final Channel channel;
    private final Supplier<Caller> caller;
    private final Consumer<ServerMessage> reply;
    private final Consumer<WebSocketCloseStatus> close;
    private final RateLimits.Allowance allowance;
    private RateLimits.@Nullable Allowance waste;

    /** No more than one read of the socket brought. */
    private final Queue<byte[]> waiting = new ArrayDeque<>(1);

    /** The rooms that unanswered messages may be with. */
    private final Set<String> asked = new HashSet<>(2);

    private @Nullable CompletableFuture<Void> allAnswered;
    private int unanswered;
    private boolean finished;
    private boolean draining;
    private boolean reading = true;

    InboundQueue(
            Services services,
            Channel channel,
            Supplier<Caller> caller,
            Consumer<ServerMessage> reply,
            Consumer<WebSocketCloseStatus> close) {
        this.services = services;
        this.channel = channel;
        this.caller = caller;
        this.reply = reply;
        this.close = close;
        this.allowance = services.limits().allowance(Rate.MESSAGES);
    }

    void receive(byte[] json) {
        if (!finished) {
            waiting.add(json);
            drain();
        }
    }

    void answered() {
        if (--unanswered > 0) {
            return;
        }
        asked.clear();
        if (allAnswered != null) {
            allAnswered.complete(null);
            allAnswered = null;
        }
    }

    boolean awaitsAnyOf(Predicate<String> rooms) {
        return asked.stream().anyMatch(rooms);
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

    /** Hands on once more a message that is still unanswered. */
    void redo(ClientMessage message) {
        unanswered--;
        dispatch(message);
    }

    void discardWaiting() {
        waiting.clear();
        setReading(true);
    }

    void drain() {
        if (draining || (waiting.isEmpty() && reading)) {
            return;
        }
        draining = true;
        while (!waiting.isEmpty() && unanswered < MAX_UNANSWERED) {
            take(waiting.remove());
        }
        draining = false;
        setReading(waiting.isEmpty());
    }

    private void setReading(boolean wanted) {
        if (reading != wanted) {
            reading = wanted;
            channel.config().setAutoRead(wanted);
        }
    }

    private void take(byte[] json) {
        ClientMessage message;
        try {
            message = services.codec().decodeClientMessage(json);
        } catch (MalformedException malformed) {
            reply.accept(new ErrorReply(malformed.id(), malformed.code(), malformed.getMessage()));
            noteWaste();
            return;
        }
        dispatch(message);
    }

    private void dispatch(ClientMessage message) {
        try {
            allowance.spend();
            if (message instanceof Ping) {
                reply.accept(Ack.of(message.id()));
            } else {
                services.messages().handle(caller.get(), message);
                unanswered++;
                if (message instanceof RoomAddressed addressed && asked.size() < MAX_UNANSWERED) {
                    asked.add(addressed.room());
                }
            }
        } catch (Refusal refusal) {
            refuse(message, refusal);
            noteWaste();
        }
    }

    private void refuse(ClientMessage message, Refusal refusal) {
        try {
            services.messages().refuse(caller.get(), message, refusal);
            unanswered++;
        } catch (Refusal atOnce) {
            reply.accept(new ErrorReply(message.id(), atOnce.code(), atOnce.getMessage()));
        }
    }

    /**
     * Counts a frame that came to nothing. Refusing costs time too, so an endless flood is cut off.
     */
    void noteWaste() {
        if (waste == null) {
            waste = services.limits().allowance(Rate.WASTED_FRAMES);
        }
        try {
            waste.spend();
        } catch (Refusal flood) {
            reply.accept(new ErrorReply(null, flood.code(), flood.getMessage()));
            close.accept(WebSocketCloseStatus.POLICY_VIOLATION);
        }
    }
}
