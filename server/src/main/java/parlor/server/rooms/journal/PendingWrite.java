package parlor.server.rooms.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * A write, and the room that waits for it.
 *
 * @param blocks how often it has been put off because something that it needs was locked
 */
record PendingWrite(Write write, Executor loop, Consumer<Journal.Outcome> listener, int blocks) {
    static List<Write> writesOf(List<PendingWrite> batch) {
        var writes = new ArrayList<Write>(batch.size());
        batch.forEach(pending -> writes.add(pending.write()));
        return writes;
    }

    void tell(Journal.Outcome outcome) {
        loop.execute(() -> listener.accept(outcome));
    }

    PendingWrite blockedAgain() {
        return new PendingWrite(write, loop, listener, blocks + 1);
    }
}
