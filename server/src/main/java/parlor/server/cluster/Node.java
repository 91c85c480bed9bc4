package parlor.server.cluster;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.Props;
import org.apache.pekko.actor.typed.javadsl.Adapter;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.cluster.links.ClusterPort;
import parlor.server.cluster.links.LinkWire;
import parlor.server.errors.StartupException;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.net.Transport;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** This process as a member of a cluster, and all that the rest of the server sees of one. */
public final class Node implements AutoCloseable {
    /** The longest that handing over the shards and leaving may take. */
    public static final Duration LEAVE_PATIENCE = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(Node.class);
    private static final Duration LOCATE_TIMEOUT = Duration.ofSeconds(60);

    /** Longer than a cluster of three has two members while it starts, or while one restarts. */
    private static final Duration PAIR_CHECK_INTERVAL = Duration.ofMinutes(1);

    /**
     * The cluster as this node sees it.
     *
     * @param unreachable how many of the members do not answer
     * @param shards how many this node holds
     */
    public record Status(int members, int unreachable, int shards) {
        /** Whether this node is on the side of a split that will have to stop. */
        public boolean outnumbered() {
            return unreachable * 2 > members;
        }
    }

    private final ClusterSettings settings;
    private final Consumer<String> onOusted;
    private final ActorSystem<Void> system;
    private final ClusterPort port;
    private final Cluster cluster;
    private final NodeRepository nodeTable;
    private final LinkMetrics metrics;
    private final LinkRegistry links = new LinkRegistry();
    private final Map<Integer, Long> held = new ConcurrentHashMap<>();
    private final CompletableFuture<ActorRef<ShardRouter.Input>> router = new CompletableFuture<>();
    private final CompletableFuture<RoutingTable> routingTable = new CompletableFuture<>();
    private final CompletableFuture<Void> routerStopped = new CompletableFuture<>();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile boolean leaving;
    private volatile boolean ousted;
    private int pairChecks;

    /**
     * Listens for other nodes, but joins none yet.
     *
     * @param onOusted told why, if this node is no longer a member and the process must end
     */
    public Node(
            ClusterSettings settings,
            Transport transport,
            Jdbi jdbi,
            MeterRegistry meters,
            Consumer<String> onOusted) {
        this.settings = settings;
        this.onOusted = onOusted;
        port = listen(settings, transport);
        system = PekkoSetup.start(settings);
        cluster = Cluster.get(system);
        port.open(id(), PekkoSetup.boundAddress(system));
        nodeTable = new NodeRepository(
                jdbi, id(), cluster.selfAddress().toString(), this::removed, this::down);
        metrics = new LinkMetrics(meters);
        Gauge.builder("parlor.cluster.members", this, node -> node.status().members())
                .description("Nodes in the cluster")
                .register(meters);
        Gauge.builder("parlor.cluster.unreachable", this, node -> node.status().unreachable())
                .description("Members that do not answer")
                .register(meters);
        Gauge.builder("parlor.cluster.housekeeper", this, node -> node.isHousekeeper() ? 1 : 0)
                .description("1 on the node that runs the clean-up jobs")
                .register(meters);
        Gauge.builder("parlor.cluster.shards", held, Map::size)
                .description("Shards that this node holds")
                .register(meters);
    }

    private static ClusterPort listen(ClusterSettings settings, Transport transport) {
        ClusterKey key = settings.key();
        LinkWire wire = key == null ? LinkWire.plain() : key.load();
        try {
            return new ClusterPort(transport, wire, settings.listen());
        } catch (IOException failure) {
            throw new StartupException(
                    "Cannot listen for other nodes on "
                            + PekkoSetup.describe(PekkoSetup.address(settings.listen())),
                    failure);
        }
    }

    /** This node's id, which is never used again, not even by the next process at this address. */
    public long id() {
        return cluster.selfUniqueAddress().longUid();
    }

    /** Where the other nodes reach this one. */
    public String address() {
        return PekkoSetup.describe(cluster.selfAddress());
    }

    public RoomSender rooms() {
        return (code, command) -> route(new Envelope.ToRoom(code, command));
    }

    public UserSender users() {
        return (user, command) -> route(new Envelope.ToUser(user, command));
    }

    public ClientSender clients(ClientSender local) {
        return new ClusterClientSender(id(), local, links);
    }

    private void route(Envelope.Command command) {
        routingTable.join().send(command);
    }

