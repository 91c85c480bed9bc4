package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.javadsl.ActorContext;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.cluster.UniqueAddress;

import parlor.server.messaging.client.ClientSender;

/** Starts the {@link Link} to another node, and says where each envelope from that node goes. */
record LinkFactory(
        long self,
        LinkRegistry links,
        ClientSender localClients,
        ClientSender allClients,
        LinkMetrics metrics) {
    private static final EnvelopeCodec CODEC = new EnvelopeCodec();

    /**
     * With both ids in the name, nothing meant for a node reaches its successor at the same
     * address.
     */
    static String actorName(long from, long to) {
        return "line-%x-%x".formatted(from, to);
    }

    /** The link is a child of the router, and its other end is a child of the peer's router. */
    ActorRef<Link.Input> spawn(ActorContext<ShardRouter.Input> parent, UniqueAddress peer) {
        ActorRef<ShardRouter.Input> router = parent.getSelf();
        long node = peer.longUid();
        String farEnd = router.path()
                .child(actorName(node, self))
                .child(Link.CONSUMER_NAME)
                .toStringWithAddress(peer.address());
        Behavior<Link.Input> link = Behaviors.setup(context -> new Link(
                context,
                farEnd,
                CODEC,
                metrics,
                envelope -> dispatch(envelope, node, router),
                allClients::drop));
        return parent.spawn(link, actorName(self, node));
    }

    /** Runs on the link's thread. What is for connections does not pass through the router. */
    private void dispatch(Envelope envelope, long from, ActorRef<ShardRouter.Input> router) {
        if (envelope instanceof Envelope.Routed routed) {
            router.tell(new ShardRouter.Received(from, routed));
        } else if (envelope instanceof Envelope.Deliveries deliveries) {
            deliveries.unpack(localClients::deliver);
        } else if (envelope instanceof Envelope.ShardReleased released) {
            router.tell(new ShardRouter.ShardStopped(released.shard(), released.incarnation()));
        } else if (envelope instanceof Envelope.NodeReady) {
            links.noteReady(from);
        } else if (envelope instanceof Envelope.SignOut signOut) {
            localClients.signOut(signOut.signInId());
        } else if (envelope instanceof Envelope.Rename rename) {
            localClients.rename(rename.user());
        }
    }
}
