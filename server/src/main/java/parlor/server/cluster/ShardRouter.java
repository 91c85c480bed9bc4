package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.PostStop;
import org.apache.pekko.actor.typed.javadsl.AbstractBehavior;
import org.apache.pekko.actor.typed.javadsl.ActorContext;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.actor.typed.javadsl.Receive;
import org.apache.pekko.actor.typed.javadsl.TimerScheduler;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.MemberStatus;
import org.apache.pekko.cluster.UniqueAddress;
import org.apache.pekko.cluster.typed.Cluster;
import org.apache.pekko.cluster.typed.Down;
import org.apache.pekko.cluster.typed.Subscribe;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.CoalescingTask;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.StreamSupport;

/** Applies Pekko's events about members and shards to the {@link RoutingTable}, one at a time. */
final class ShardRouter extends AbstractBehavior<ShardRouter.Input> {

    private static final Logger LOG = LoggerFactory.getLogger(ShardRouter.class);
    private static final Duration REFRESH_DELAY = Duration.ofMillis(50);
    /**
     * Less than it takes to be given up, and more than a successor that asks to join is silent for.
     */
    private static final Duration STALE_CONNECTION = Duration.ofMillis(2500);

    private static final Duration LOCATE_RETRY = Duration.ofMillis(250);

    /** The messages that the router takes. */
    sealed interface Input {}

    /** This node has been given a shard. */
    record Acquired(ShardEntity.Location location) implements Input {}

    /** This node must give up a shard. */
    record Release(ShardEntity.Location location, CompletableFuture<Void> done) implements Input {}

    /** A shard is no longer where it was. */
    record ShardStopped(int shard, long incarnation) implements Input {}

    /** The node is closing, or one of its links has failed. */
    record Stop() implements Input {}

    /** A member has stopped reading its link. */
    record Silent(UniqueAddress member) implements Input {}

    private record Located(ShardEntity.Location location) implements Input {}

    private record Membership(ClusterEvent.MemberEvent event) implements Input {}

    private record Reachability(ClusterEvent.ReachabilityEvent event) implements Input {}

    private record Refresh() implements Input {}

    private final TimerScheduler<Input> timers;
    private final ActorRef<ShardEntity.Input> shardRegion;
    private final RoutingTable routes;
    private final LinkRegistry links;
    private final LinkFactory linkFactory;
    private final CompletableFuture<Void> stopped;
    private final Cluster cluster;
    private final long self;
    private final HandOffQueue<Release> handOffs = new HandOffQueue<>();
    private final ActorRef<ShardEntity.Location> locationReplies;
    private final CoalescingTask refreshTask;

    /**
     * The last node's shards have nowhere to go, and looking for them would only delay its stop.
     */
    private boolean lastToStop;

    /** Completes {@code stopped} when the router and its links have stopped. */
    static Behavior<Input> create(
            ActorRef<ShardEntity.Input> shardRegion,
            RoutingTable routes,
            LinkRegistry links,
            LinkFactory linkFactory,
            CompletableFuture<Void> stopped) {
        return Behaviors.setup(context -> Behaviors.withTimers(timers -> new ShardRouter(
                context, timers, shardRegion, routes, links, linkFactory, stopped)));
    }

    private ShardRouter(
            ActorContext<Input> context,
            TimerScheduler<Input> timers,
            ActorRef<ShardEntity.Input> shardRegion,
            RoutingTable routes,
            LinkRegistry links,
            LinkFactory linkFactory,
            CompletableFuture<Void> stopped) {
        super(context);
        this.timers = timers;
        this.shardRegion = shardRegion;
        this.routes = routes;
        this.links = links;
        this.linkFactory = linkFactory;
        this.stopped = stopped;
        cluster = Cluster.get(context.getSystem());
        self = cluster.selfMember().uniqueAddress().longUid();
        cluster.subscriptions()
                .tell(Subscribe.create(
                        context.messageAdapter(ClusterEvent.MemberEvent.class, Membership::new),
                        ClusterEvent.MemberEvent.class));
        cluster.subscriptions()
                .tell(Subscribe.create(
                        context.messageAdapter(
                                ClusterEvent.ReachabilityEvent.class, Reachability::new),
                        ClusterEvent.ReachabilityEvent.class));
        locationReplies = context.messageAdapter(ShardEntity.Location.class, Located::new);
        refreshTask = new CoalescingTask(
                task -> timers.startSingleTimer(new Refresh(), REFRESH_DELAY), this::refresh);
        refreshSoon();
    }

