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

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.User;
import parlor.protocol.server.AccountChanged;
import parlor.protocol.server.ErrorReply;
import parlor.protocol.server.RoomPaused;
import parlor.protocol.server.ServerMessage;
import parlor.server.http.Channels;
import parlor.server.http.Identity;
import parlor.server.http.Peer;
import parlor.server.messaging.client.Blocks;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.client.LocalClients;
import parlor.server.net.Listener;
import parlor.server.net.Services;
import parlor.server.time.Alarm;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** One signed-in WebSocket: parses frames into messages, and writes what is delivered to it. */
public final class Connection extends SimpleChannelInboundHandler<WebSocketFrame> {
    public static final int MAX_MESSAGE_BYTES = 16 * 1024;
    static final WebSocketCloseStatus SIGNED_OUT = new WebSocketCloseStatus(4401, "Signed out");
    static final WebSocketCloseStatus RESTARTING =
            new WebSocketCloseStatus(1012, "The server is restarting");

    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final WebSocketCloseStatus REJOIN =
            new WebSocketCloseStatus(1011, "Reconnect and rejoin");

    /** How long a client has to answer our close frame; hanging up sooner could lose that frame. */
    private static final Duration CLOSE_GRACE = Duration.ofSeconds(2);

    /** How long a message has to turn out not to have been lost with a node. */
    private static final Duration ANSWER_GRACE = Duration.ofSeconds(1);

    private final Services services;
    private final Channel channel;
    private final Identity identity;
    private final InboundQueue intake;
    private final Alarm alarm;
    private final Heartbeat heartbeat;
    private final RoomSubscriptions attachments;
    private volatile Caller caller;
    private boolean closing;
    private boolean answered;

    public Connection(
            Services services,
            Channel channel,
            Identity identity,
            Peer peer,
            String baseUrl,
            Blocks blocks,
            boolean tv) {
        this.services = services;
        this.channel = channel;
        this.identity = identity;
        this.caller = new Caller(
                services.connections().nextId(),
                identity.user(),
                peer.network(),
                blocks,
                tv,
                baseUrl);
        this.attachments = new RoomSubscriptions(services, id(), identity, tv);
        this.intake = new InboundQueue(services, channel, () -> caller, this::reply, this::close);
        this.alarm = new Alarm(services.time(), channel.eventLoop(), Runnable::run);
        this.heartbeat = new Heartbeat(
                services.time(),
                alarm,
                () -> writeNow(new PingWebSocketFrame()),
                () -> Channels.close(channel));
    }

    ConnectionId id() {
        return caller.connection();
    }

    Channel channel() {
        return channel;
    }

    public User user() {
        return identity.user();
    }

    String userId() {
        return identity.user().id();
    }

    String signInId() {
        return identity.signInId();
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        heartbeat.start();
        services.connections().add(this);
        if (!closing) {
            attachments.arrive();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        heartbeat.stop();
        stopServing();
        services.connections().remove(this);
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
            attachments.answerProbes(caller);
            if (frame instanceof TextWebSocketFrame) {
                receive(frame.content());
                return;
            }
            intake.noteWaste();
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
            intake.receive(ByteBufUtil.getBytes(text));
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
        onLoop(() -> {
            dropIfNotReading();
            if (!closing) {
                TextFrames.write(channel, deliveries);
            }
            for (Delivery delivery : deliveries) {
                take(delivery);
            }
            channel.flush();
            if (answered) {
                answered = false;
                intake.drain();
            }
        });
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
            intake.finish();
            var unused = intake.whenAnswered().thenAccept(answered::complete);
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

    /** See {@link LocalClients#reattach}. */
    void reattach(Predicate<String> keys) {
        onLoop(() -> {
            // A later message could be answered by the new home before the old one turns one back.
            if (!attachments.roomsAmong(keys).isEmpty() || intake.awaitsAnyOf(keys)) {
                closeToRejoin();
            } else if (!closing && keys.test(userId())) {
                attachments.arriveAgain();
            }
        });
    }

    /** See {@link LocalClients#expectAnswers}. */
    void expectAnswers() {
        onLoop(() -> {
            CompletableFuture<Void> allAnswered = intake.whenAnswered();
            if (!allAnswered.isDone()) {
                services.time().schedule(ANSWER_GRACE.toMillis(), channel.eventLoop(), () -> {
                    if (!allAnswered.isDone()) {
                        closeToRejoin();
                    }
                });
            }
        });
    }

    /** See {@link LocalClients#announcePause}. */
    void announcePause(Predicate<String> codes, boolean paused) {
        onLoop(() ->
                attachments.roomsAmong(codes).forEach(room -> reply(new RoomPaused(room, paused))));
    }

    private void closeToRejoin() {
        close(services.connections().isStopping() ? RESTARTING : REJOIN);
    }

    private void take(Delivery delivery) {
        if (delivery instanceof Delivery.Frame frame) {
            if (frame.isAnswer()) {
                intake.answered();
                answered = true;
            }
        } else if (delivery instanceof Delivery.Attached attached) {
            attachments.attach(attached.roomCode());
            if (closing) {
                stopServing();
            }
        } else if (delivery instanceof Delivery.Detached detached) {
            attachments.detach(detached.roomCode());
        } else if (delivery instanceof Delivery.Playing news) {
            attachments.notePlaying(news.roomCode(), news.playing());
        } else if (delivery instanceof Delivery.Restrict restrict) {
            caller = caller.with(caller.user(), restrict.blocks());
        } else if (delivery instanceof Delivery.Probe probe) {
            if (!closing) {
                attachments.noteProbe(probe.roomCode());
                Channels.write(channel, new PingWebSocketFrame());
            }
        } else if (delivery instanceof Delivery.Redo redo) {
            if (!closing) {
                intake.redo(redo.message());
            }
        } else {
            closeToRejoin();
        }
    }

    private void reply(ServerMessage message) {
        deliver(List.of(new Delivery.Frame(services.codec().encode(message))));
    }

    private void writeNow(WebSocketFrame frame) {
        dropIfNotReading();
        Channels.write(channel, frame);
        channel.flush();
    }

    /**
     * A channel stops being writable when its unsent bytes pass the bound set in {@link Listener}.
     */
    private void dropIfNotReading() {
        if (!channel.isWritable()) {
            stopServing();
            Channels.close(channel);
        }
    }

    private void stopServing() {
        if (!closing) {
            attachments.depart();
        }
        closing = true;
        intake.discardWaiting();
        services.messages().closed(id());
        attachments.leaveRooms(heartbeat.silenceThatEndedIt());
    }

    private void onLoop(Runnable task) {
        if (channel.eventLoop().inEventLoop()) {
            task.run();
        } else {
            channel.eventLoop().execute(task);
        }
    }
}
