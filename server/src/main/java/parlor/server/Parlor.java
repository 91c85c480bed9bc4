package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;

import org.jspecify.annotations.Nullable;

import parlor.server.cluster.Node;
import parlor.server.http.Addresses;
import parlor.server.http.Router;
import parlor.server.http.TrustedProxies;
import parlor.server.metrics.LoopLag;
import parlor.server.metrics.MetricsServer;
import parlor.server.net.HttpPipeline;
import parlor.server.net.Listener;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A running server: a {@link Listener}, a {@link Foundation}, and the {@link Features} on them. */
public final class Parlor implements AutoCloseable {
    private final CloseStack parts = new CloseStack();
    private final CompletableFuture<String> ousted = new CompletableFuture<>();
    private final Addresses addresses;
    private final @Nullable MetricsServer metrics;
    private final Foundation base;
    private final List<String> routes;

    /**
     * Starts a server, and returns once it is serving.
     *
     * @throws StartupException with all that was started closed again
     */
    public Parlor(Settings settings, Ingredients ingredients) {
        try {
            var proxies = new TrustedProxies(settings.trustedProxies());
            Listener listener = parts.own(new Listener(settings.host(), settings.port()));
            if (settings.cluster() != null) {
                // Until this node is ready, a balancer should try the next.
                listener.stopAccepting();
            }
            addresses = Addresses.of(listener.address(), settings.publicUrl());
            metrics = settings.metrics() == null
                    ? null
                    : parts.own(new MetricsServer(settings.metrics()));
            // With no registry in it, a composite's meters do nothing.
            MeterRegistry meters =
                    metrics == null ? new CompositeMeterRegistry() : metrics.registry();
            if (metrics != null) {
                parts.own(new LoopLag(listener.loops(), meters));
            }
            base = new Foundation(settings, ingredients, listener, meters, parts, ousted::complete);
            var features = new Features(settings, ingredients, base, addresses);
            features.start(parts);
            var router = new Router();
            HttpPipeline pipeline = features.pipeline(router, proxies);
            routes = router.describe();
            listener.startAccepting(pipeline);
            Node node = base.node;
            // Closed in reverse: players move on first, while their rooms can still answer them.
            if (node != null) {
                node.announceReady();
                parts.own(node);
            }
            parts.own(base.connections::closeAll);
            if (node != null) {
                parts.own(this::sendPlayersToOtherNodes);
            }
            parts.own(listener::stopAccepting);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** A node that has been removed can serve nobody meanwhile. */
    private void sendPlayersToOtherNodes() {
        if (!ousted.isDone()) {
            base.connections.drain();
        }
    }

    public Addresses addresses() {
        return addresses;
    }

    /** Null if metrics are not served. */
    public @Nullable URI metricsUrl() {
        return metrics == null ? null : metrics.url();
    }

    /** Where other nodes reach this one; null for a single server. */
    public @Nullable String clusterAddress() {
        return base.node == null ? null : base.node.address();
    }

    /**
     * Completes with the reason if this server must be closed: others have taken over, or its data
     * folder has gone.
     */
    public CompletableFuture<String> ousted() {
        return ousted;
    }

    /** Every HTTP route, as its method and pattern. */
    public List<String> routes() {
        return routes;
    }

    public int loadedRooms() {
        return base.rooms.count();
    }

    public int openSockets() {
        return base.connections.count();
    }

    @Override
    public void close() {
        parts.close();
    }
}
