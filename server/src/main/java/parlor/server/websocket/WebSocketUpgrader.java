package parlor.server.websocket;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshakeException;

import parlor.server.concurrent.BatchLoader;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Peer;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.messaging.client.Blocks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns a request for {@code /ws} into a signed-in {@link Connection}. */
public final class WebSocketUpgrader {
    private static final List<String> PATH = List.of("ws");

    /** Each fragment keeps the whole buffer that it was read into, until they are joined. */
    private static final int MAX_UNJOINED_FRAGMENTS = 4;

    private record Applicant(Identity identity, Blocks blocks) {}

    private final Admission admission;
    private final Addresses addresses;
    private final ConnectionFactory connections;
    private final BatchLoader<String, Applicant> applicants;

    /** Sign-ins and blocks are looked up on the pool, for all who are waiting at once. */
    public WebSocketUpgrader(
            Authenticator authenticator,
            Admission admission,
            Addresses addresses,
            Function<Set<String>, Function<String, Blocks>> blocks,
            ConnectionFactory connections,
            WorkerPool sql) {
        this.admission = admission;
        this.addresses = addresses;
        this.connections = connections;
        this.applicants = new BatchLoader<>(sql, tokens -> {
            Map<String, Identity> identities = authenticator.identify(tokens);
            Function<String, Blocks> blocksOf = blocks.apply(identities.values().stream()
                    .map(each -> each.user().id())
                    .collect(Collectors.toSet()));
            return token -> {
                Identity identity =
                        Optional.ofNullable(identities.get(token)).orElseThrow(Refusal::signedOut);
                return new Applicant(identity, blocksOf.apply(identity.user().id()));
            };
        });
    }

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
        applicants.load(
                request.token().orElseThrow(Refusal::signedOut),
                applicant -> {
                    admission.requireCapacity(applicant.identity().user());
                    var upgrade = new Upgrade(
                            connections.create(
                                    channel,
                                    applicant.identity(),
                                    request,
                                    addresses.sharedBy(request),
                                    applicant.blocks()),
                            request.peer());
                    channel.eventLoop().execute(() -> onReady.accept(upgrade));
                },
                failure -> onRefused.accept(Router.responseTo(failure)));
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
