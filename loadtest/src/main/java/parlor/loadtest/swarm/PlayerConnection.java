package parlor.loadtest.swarm;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage;

import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** One player's socket, which comes back by itself whenever it closes. */
@SuppressWarnings("FutureReturnValueIgnored") // A write or a close that fails ends in closed().
final class PlayerConnection {
    private static final long FIRST_RETRY_MILLIS = 250;
    private static final int MOST_DOUBLINGS = 4;

    private final Table table;
    private final SimulatedPlayer player;
    private final Target target;
    private final String token;
    private final Counters counters;
    private @Nullable Channel open;
    private boolean dropped;
    private boolean hasOpened;
    private boolean refused;
    private int failures;
    private int slowOpenings;
    private long lastOpeningNanos;
    private long lostNanos;

    PlayerConnection(Table table, SimulatedPlayer player, Target target, String token) {
        this.target = target;
        this.table = table;
        this.player = player;
        this.token = token;
        this.counters = table.run.counters;
    }

    void connect() {
        if (!table.run.over) {
            var attempt = new Attempt();
            ChannelFuture connecting =
                    table.run.connector.connect(target, token, table.loop, attempt);
            connecting.addListener(done -> {
                if (!done.isSuccess()) {
                    closed(ErrorAdvice.reason(done.cause()));
                }
            });
            if (hasOpened && !refused) {
                table.after(
                        Patience.reopeningNanos(lastOpeningNanos, slowOpenings),
                        () -> giveUp(attempt, connecting.channel()));
            }
        }
    }

    /**
     * Tries again at once, as a browser does. It is an error only once the player has been away for
     * the whole timeout.
     */
    private void giveUp(Attempt attempt, Channel channel) {
        if (!attempt.opened && channel.isOpen()) {
            slowOpenings++;
            dropped = System.nanoTime() - lostNanos < table.run.plan.timeout().toNanos();
            attempt.reason = "No socket opened within --timeout.";
            channel.close();
        }
    }

    boolean isOpen() {
        return open != null;
    }

    /** Does nothing while the socket is closed. */
    void write(ClientMessage message) {
        if (open != null) {
            open.writeAndFlush(
                    new TextWebSocketFrame(Unpooled.wrappedBuffer(table.run.codec.encode(message))),
                    open.voidPromise());
        }
    }

    /** Cuts the connection without a goodbye, as a phone does. */
    void drop() {
        if (open != null) {
            dropped = true;
            open.pipeline().firstContext().close();
        }
    }

    private void closed(String reason) {
        boolean wasOpen = open != null;
        open = null;
        if (wasOpen) {
            lostNanos = System.nanoTime();
            counters.connected.decrementAndGet();
            player.disconnected();
        }
        if (dropped) {
            dropped = false;
            connect();
        } else if (!table.run.over) {
            refused |= !wasOpen;
            counters.errors.add(wasOpen ? "disconnected" : "connect_failed", reason);
            long millis = FIRST_RETRY_MILLIS << Math.min(failures++, MOST_DOUBLINGS);
            table.after(table.around(TimeUnit.MILLISECONDS.toNanos(millis)), this::connect);
        }
    }

    /** Listens to one connection. */
    private final class Attempt extends SimpleChannelInboundHandler<TextWebSocketFrame> {
        private final long beganNanos = System.nanoTime();
        private String reason = "The server closed the socket.";
        private boolean opened;

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event
                    == WebSocketClientProtocolHandler.ClientHandshakeStateEvent
                            .HANDSHAKE_COMPLETE) {
                open = context.channel();
                failures = 0;
                slowOpenings = 0;
                refused = false;
                opened = true;
                lastOpeningNanos = System.nanoTime() - beganNanos;
                counters.connected.incrementAndGet();
                if (!hasOpened) {
                    hasOpened = true;
                    counters.everConnected.incrementAndGet();
                }
                player.connected();
            }
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame)
                throws IOException {
            if (!dropped && !table.run.over) {
                player.hear(ByteBufUtil.getBytes(frame.content()));
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            reason = ErrorAdvice.reason(failure);
            context.close();
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            closed(reason);
        }
    }
}
