package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.jspecify.annotations.Nullable;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The lines to the other members, by their ids. The exchange keeps it, and any thread may send. */
final class Lines {
    private final Map<Long, ActorRef<Line.Input>> byNode = new ConcurrentHashMap<>();
    private final Set<Long> ready = new HashSet<>();
    private boolean selfReady;

    /** False if that node is no member. */
    boolean send(long node, Letter letter) {
        ActorRef<Line.Input> line = byNode.get(node);
        if (line != null) {
            line.tell(new Line.Send(letter));
        }
        return line != null;
    }

    void sendToAll(Letter letter) {
        byNode.values().forEach(line -> line.tell(new Line.Send(letter)));
    }

    boolean isEmpty() {
        return byNode.isEmpty();
    }

    boolean reach(long node) {
        return byNode.containsKey(node);
    }

    synchronized void add(long node, ActorRef<Line.Input> line) {
        byNode.put(node, line);
        if (selfReady) {
            send(node, new Letter.Ready());
        }
    }

    synchronized void announceReady() {
        selfReady = true;
        sendToAll(new Letter.Ready());
    }

    synchronized void noteReady(long node) {
        ready.add(node);
    }

    /** Whether this node and every other have finished starting. */
    synchronized boolean areAllReady() {
        return selfReady && ready.containsAll(byNode.keySet());
    }

    synchronized @Nullable ActorRef<Line.Input> remove(long node) {
        ready.remove(node);
        return byNode.remove(node);
    }
}
