package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.Move;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.GameJson.Bid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A person on one real socket, who remembers all that the server has sent. */
public final class Player implements AutoCloseable {
    public final Session session;
    private final ParlorClient client;
    private final PlayerSocket socket;
    private final List<ServerMessage> received = Collections.synchronizedList(new ArrayList<>());
    private final List<String> transcript = Collections.synchronizedList(new ArrayList<>());
    private volatile RoomInfo info;
    private volatile RoomView view;
    private volatile EventInfo event;

    public Player(ParlorClient client, Session session) {
        this(client, session, "/ws");
    }

    private Player(ParlorClient client, Session session, String path) {
        this.client = client;
        this.session = session;
        this.socket = client.connect(path, session, (message, json) -> {
            received.add(message);
            transcript.add(json);
            if (message instanceof RoomInfo latest) {
                info = latest;
            } else if (message instanceof RoomView latest) {
                view = latest;
            } else if (message instanceof EventInfo latest) {
                event = latest;
            }
        });
    }

    public static Player guest(ParlorClient client, String nickname) {
        try {
            return new Player(client, client.guest(nickname));
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    /** The same person on a second socket, which has joined nothing. */
    public Player newTab() {
        return new Player(client, session);
    }

    /** A TV in this person's browser, which has joined nothing. */
    public Player newTv() {
        return new Player(client, session, "/ws?tv=1");
    }

    /** The socket that the console opens to watch a table, which has joined nothing. */
    public Player newWatcherOf(String roomId) {
        return new Player(client, session, "/ws?watch=" + roomId);
    }

    /** The same person on a new socket, resuming this one's room. */
    public Player resumed() {
        Player again = newTab();
        again.ok(new RoomJoin(newId(), room(), null, info.roomId(), null));
        return again;
    }

    public String id() {
        return session.user().id();
    }

    public String room() {
        return info.room();
    }

    public RoomInfo info() {
        return info;
    }

    public RoomView view() {
        return view;
    }

    public EventInfo event() {
        return event;
    }

    public EventInfo awaitEvent(Predicate<EventInfo> test) {
        return eventually().until(() -> event, latest -> latest != null && test.test(latest));
    }

    /** This seat's view at a card table; null for a spectator. */
    public GameJson.CardSeat you() {
        return view.you() == null ? null : read(GameJson.CardSeat.class, view.you());
    }

    public boolean isAsked() {
        return view != null && view.you() != null && !view.you().legal().isEmpty();
    }

    public PlayerSocket socket() {
        return socket;
    }

    public List<String> transcript() {
        return List.copyOf(transcript);
    }

    public <T> List<T> all(Class<T> type) {
        return List.copyOf(received).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    public ServerMessage send(ClientMessage message) {
        return result(socket.send(message));
    }

    public static <T> T result(CompletableFuture<T> future) {
        return future.orTimeout(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    public Ack ok(ClientMessage message) {
        ServerMessage reply = send(message);
        assertThat(reply).isInstanceOf(Ack.class);
        return (Ack) reply;
    }

    /** Sends a message that must be refused with this code, and gives the reason. */
    public String refused(String code, ClientMessage message) {
        ServerMessage reply = send(message);
        assertThat(reply)
                .isInstanceOfSatisfying(
                        ErrorReply.class,
                        error -> assertThat(error.code()).as(error.message()).isEqualTo(code));
        return ((ErrorReply) reply).message();
    }

    public String create(String game, Map<String, Object> options) {
        return ok(new RoomCreate(newId(), game, options, null, null)).room();
    }

    public Player join(String room) {
        ok(joining(room));
        return this;
    }

    public static RoomJoin joining(String room) {
        return new RoomJoin(newId(), room, null, null, null);
    }

    public Player joinEvent(String code) {
        ok(new EventJoin(newId(), code, null, null, null));
        return this;
    }

    public Player watchEvent(String code) {
        ok(new EventJoin(newId(), code, true, null, null));
        return this;
    }

    /** A message as JSON with single quotes, and without its id. */
    public static ClientMessage message(String type, String fields) {
        try {
            return new Codec()
                    .decodeClientMessage("{'type':'%s','id':'%s',%s}"
                            .formatted(type, newId(), fields)
                            .replace('\'', '"')
                            .getBytes(UTF_8));
        } catch (MalformedException malformed) {
            throw new AssertionError(malformed);
        }
    }

    public Player watch(String room) {
        ok(new RoomJoin(newId(), room, true, null, null));
        return this;
    }

    public void start() {
        ok(new RoomStart(newId(), room()));
    }

    public void leave() {
        ok(new RoomLeave(newId(), room()));
    }

    public RoomChat saying(String text) {
        return new RoomChat(newId(), room(), text);
    }

    public RoomMove moving(Move move) {
        return new RoomMove(newId(), room(), view.you().step(), move);
    }

    /** A bid of three, which makes for games that end, or else the first legal move. */
    public RoomMove plausibleMove() {
        return moving(
                you().legal().contains(new Bid(3)) ? new Bid(3) : you().legal().get(0));
    }

    public Ack log() {
        return ok(new RoomLog(newId(), room(), null, null, null));
    }

    /** Returns once all that the room has done so far has arrived, since its replies keep order. */
    public Player caughtUp() {
        log();
        return this;
    }

    public RoomInfo awaitInfo(Predicate<RoomInfo> test) {
        return eventually().until(() -> info, latest -> latest != null && test.test(latest));
    }

    public RoomView awaitView(int seq) {
        return eventually().until(() -> view, latest -> latest != null && latest.seq() >= seq);
    }

    /** Waits for a message of this type that passes the test, and gives the first. */
    public <T> T awaitMessage(Class<T> type, Predicate<T> test) {
        return eventually()
                .until(() -> all(type).stream().filter(test).findFirst(), Optional::isPresent)
                .orElseThrow();
    }

    public int awaitClose() {
        return result(socket.closed());
    }

    @Override
    public void close() {
        socket.close();
    }
}
