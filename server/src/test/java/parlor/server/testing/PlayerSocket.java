package parlor.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** One player's WebSocket, which pairs each message sent with its ack or error. */
public final class PlayerSocket implements AutoCloseable {
    /** The close code for a connection that ended without a close frame. */
    public static final int ABNORMAL_CLOSURE = 1006;

    private final Codec codec;
    private final BiConsumer<ServerMessage, String> listener;
    private final Map<String, CompletableFuture<ServerMessage>> unanswered =
            new ConcurrentHashMap<>();
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();

    PlayerSocket(Codec codec, BiConsumer<ServerMessage, String> listener) {
        this.codec = codec;
        this.listener = listener;
    }

    public static String newId() {
        return UUID.randomUUID().toString();
    }

    /** Completes with the ack or error, and fails if the socket closes with the outcome unknown. */
    public CompletableFuture<ServerMessage> send(ClientMessage message) {
        var reply = new CompletableFuture<ServerMessage>();
        unanswered.put(message.id(), reply);
        sendText(new String(codec.encode(message), UTF_8));
        return reply;
    }

    /** Sends any text as one message. */
    public synchronized void sendText(String text) {
        try {
            opened.join().sendText(text, true).join();
        } catch (CompletionException broken) {
            end(ABNORMAL_CLOSURE);
        }
    }

    /** Completes with the close code. */
    public CompletableFuture<Integer> closed() {
        return closed;
    }

    /** Hangs up without a close frame, as a killed browser would. */
    @Override
    public void close() {
        opened.join().abort();
        end(ABNORMAL_CLOSURE);
    }

    private void end(int code) {
        closed.complete(code);
        unanswered
                .values()
                .forEach(reply -> reply.completeExceptionally(
                        new IOException("The socket closed with " + code)));
    }

    private void receive(ServerMessage message, String json) {
        listener.accept(message, json);
        String id = message instanceof Ack ack
                ? ack.id()
                : message instanceof ErrorReply error ? error.id() : null;
        CompletableFuture<ServerMessage> reply = id == null ? null : unanswered.remove(id);
        if (reply != null) {
            reply.complete(message);
        }
    }

    WebSocket.Listener frames() {
        return new WebSocket.Listener() {
            private final StringBuilder text = new StringBuilder();

            @Override
            public void onOpen(WebSocket socket) {
                opened.complete(socket);
                socket.request(Long.MAX_VALUE);
            }

            @Override
            public @Nullable CompletionStage<?> onText(
                    WebSocket socket, CharSequence part, boolean last) {
                text.append(part);
                if (last) {
                    String json = text.toString();
                    text.setLength(0);
                    try {
                        codec.decodeServerMessage(json.getBytes(UTF_8))
                                .ifPresent(message -> receive(message, json));
                    } catch (IOException unreadable) {
                        throw new UncheckedIOException(unreadable);
                    }
                }
                return null;
            }

            @Override
            public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
                end(code);
                return null;
            }

            @Override
            public void onError(WebSocket socket, Throwable failure) {
                end(ABNORMAL_CLOSURE);
            }
        };
    }
}
