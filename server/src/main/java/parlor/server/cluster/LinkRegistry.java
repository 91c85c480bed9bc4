package parlor.server.cluster;

import parlor.server.cluster.links.Link;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The links to the other members, by their ids. The router adds and removes them, and any thread
 * may send.
 */
final class LinkRegistry {
    private final Map<Long, Link<Envelope>> byNode = new ConcurrentHashMap<>();
    private final Set<Long> ready = new HashSet<>();
    private boolean selfReady;

    /** False if that node is no member. */
    boolean send(long node, Envelope envelope) {
        Link<Envelope> link = byNode.get(node);
        if (link != null) {
            link.send(envelope);
        }
        return link != null;
    }

    void sendToAll(Envelope envelope) {
        byNode.values().forEach(link -> link.send(envelope));
    }

    boolean isEmpty() {
        return byNode.isEmpty();
    }

    boolean contains(long node) {
        return byNode.containsKey(node);
    }

    synchronized void add(long node, Link<Envelope> link) {
        byNode.put(node, link);
        link.start();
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

    /** Closes the link to a node, and says whether there was one. */
    synchronized boolean remove(long node) {
        ready.remove(node);
        Link<Envelope> link = byNode.remove(node);
        if (link != null) {
            link.close();
        }
        return link != null;
    }

    void removeAll() {
        byNode.keySet().forEach(this::remove);
    }
}
