package parlor.server.concurrent;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A task that runs once for however many requests came while it waited for its executor. Callers
 * queue their work and then call {@link #request}, and one run handles all that is queued.
 */
public final class CoalescingTask implements Runnable {
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private final Executor executor;
    private final Runnable task;

    public CoalescingTask(Executor executor, Runnable task) {
        this.executor = executor;
        this.task = task;
    }

    /**
     * Makes sure that a run begins after this call. It allocates nothing, and any thread may call
     * it.
     */
    public void request() {
        if (!scheduled.getAndSet(true)) {
            executor.execute(this);
        }
    }

    /** The executor calls this. A request that comes while the task runs gets a run of its own. */
    @Override
    public void run() {
        scheduled.set(false);
        task.run();
    }
}
