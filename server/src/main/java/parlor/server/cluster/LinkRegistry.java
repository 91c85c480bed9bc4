package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.jspecify.annotations.Nullable;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The links to the other members, by their ids. The router adds and removes them, and any thread
 * may send.
 */
final class LinkRegistry {
    private final Map<Long, ActorRef<Link.Input>> byNode = new ConcurrentHashMap<>();
    private final Set<Long> ready = new HashSet<>();
    private boolean selfReady;

    /** False if that node is no member. */
    boolean send(long node, Envelope envelope) {
        ActorRef<Link.Input> link = byNode.get(node);
        if (link != null) {
            link.tell(new Link.Send(envelope));
        }
        return link != null;
    }

    void sendToAll(Envelope envelope) {
        byNode.values().forEach(link -> link.tell(new Link.Send(envelope)));
    }

    boolean isEmpty() {
        return byNode.isEmpty();
    }

    boolean contains(long node) {
        return byNode.containsKey(node);
    }

    synchronized void add(long node, ActorRef<Link.Input> link) {
        byNode.put(node, link);
        if (selfReady) {
            send(node, new Envelope.NodeReady());
        }
    }

    synchronized void announceReady() {
        selfReady = true;
        sendToAll(new Envelope.NodeReady());
    }

    synchronized void noteReady(long node) {
        ready.add(node);
    }

    /** Whether this node and every other have finished starting. */
    synchronized boolean areAllReady() {
        return selfReady && ready.containsAll(byNode.keySet());
    }

    synchronized @Nullable ActorRef<Link.Input> remove(long node) {
        ready.remove(node);
        return byNode.remove(node);
    }
}
