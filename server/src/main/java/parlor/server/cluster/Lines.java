package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.jspecify.annotations.Nullable;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The lines to the other members, by their ids. The exchange keeps it, and any thread may send. */
final class Lines {
    private final Map<Long, ActorRef<Line.Input>> byNode = new ConcurrentHashMap<>();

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

    boolean reach(long node) {
        return byNode.containsKey(node);
    }

    void add(long node, ActorRef<Line.Input> line) {
        byNode.put(node, line);
    }

    @Nullable
    ActorRef<Line.Input> remove(long node) {
        return byNode.remove(node);
    }
}
