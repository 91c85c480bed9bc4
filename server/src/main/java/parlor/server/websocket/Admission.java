package parlor.server.websocket;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.User;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Peer;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.Quota;
import parlor.server.limits.RateLimits;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** Decides who may open a WebSocket. Any thread may call it. */
public final class Admission {
    private static final Logger LOG = LoggerFactory.getLogger(Admission.class);

    private final AtomicBoolean warnedOfProxy = new AtomicBoolean();
    private final RateLimits limits;
    private final LoadMonitor load;
    private final Predicate<User> hasLiveSeat;

    /**
     * Also has the load monitor check the sockets' buffers regularly.
     *
     * @param hasLiveSeat whether a user is expected back at a table; it may block
     */
    public Admission(
            RateLimits limits,
            LoadMonitor load,
            Connections connections,
            Predicate<User> hasLiveSeat) {
        this.limits = limits;
        this.load = load;
        this.hasLiveSeat = hasLiveSeat;

        load.onEachCheck(new SocketBuffers(connections, load.heapBytes())::closeLargest);
    }

    /** A browser hides why an upgrade failed, so this route gives the same answer in the open. */
    public void addTo(Router router, Authenticator authenticator, WorkerPool sql) {
        router.add("GET", "/api/admission", sql, request -> {
            User user = authenticator.require(request).user();
            requireCapacity(user);
            holdSocket(user, request.peer()).run();
            return Response.noContent();
        });
    }

    /**
     * Throws {@code server_full} if the server is overloaded and the user has no seat. It may
     * block.
     */
    void requireCapacity(User user) {
        try {
            load.requireRoom();
        } catch (Refusal full) {
            if (!hasLiveSeat.test(user)) {
                throw full;
            }
        }
    }

    /** Tells the host, once, of a browser's handshake that has lost its header on the way. */
    void noteFailedUpgrade(HttpHeaders headers) {
        if (headers.contains(HttpHeaderNames.SEC_WEBSOCKET_KEY)
                && !headers.contains(HttpHeaderNames.UPGRADE)
                && !warnedOfProxy.getAndSet(true)) {
            LOG.warn(
                    "A request for /ws came without its Upgrade header, so nobody can play by that route. Have your proxy pass WebSocket upgrades; see docs/proxies.md.");
        }
    }

    /** Counts a socket against its user and address for as long as it is open, or refuses it. */
    void countSocket(Channel channel, User user, Peer peer) {
        if (limits.areEnforced()) {
            Runnable release = holdSocket(user, peer);
            channel.closeFuture().addListener(closed -> release.run());
        }
    }

    private Runnable holdSocket(User user, Peer peer) {
        String id = user.id();
        String network = peer.network();
        limits.hold(Quota.SOCKETS, id);
        try {
            limits.hold(Quota.ADDRESS_SOCKETS, network);
        } catch (Refusal tooMany) {
            limits.release(Quota.SOCKETS, id);
            throw tooMany;
        }
        return () -> {
            limits.release(Quota.SOCKETS, id);
            limits.release(Quota.ADDRESS_SOCKETS, network);
        };
    }
}
