package parlor.server.concurrent;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes threads that do not keep the process alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    /** The threads are numbered from 1, as in {@code sql-3}. */
    public static ThreadFactory named(String name) {
        var made = new AtomicInteger();
        return task -> {
            var thread = new Thread(task, name + "-" + made.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }
}
