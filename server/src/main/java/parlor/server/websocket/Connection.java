package parlor.server.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.AccountChanged;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomPaused;
import parlor.server.http.Channels;
import parlor.server.http.Identity;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.client.LocalClients;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;

/** One signed-in WebSocket: parses frames into messages, and writes what is delivered to it. */
final class Connection extends SimpleChannelInboundHandler<WebSocketFrame> {
    static final int MAX_MESSAGE_BYTES = 16 * 1024;
    static final WebSocketCloseStatus SIGNED_OUT = new WebSocketCloseStatus(4401, "Signed out");
    static final WebSocketCloseStatus RESTARTING =
            new WebSocketCloseStatus(1012, "The server is restarting");

    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final WebSocketCloseStatus REJOIN =
            new WebSocketCloseStatus(1011, "Reconnect and rejoin");

    /** How long a client has to answer our close frame; hanging up sooner could lose that frame. */
    private static final Duration CLOSE_GRACE = Duration.ofSeconds(2);

    /** How long to wait for an answer after a node has gone, before taking the message for lost. */
    private static final Duration ANSWER_GRACE = Duration.ofSeconds(1);

    private final Channel channel;
    private final Identity identity;
    private final Connections connections;
    private final Codec codec;
    private final TimeSource time;
    private final InboundQueue inbound;
    private final Alarm alarm;
    private final Heartbeat heartbeat;
    private final RoomSubscriptions subscriptions;
    private final Function<String, List<ServerMessage>> greeting;
    private final @Nullable WatchedTable watched;
    private volatile Caller caller;
    private boolean closing;
    private boolean answered;

    Connection(
            Channel channel,
            Identity identity,
            Caller caller,
            @Nullable WatchedTable watched,
            ConnectionFactory factory) {
        this.channel = channel;
        this.identity = identity;
        this.caller = caller;
        this.watched = watched;
        this.connections = factory.connections();
        this.codec = factory.codec();
        this.time = factory.time();
        this.greeting = factory.greeting();
        this.subscriptions = factory.newSubscriptions(caller, identity);
        this.inbound = factory.newInboundQueue(this);
        this.alarm = new Alarm(time, channel.eventLoop(), Runnable::run);
        this.heartbeat = new Heartbeat(
                time,
                alarm,
                () -> writeNow(new PingWebSocketFrame()),
                () -> Channels.close(channel));
    }

    ConnectionId id() {
        return caller.connection();
    }

    Caller caller() {
        return caller;
    }

    Channel channel() {
        return channel;
    }

    User user() {
        return identity.user();
    }

    String userId() {
        return identity.user().id();
    }

    String signInId() {
        return identity.signInId();
    }

    /** A client's message as the features are to get it. Throws the refusal that answers it. */
    ClientMessage withRoomCode(ClientMessage message) {
        return watched == null ? message : watched.toRoom(message);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        heartbeat.start();
        connections.add(this);
        if (!closing) {
            subscriptions.announceConnected();
            greeting.apply(userId()).forEach(this::reply);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        heartbeat.stop();
        stopServing();
        connections.remove(this);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof CloseWebSocketFrame) {
            if (!closing) {
                writeNow(frame.retain());
            }
            Channels.close(channel);
        } else if (!closing) {
            heartbeat.heard();
            subscriptions.answerProbes(caller);
            if (frame instanceof TextWebSocketFrame) {
                receive(frame.content());
                return;
            }
            inbound.countWastedFrame();
            if (frame instanceof PingWebSocketFrame) {
                writeNow(new PongWebSocketFrame(frame.content().retain()));
            } else if (!(frame instanceof PongWebSocketFrame)) {
                reply(new ErrorReply(
                        null, "malformed", "Send JSON in text frames, not binary ones."));
            }
        }
    }

