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
import org.apache.pekko.cluster.typed.Subscribe;

import parlor.server.messaging.client.ClientSender;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The actor that every command for a room or a user passes through. It puts those commands, and
 * Pekko's news of members and shards, in one order for its {@link Routes}.
 */
final class Exchange extends AbstractBehavior<Exchange.Input> {
    private static final Duration GATHERING = Duration.ofMillis(50);
    private static final Duration LOCATE_RETRY = Duration.ofMillis(250);

    /** What the exchange takes. */
    sealed interface Input {}

    /** A command from this node. */
    record Post(Letter.Addressed command) implements Input {}

    /** This node has been given a shard. */
    record Acquired(Deed.Home home) implements Input {}

    /** This node must give up a shard. */
    record Vacate(Deed.Home home, CompletableFuture<Void> done) implements Input {}

    /** The node is closing, or has lost a line. */
    record Stop() implements Input {}

    private record Arrived(long from, Letter.Routed letter) implements Input {}

    private record Located(Deed.Home home) implements Input {}

    private record Ended(int shard, long deed) implements Input {}

    private record Membership(ClusterEvent.MemberEvent event) implements Input {}

    private record Reachability(ClusterEvent.ReachabilityEvent event) implements Input {}

    private record CatchUp() implements Input {}

    /**
     * What the exchange works with.
     *
     * @param allLocated completed when first every shard has a home
     * @param stopped completed when the exchange and its lines have stopped
     */
    record Wiring(
            long self,
            ActorRef<Deed.Input> deeds,
            Routes routes,
            Lines lines,
            ClientSender localClients,
            ClientSender clients,
            Traffic traffic,
            CompletableFuture<Void> allLocated,
            CompletableFuture<Void> stopped) {}

    private final Wiring wiring;
    private final Routes routes;
    private final TimerScheduler<Input> timers;
    private final LetterCodec codec = new LetterCodec();
    private final Departures<Vacate> departures = new Departures<>();
    private final ActorRef<Deed.Home> located;
    private boolean gathering;

    /** Its shards have nowhere to go, and looking for them would only delay its stop. */
    private boolean lastToStop;

    static Behavior<Input> create(Wiring wiring) {
        return Behaviors.setup(
                context -> Behaviors.withTimers(timers -> new Exchange(context, timers, wiring)));
    }

    private Exchange(ActorContext<Input> context, TimerScheduler<Input> timers, Wiring wiring) {
        super(context);
        this.wiring = wiring;
        this.routes = wiring.routes();
        this.timers = timers;
        var subscriptions = Cluster.get(context.getSystem()).subscriptions();
        subscriptions.tell(Subscribe.create(
                context.messageAdapter(ClusterEvent.MemberEvent.class, Membership::new),
                ClusterEvent.MemberEvent.class));
        subscriptions.tell(Subscribe.create(
                context.messageAdapter(ClusterEvent.ReachabilityEvent.class, Reachability::new),
                ClusterEvent.ReachabilityEvent.class));
        located = context.messageAdapter(Deed.Home.class, Located::new);

        catchUpSoon();
    }

    @Override
    public Receive<Input> createReceive() {
        return newReceiveBuilder()
                .onMessage(Post.class, post -> then(() -> routes.send(post.command())))
                .onMessage(Arrived.class, arrived -> then(() -> receive(arrived)))
                .onMessage(Acquired.class, news -> then(() -> routes.acquire(news.home())))
                .onMessage(Vacate.class, order -> then(() -> vacate(order)))
                .onMessage(Located.class, news -> then(() -> settle(news.home())))
                .onMessage(Ended.class, news -> then(() -> lose(news)))
                .onMessage(Membership.class, news -> then(() -> follow(news.event())))
                .onMessage(
                        Reachability.class,
                        news -> then(() -> routes.announcePause(
                                news.event().member().uniqueAddress().longUid(),
                                news.event() instanceof ClusterEvent.UnreachableMember)))
                .onMessage(CatchUp.class, due -> then(this::catchUp))
                .onMessage(Stop.class, order -> Behaviors.stopped())
                .onSignal(PostStop.class, stopped -> then(() -> wiring.stopped().complete(null)))
                .build();
    }

    private Behavior<Input> then(Runnable step) {
        step.run();
        return this;
    }

    /** A removed node's last letters would bring its connections back as ghosts. */
    private void receive(Arrived arrived) {
        if (wiring.lines().reach(arrived.from())) {
            routes.receive(arrived.letter());
        }
    }

    private void vacate(Vacate order) {
        lastToStop = wiring.lines().isEmpty();
        if (lastToStop) {
            letGo(order);
        } else {
            departures.add(order, System.nanoTime());
            letShardsGo();
        }
    }

    private void letShardsGo() {
        for (Vacate order : departures.due(routes.homeless(), System.nanoTime())) {
            letGo(order);
            catchUpSoon();
        }
    }

    private void letGo(Vacate order) {
        var unused = routes.vacate(order.home()).thenAccept(order.done()::complete);
    }

    private void settle(Deed.Home home) {
        if (routes.settle(home)) {
            getContext().unwatch(home.entity());
            getContext().watchWith(home.entity(), new Ended(home.shard(), home.deed()));
            letShardsGo();
        }
    }

    private void lose(Ended news) {
        routes.lose(news.shard(), news.deed());
        catchUpSoon();
    }

    private void follow(ClusterEvent.MemberEvent event) {
        UniqueAddress member = event.member().uniqueAddress();
        long node = member.longUid();
        if (event instanceof ClusterEvent.MemberRemoved removed) {
            ActorRef<Line.Input> line = wiring.lines().remove(node);
            if (line != null) {
                getContext().unwatch(line);
                getContext().stop(line);
                routes.forget(node, removed.previousStatus().equals(MemberStatus.down()));
                catchUpSoon();
            }
        } else if (node != wiring.self() && !wiring.lines().reach(node)) {
            var reader = new Line.Reader(readerOf(node), wiring.clients()::drop);
            ActorRef<Line.Input> line =
                    Line.open(getContext(), wiring.self(), member, codec, wiring.traffic(), reader);
            getContext().watchWith(line, new Stop());
            wiring.lines().add(node, line);
        }
    }

    /** Runs on the line's thread. What is for connections has no need of the exchange. */
    private Consumer<Letter> readerOf(long node) {
        ActorRef<Input> exchange = getContext().getSelf();
        ClientSender local = wiring.localClients();
        return letter -> {
            if (letter instanceof Letter.Routed routed) {
                exchange.tell(new Arrived(node, routed));
            } else if (letter instanceof Letter.Parcel parcel) {
                parcel.unpack(local::deliver);
            } else if (letter instanceof Letter.Vacated vacated) {
                exchange.tell(new Ended(vacated.shard(), vacated.deed()));
            } else if (letter instanceof Letter.Ready) {
                wiring.lines().noteReady(node);
            } else if (letter instanceof Letter.SignOut signOut) {
                local.signOut(signOut.signInId());
            } else if (letter instanceof Letter.Rename rename) {
                local.rename(rename.user());
            }
        };
    }

    private void catchUpSoon() {
        if (!gathering && !lastToStop) {
            gathering = true;
            timers.startSingleTimer(new CatchUp(), GATHERING);
        }
    }

    private void catchUp() {
        letShardsGo();
        gathering = false;
        if (routes.catchUp(shard -> wiring.deeds().tell(new Deed.Locate(shard, located)))) {
            wiring.allLocated().complete(null);
        } else {
            timers.startSingleTimer(new CatchUp(), LOCATE_RETRY);
        }
    }
}