    @Override
    public Receive<Input> createReceive() {
        return newReceiveBuilder()
                .onMessage(Acquired.class, shard -> then(() -> routes.acquire(shard.location())))
                .onMessage(Release.class, request -> then(() -> onRelease(request)))
                .onMessage(Located.class, shard -> then(() -> onLocated(shard.location())))
                .onMessage(ShardStopped.class, shard -> then(() -> onShardStopped(shard)))
                .onMessage(Membership.class, change -> then(() -> onMembership(change.event())))
                .onMessage(Reachability.class, change -> then(() -> onReachability(change.event())))
                .onMessage(Silent.class, silent -> then(() -> onSilent(silent.member())))
                .onMessage(Refresh.class, due -> then(this::onRefreshDue))
                .onMessage(Stop.class, stop -> Behaviors.stopped())
                .onSignal(PostStop.class, signal -> then(this::onStopped))
                .build();
    }

    private Behavior<Input> then(Runnable step) {
        step.run();
        return this;
    }

    /**
     * One that Pekko does not hear either is left to it, since this node may be the one cut off.
     */
    private void onSilent(UniqueAddress member) {
        if (links.contains(member.longUid()) && cluster.state().getUnreachable().isEmpty()) {
            LOG.warn(
                    "Node {} is stuck, and takes no messages",
                    PekkoSetup.describe(member.address()));
            cluster.manager().tell(new Down(member.address()));
        }
    }

    private void onStopped() {
        routes.stop();
        links.removeAll();
        stopped.complete(null);
    }

    private void onRelease(Release request) {
        lastToStop = links.isEmpty();
        if (lastToStop) {
            release(request);
        } else {
            handOffs.add(request, System.nanoTime());
            releaseDueShards();
        }
    }

    private void releaseDueShards() {
        for (Release request : handOffs.due(routes.unlocated(), System.nanoTime())) {
            release(request);
            refreshSoon();
        }
    }

    private void release(Release request) {
        var unused = routes.release(request.location()).thenAccept(request.done()::complete);
    }

    private void onLocated(ShardEntity.Location location) {
        if (routes.setLocation(location)) {
            getContext().unwatch(location.entity());
            getContext()
                    .watchWith(
                            location.entity(),
                            new ShardStopped(location.shard(), location.incarnation()));
            releaseDueShards();
        }
    }

    private void onShardStopped(ShardStopped event) {
        routes.forgetLocation(event.shard(), event.incarnation());
        refreshSoon();
    }

    private void onMembership(ClusterEvent.MemberEvent event) {
        UniqueAddress member = event.member().uniqueAddress();
        long node = member.longUid();
        if (event instanceof ClusterEvent.MemberRemoved removed) {
            if (links.remove(node)) {
                routes.forgetNode(node, removed.previousStatus().equals(MemberStatus.down()));
                refreshSoon();
            }
            // Other nodes on that host may only be quiet.
            if (StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                    .noneMatch(other -> !other.address().equals(member.address())
                            && other.address().host().equals(member.address().host()))) {
                linkFactory
                        .port()
                        .hangUpOn(
                                PekkoSetup.socketAddress(member.address()).getAddress(),
                                STALE_CONNECTION);
            }
        } else if (node != self && !links.contains(node)) {
            links.add(node, linkFactory.open(member, getContext().getSelf()));
        }
    }

    private void onReachability(ClusterEvent.ReachabilityEvent event) {
        routes.announcePause(
                event.member().uniqueAddress().longUid(),
                event instanceof ClusterEvent.UnreachableMember);
    }

    private void refreshSoon() {
        if (!lastToStop) {
            refreshTask.request();
        }
    }

    private void onRefreshDue() {
        releaseDueShards();
        refreshTask.run();
    }

    private void refresh() {
        if (!routes.refresh(
                shard -> shardRegion.tell(new ShardEntity.Locate(shard, locationReplies)))) {
            timers.startSingleTimer(new Refresh(), LOCATE_RETRY);
        }
    }
}
