package parlor.server.net;

import io.netty.channel.IoHandle;
import io.netty.channel.IoHandler;
import io.netty.channel.IoHandlerContext;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.IoRegistration;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Has a busy event loop poll its sockets every few milliseconds, and a quiet one at once.
 *
 * <p>Waking up, with cold caches, costs about as much as a move does, and a commit as much as
 * dozens. Moves have to wait for a shared commit anyway, so they wait unread in their sockets, and
 * are then handled together. Tasks and timers are never held up.
 */
final class PacedPolling implements IoHandler {
    /** The pause is this times the square root of how many more sockets than one were ready. */
    private static final Duration PAUSE_UNIT = Duration.ofMillis(2);

    private static final Duration LONGEST_PAUSE = Duration.ofMillis(10);

    /** How time is read and a thread is paused. Tests replace it. */
    interface Clock {
        default long nanoTime() {
            return System.nanoTime();
        }

        default void park(long nanos) {
            LockSupport.parkNanos(nanos);
        }

        default void unpark(Thread thread) {
            LockSupport.unpark(thread);
        }
    }

    private final IoHandler sockets;
    private final Clock clock;
    private volatile @Nullable Thread pausing;
    private long nextPollNanos;

    PacedPolling(IoHandler sockets, Clock clock) {
        this.sockets = sockets;
        this.clock = clock;
        this.nextPollNanos = clock.nanoTime();
    }

    static IoHandlerFactory around(IoHandlerFactory transport) {
        return executor -> new PacedPolling(transport.newHandler(executor), new Clock() {});
    }

    @Override
    public int run(IoHandlerContext context) {
        long untilPoll = nextPollNanos - clock.nanoTime();
        if (untilPoll > 0) {
            pausing = Thread.currentThread();
            if (context.canBlock()) {
                clock.park(Math.min(untilPoll, context.delayNanos(clock.nanoTime())));
            }
            pausing = null;
            return 0;
        }
        int ready = sockets.run(context);
        nextPollNanos = clock.nanoTime() + pauseNanos(ready);
        return ready;
    }

    private static long pauseNanos(int ready) {
        return (long) Math.min(
                (double) LONGEST_PAUSE.toNanos(),
                Math.sqrt(Math.max(0, ready - 1)) * PAUSE_UNIT.toNanos());
    }

    @Override
    public void wakeup() {
        Thread thread = pausing;
        if (thread != null) {
            clock.unpark(thread);
        }
        sockets.wakeup();
    }

    @Override
    public void initialize() {
        sockets.initialize();
    }

    @Override
    public IoRegistration register(IoHandle handle) throws Exception {
        return sockets.register(handle);
    }

    @Override
    public boolean isCompatible(Class<? extends IoHandle> handleType) {
        return sockets.isCompatible(handleType);
    }

    @Override
    public void prepareToDestroy() {
        sockets.prepareToDestroy();
    }

    @Override
    public void destroy() {
        sockets.destroy();
    }
}