    /**
     * Joins the cluster, and blocks until every shard is located. Call it before the first command.
     *
     * @return whether no other node was running
     */
    public boolean join(LocalEndpoints local) {
        if (settings.namesAPair()) {
            LOG.warn(ClusterSettings.PAIR_WARNING);
        }
        var listener = system.systemActorOf(
                new MembershipListener(cluster, nodeTable, this::removed).behavior(),
                "members",
                Props.empty());
        cluster.subscribe(
                Adapter.toClassic(listener),
                ClusterEvent.initialStateAsEvents(),
                ClusterEvent.MemberEvent.class,
                ClusterEvent.ReachabilityEvent.class);
        ActorRef<ShardEntity.Input> shardRegion = ShardEntity.startRegion(
                system, id(), router, new GradualAllocationStrategy(links::areAllReady));
        boolean created;
        try {
            created = new ClusterJoiner(cluster, nodeTable, settings.seeds()).join();
        } catch (JdbiException failure) {
            throw new StartupException(
                    "Cannot read or write the list of nodes in the database", failure);
        }
        startRouter(local, shardRegion);
        var unused = system.scheduler()
                .scheduleWithFixedDelay(
                        PAIR_CHECK_INTERVAL,
                        PAIR_CHECK_INTERVAL,
                        this::warnOfAPair,
                        system.executionContext());
        return created;
    }

    private void startRouter(LocalEndpoints local, ActorRef<ShardEntity.Input> shardRegion) {
        ClientSender clients = clients(local.clients());
        var routes = new RoutingTable(id(), local, clients, links, held);
        routingTable.complete(routes);
        var linkFactory = new LinkFactory(port, routes, links, local.clients(), clients, metrics);
        var unused = routerStopped.thenRun(this::onRouterStopped);
        router.complete(system.systemActorOf(
                ShardRouter.create(shardRegion, routes, links, linkFactory, routerStopped),
                "router",
                Props.empty()));
        if (!completes(routes.allLocated(), LOCATE_TIMEOUT)) {
            throw new StartupException(
                    "This node joined the cluster, but did not learn within %d s where its rooms are."
                            .formatted(LOCATE_TIMEOUT.toSeconds()));
        }
    }

    /** Until this, the shards that other nodes hold stay there. */
    public void announceReady() {
        links.announceReady();
    }

    private synchronized void warnOfAPair() {
        pairChecks = status().members() == 2 ? pairChecks + 1 : 0;
        if (pairChecks == 2) {
            LOG.warn(ClusterSettings.PAIR_WARNING);
        }
    }

    /** Pekko sees nothing wrong with a member that has lost only the database. */
    private void down(long node) {
        for (Member member : cluster.state().getMembers()) {
            if (member.uniqueAddress().longUid() == node
                    && member.status().equals(MemberStatus.up())) {
                LOG.warn(
                        "Node {} does not reach the database",
                        PekkoSetup.describe(member.address()));
                cluster.down(member.address());
            }
        }
    }

    /** See {@link NodeRepository#admitClaim}. */
    public void admitClaim(Handle transaction) {
        nodeTable.admitClaim(transaction);
    }

    /** Whether this node runs the clean-up jobs, which one node does at a time. */
    public boolean isHousekeeper() {
        return held.containsKey(0);
    }

    public Status status() {
        ClusterEvent.CurrentClusterState state = cluster.state();
        return new Status(state.members().size(), state.getUnreachable().size(), held.size());
    }

    /** False once it is leaving, has been removed, or is about to be. */
    public boolean isServing() {
        return !leaving && !ousted && !status().outnumbered();
    }

    private void removed() {
        oust(
                "This node is no longer in the cluster, as happens when it is frozen or cut off from most of the others, or from the database.");
    }

    /** Pekko stops every actor of a node that is out, at times before any of them has been told. */
    private void onRouterStopped() {
        if (cluster.isTerminated()) {
            removed();
        } else {
            oust("This node has lost its links to the others.");
        }
    }

    private void oust(String reason) {
        if (!leaving) {
            ousted = true;
            onOusted.accept(reason + " Start it again to rejoin.");
        }
    }

    /**
     * Hands over its shards and leaves. A node that has been removed does not wait for the others.
     */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        leaving = true;
        system.terminate();
        if (!ousted
                && !completes(system.getWhenTerminated().toCompletableFuture(), LEAVE_PATIENCE)) {
            LOG.warn(
                    "Stopping without the other nodes' leave; they will take over as after a crash");
        }
        if (router.isDone()) {
            // It must not outlive the threads that it gives work to.
            router.join().tell(new ShardRouter.Stop());
            completes(routerStopped, Duration.ofSeconds(1));
        }
        port.close();
        nodeTable.close();
    }

    private static boolean completes(CompletableFuture<?> work, Duration timeout) {
        return work.thenApply(done -> true)
                .completeOnTimeout(false, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
