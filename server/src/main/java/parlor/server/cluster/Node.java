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

import parlor.server.errors.StartupException;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;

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
    private static final Duration LOCATE_PATIENCE = Duration.ofSeconds(60);

    /** Longer than a cluster of three has two members while it starts, or while one restarts. */
    private static final Duration PAIR_PATIENCE = Duration.ofMinutes(1);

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
    private final Cluster cluster;
    private final Roster roster;
    private final Traffic traffic;
    private final Lines lines = new Lines();
    private final Map<Integer, Long> held = new ConcurrentHashMap<>();
    private final CompletableFuture<ActorRef<Exchange.Input>> exchange = new CompletableFuture<>();
    private final CompletableFuture<Void> exchangeStopped = new CompletableFuture<>();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile boolean leaving;
    private volatile boolean ousted;
    private int looksAtAPair;

    /**
     * Listens for other nodes, but joins none yet.
     *
     * @param onOusted told why, if this node is no longer a member and the process must end
     */
    public Node(
            ClusterSettings settings, Jdbi jdbi, MeterRegistry meters, Consumer<String> onOusted) {
        this.settings = settings;
        this.onOusted = onOusted;
        system = Pekko.start(settings);
        cluster = Cluster.get(system);
        roster = new Roster(
                jdbi, id(), cluster.selfAddress().toString(), this::removed, this::giveUpOn);
        traffic = new Traffic(meters);
        Gauge.builder("parlor.cluster.members", this, node -> node.status().members())
                .description("Nodes in the cluster")
                .register(meters);
        Gauge.builder("parlor.cluster.unreachable", this, node -> node.status().unreachable())
                .description("Members that do not answer")
                .register(meters);
        Gauge.builder("parlor.cluster.housekeeper", this, node -> node.keepsHouse() ? 1 : 0)
                .description("1 on the node that runs the clean-up jobs")
                .register(meters);
        Gauge.builder("parlor.cluster.shards", held, Map::size)
                .description("Shards that this node holds")
                .register(meters);
    }

    /** Never used again, not even by the next process at this address. */
    public long id() {
        return cluster.selfUniqueAddress().longUid();
    }

    /** Where the other nodes reach this one. */
    public String address() {
        return Pekko.describe(cluster.selfAddress());
    }

    public RoomSender rooms() {
        return (code, command) -> post(new Letter.ToRoom(code, command));
    }

    public UserSender users() {
        return (user, command) -> post(new Letter.ToUser(user, command));
    }

    public ClientSender clients(ClientSender local) {
        return new ClusterClients(id(), local, lines, rooms());
    }

    private void post(Letter.Addressed command) {
        exchange.join().tell(new Exchange.Post(command));
    }

    /**
     * Comes before the first command, and blocks until every shard has a home.
     *
     * @return whether no other node was running
     */
    public boolean join(Locals locals) {
        if (settings.namesAPair()) {
            LOG.warn(ClusterSettings.PAIR_WARNING);
        }
        var watch = system.systemActorOf(
                new MemberWatch(cluster, roster, this::removed).behavior(),
                "members",
                Props.empty());
        cluster.subscribe(
                Adapter.toClassic(watch),
                ClusterEvent.initialStateAsEvents(),
                ClusterEvent.MemberEvent.class,
                ClusterEvent.ReachabilityEvent.class);
        ActorRef<Deed.Input> deeds =
                Deed.offer(system, id(), exchange, new PatientPlacement(lines::areAllReady));
        boolean founded;
        try {
            founded = new Joining(cluster, roster, settings.seeds()).join();
        } catch (JdbiException failure) {
            throw new StartupException(
                    "Cannot read or write the list of nodes in the database", failure);
        }
        startExchange(locals, deeds);
        var unused = system.scheduler()
                .scheduleWithFixedDelay(
                        PAIR_PATIENCE, PAIR_PATIENCE, this::warnOfAPair, system.executionContext());
        return founded;
    }

    private void startExchange(Locals locals, ActorRef<Deed.Input> deeds) {
        ClientSender clients = clients(locals.clients());
        var allLocated = new CompletableFuture<Void>();
        var wiring = new Exchange.Wiring(
                id(),
                deeds,
                new Routes(id(), locals, clients, lines, held),
                lines,
                locals.clients(),
                clients,
                traffic,
                allLocated,
                exchangeStopped);
        var unused =
                exchangeStopped.thenRun(() -> oust("This node has lost its links to the others."));
        exchange.complete(system.systemActorOf(Exchange.create(wiring), "exchange", Props.empty()));
        if (!completes(allLocated, LOCATE_PATIENCE)) {
            throw new StartupException(
                    "This node joined the cluster, but did not learn within %d s where its rooms are."
                            .formatted(LOCATE_PATIENCE.toSeconds()));
        }
    }

    /** Until this, the shards that other nodes hold stay there. */
    public void announceReady() {
        lines.announceReady();
    }

    private synchronized void warnOfAPair() {
        looksAtAPair = status().members() == 2 ? looksAtAPair + 1 : 0;
        if (looksAtAPair == 2) {
            LOG.warn(ClusterSettings.PAIR_WARNING);
        }
    }

    /** Pekko sees nothing wrong with a member that has lost only the database. */
    private void giveUpOn(long node) {
        for (Member member : cluster.state().getMembers()) {
            if (member.uniqueAddress().longUid() == node
                    && member.status().equals(MemberStatus.up())) {
                LOG.warn("Node {} does not reach the database", Pekko.describe(member.address()));
                cluster.down(member.address());
            }
        }
    }

    /** See {@link Roster#admitClaim}. */
    public void admitClaim(Handle transaction) {
        roster.admitClaim(transaction);
    }

    /** True of one node at a time. */
    public boolean keepsHouse() {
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

    private void oust(String reason) {
        if (!leaving) {
            ousted = true;
            onOusted.accept(reason + " Start it again to rejoin.");
        }
    }

    /**
     * Hands over its shards and leaves. A node that has been removed has nobody to take leave of.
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
        if (exchange.isDone()) {
            // It must not outlive the threads that it gives work to.
            exchange.join().tell(new Exchange.Stop());
            completes(exchangeStopped, Duration.ofSeconds(1));
        }
        roster.close();
    }

    private static boolean completes(CompletableFuture<?> work, Duration patience) {
        return work.thenApply(done -> true)
                .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
