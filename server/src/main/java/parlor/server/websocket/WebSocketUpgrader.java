package parlor.server.websocket;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshakeException;

import parlor.protocol.User;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Peer;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.messaging.client.Blocks;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Turns a request for {@code /ws} into a signed-in {@link Connection}.
 *
 * @param sql where sign-ins and blocks are looked up
 */
public record WebSocketUpgrader(
        Authenticator authenticator,
        Admission admission,
        Addresses addresses,
        Function<User, Blocks> blocks,
        ConnectionFactory connections,
        WorkerPool sql) {
    private static final List<String> PATH = List.of("ws");

    /** Each fragment keeps the whole buffer that it was read into, until they are joined. */
    private static final int MAX_UNJOINED_FRAGMENTS = 4;

    public static boolean takes(Request request) {
        return request.path().equals(PATH);
    }

    /**
     * Checks who is asking. Calls {@code onReady} on the event loop, or {@code onRefused} on any
     * thread.
     */
    public void prepare(
            Channel channel,
            Request request,
            Consumer<Upgrade> onReady,
            Consumer<Response> onRefused) {
        if (Handshaker.isAnotherVersion(request)) {
            onRefused.accept(Handshaker.upgradeRequired());
            return;
        }
        sql.run(
                () -> new Upgrade(authenticate(channel, request), request.peer()),
                upgrade -> channel.eventLoop().execute(() -> onReady.accept(upgrade)),
                failure -> onRefused.accept(Router.responseTo(failure)));
    }

    private Connection authenticate(Channel channel, Request request) {
        Identity identity = authenticator.require(request);
        admission.requireCapacity(identity.user());
        return connections.create(
                channel,
                identity,
                request,
                addresses.sharedBy(request),
                blocks.apply(identity.user()));
    }

    /** The last two steps of one upgrade. The caller removes its HTTP handlers between them. */
    public final class Upgrade {
        private final Connection connection;
        private final Peer peer;

        private Upgrade(Connection connection, Peer peer) {
            this.connection = connection;
            this.peer = peer;
        }

        /**
         * Counts the socket until its channel closes, and answers the handshake.
         *
         * @throws Refusal if the user or the address has too many sockets
         * @throws WebSocketServerHandshakeException if the request is not a valid handshake
         */
        public void handshake(FullHttpRequest request) {
            admission.countSocket(connection.channel(), connection.user(), peer);
            try {
                new Handshaker()
                        .handshake(connection.channel(), request)
                        .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
            } catch (WebSocketServerHandshakeException notAnUpgrade) {
                admission.noteFailedUpgrade(request.headers());
                throw notAnUpgrade;
            }
        }

        public void addHandlers() {
            var messages = new WebSocketFrameAggregator(Connection.MAX_MESSAGE_BYTES);
            messages.setMaxCumulationBufferComponents(MAX_UNJOINED_FRAGMENTS);
            connection.channel().pipeline().addLast(messages, connection);
        }
    }
}