    /** RFC 6455 demands this check, and Netty's decoder leaves it to a handler. */
    private void receive(ByteBuf text) {
        if (ByteBufUtil.isText(text, UTF_8)) {
            inbound.receive(ByteBufUtil.getBytes(text));
        } else {
            reply(new ErrorReply(null, "malformed", "A text frame must be UTF-8."));
            close(WebSocketCloseStatus.INVALID_PAYLOAD_DATA);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        WebSocketCloseStatus violation = cause instanceof CorruptedWebSocketFrameException corrupt
                ? corrupt.closeStatus()
                : null;
        if (cause instanceof TooLongFrameException
                || WebSocketCloseStatus.MESSAGE_TOO_BIG.equals(violation)) {
            reply(new ErrorReply(
                    null,
                    "too_large",
                    "A message can have at most " + MAX_MESSAGE_BYTES + " bytes."));
            close(WebSocketCloseStatus.MESSAGE_TOO_BIG);
        } else if (violation != null) {
            reply(new ErrorReply(null, "malformed", "That is not a valid WebSocket frame."));
            close(violation);
        } else {
            if (!(cause instanceof IOException)) {
                LOG.warn("Closing a connection after an unexpected error", cause);
            }
            Channels.close(channel);
        }
    }

    /** May be called from any thread. */
    void deliver(List<Delivery> deliveries) {
        if (!channel.eventLoop().inEventLoop()) {
            channel.eventLoop().execute(() -> deliver(deliveries));
            return;
        }
        dropIfNotReading();
        if (watched != null && watched.hasLapsed()) {
            closeToRejoin();
        }
        if (!closing) {
            TextFrames.send(
                    channel, watched == null ? deliveries : watched.withoutCode(deliveries));
        }

        for (int i = 0; i < deliveries.size(); i++) {
            apply(deliveries.get(i));
        }
        if (answered) {
            answered = false;
            inbound.drain();
        }
    }

    /** May be called from any thread. */
    void close(WebSocketCloseStatus status) {
        onLoop(() -> {
            if (!closing) {
                stopServing();
                writeNow(new CloseWebSocketFrame(status));
                alarm.set(CLOSE_GRACE.toMillis(), () -> Channels.close(channel));
            }
        });
    }

    /** Takes no more messages, and completes once none awaits an answer. For any thread. */
    CompletableFuture<Void> finish() {
        var answered = new CompletableFuture<Void>();
        onLoop(() -> {
            inbound.finish();
            var unused = inbound.whenAnswered().thenAccept(answered::complete);
        });
        channel.closeFuture().addListener(closed -> answered.complete(null));
        return answered;
    }

    CompletableFuture<Void> closed() {
        var gone = new CompletableFuture<Void>();
        channel.closeFuture().addListener(closed -> gone.complete(null));
        return gone;
    }

    /** May be called from any thread. */
    void rename(User user) {
        onLoop(() -> {
            if (!user.equals(caller.user())) {
                caller = caller.with(user, caller.blocks());
                reply(new AccountChanged(user));
            }
        });
    }

    void setHidden(boolean hidden) {
        if (hidden != caller.hidden()) {
            caller = caller.withHidden(hidden);
            subscriptions.noteHidden(hidden);
        }
    }

    /** See {@link LocalClients#reattach}. */
    void reattach(Predicate<String> keys) {
        onLoop(() -> {
            // The room's new node could answer a later message before the old node rejects one.
            if (!subscriptions.roomsAmong(keys).isEmpty() || inbound.awaitsAnyOf(keys)) {
                closeToRejoin();
            } else if (!closing && keys.test(userId())) {
                subscriptions.announceAgain();
            }
        });
    }

    /** See {@link LocalClients#expectAnswers}. */
    void expectAnswers() {
        onLoop(() -> {
            CompletableFuture<Void> allAnswered = inbound.whenAnswered();
            if (!allAnswered.isDone()) {
                time.schedule(ANSWER_GRACE.toMillis(), channel.eventLoop(), () -> {
                    if (!allAnswered.isDone()) {
                        closeToRejoin();
                    }
                });
            }
        });
    }

    /** See {@link LocalClients#announcePause}. */
    void announcePause(Predicate<String> codes, boolean paused) {
        onLoop(() -> subscriptions
                .roomsAmong(codes)
                .forEach(room -> reply(new RoomPaused(room, paused))));
    }

    private void closeToRejoin() {
        close(connections.isStopping() ? RESTARTING : REJOIN);
    }

    private void apply(Delivery delivery) {
        if (delivery instanceof Delivery.Frame frame) {
            if (frame.isAnswer()) {
                inbound.answered();
                answered = true;
            }
        } else if (delivery instanceof Delivery.Attached attached) {
            subscriptions.attach(attached.roomCode());
            if (closing) {
                stopServing();
            }
        } else if (delivery instanceof Delivery.Detached detached) {
            subscriptions.detach(detached.roomCode());
        } else if (delivery instanceof Delivery.Playing news) {
            subscriptions.notePlaying(news.roomCode(), news.playing());
        } else if (delivery instanceof Delivery.Restrict restrict) {
            caller = caller.with(caller.user(), restrict.blocks());
        } else if (delivery instanceof Delivery.Probe probe) {
            if (!closing) {
                subscriptions.noteProbe(probe.roomCode());
                writeNow(new PingWebSocketFrame());
            }
        } else if (delivery instanceof Delivery.Redo redo) {
            if (!closing) {
                inbound.redo(redo.message());
            }
        } else {
            closeToRejoin();
        }
    }

    void reply(ServerMessage message) {
        deliver(List.of(new Delivery.Frame(codec.encode(message))));
    }

    private void writeNow(WebSocketFrame frame) {
        dropIfNotReading();
        Channels.write(channel, frame);
        channel.flush();
    }

    /**
     * A channel stops being writable when its unsent bytes pass the bound that the listener sets.
     */
    private void dropIfNotReading() {
        if (!channel.isWritable()) {
            stopServing();
            Channels.close(channel);
        }
    }

    private void stopServing() {
        if (!closing) {
            subscriptions.announceDisconnected();
        }
        closing = true;
        inbound.close();
        subscriptions.leaveRooms(heartbeat.timedOutAfterMillis());
    }

    private void onLoop(Runnable task) {
        if (channel.eventLoop().inEventLoop()) {
            task.run();
        } else {
            channel.eventLoop().execute(task);
        }
    }
}
