package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.cluster.UniqueAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.cluster.links.ClusterPort;
import parlor.server.cluster.links.Link;
import parlor.server.messaging.client.ClientSender;

import java.io.IOException;
import java.util.List;

/** Makes the {@link Link} to another node, and says where each envelope from that node goes. */
record LinkFactory(
        ClusterPort port,
        RoutingTable routes,
        LinkRegistry links,
        ClientSender localClients,
        ClientSender allClients,
        LinkMetrics metrics) {
    private static final Logger LOG = LoggerFactory.getLogger(LinkFactory.class);
    private static final EnvelopeCodec CODEC = new EnvelopeCodec();

    Link<Envelope> open(UniqueAddress peer, ActorRef<ShardRouter.Input> router) {
        return port.link(
                peer.longUid(), PekkoSetup.socketAddress(peer.address()), new Link.Ends<>() {
                    @Override
                    public byte[] encode(List<Envelope> batch) {
                        byte[] bytes = CODEC.encode(batch);
                        metrics.sent(batch.size(), bytes.length);
                        return bytes;
                    }

                    @Override
                    public void receive(byte[] batch) throws IOException {
                        CODEC.decode(
                                batch,
                                envelope -> dispatch(envelope, peer.longUid(), router),
                                allClients::drop);
                    }

                    /**
                     * The others recover from lost messages only as from a crash, so this node
                     * stops.
                     */
                    @Override
                    public void failed(Throwable failure) {
                        router.tell(new ShardRouter.Stop());
                        LOG.error("Messages to or from another node were lost", failure);
                    }

                    @Override
                    public void silent() {
                        router.tell(new ShardRouter.Silent(peer));
                    }
                });
    }

    /** Runs on the link's loop. */
    private void dispatch(Envelope envelope, long from, ActorRef<ShardRouter.Input> router) {
        if (envelope instanceof Envelope.Routed routed) {
            routes.receiveFrom(from, routed);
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
