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
 * Has a busy event loop look at its sockets every few milliseconds, and a quiet one at once.
 *
 * <p>Waking up, with cold caches, costs about as much as a move does, and a commit as much as
 * dozens. Moves have to wait for a shared commit anyway, so they do their waiting unread, and are
 * then handled in one run. Tasks and timers are never held up.
 */
final class PacedPolling implements IoHandler {
    /** The pause is this times the square root of how many more sockets than one were ready. */
    private static final Duration PAUSE_UNIT = Duration.ofMillis(2);

    private static final Duration LONGEST_PAUSE = Duration.ofMillis(20);

    private final IoHandler sockets;
    private volatile @Nullable Thread pausing;
    private long nextPollNanos = System.nanoTime();

    private PacedPolling(IoHandler sockets) {
        this.sockets = sockets;
    }

    static IoHandlerFactory around(IoHandlerFactory transport) {
        return executor -> new PacedPolling(transport.newHandler(executor));
    }

    @Override
    public int run(IoHandlerContext context) {
        long untilPoll = nextPollNanos - System.nanoTime();
        if (untilPoll > 0) {
            pausing = Thread.currentThread();
            if (context.canBlock()) {
                LockSupport.parkNanos(Math.min(untilPoll, context.delayNanos(System.nanoTime())));
            }
            pausing = null;
            return 0;
        }
        int ready = sockets.run(context);
        nextPollNanos = System.nanoTime() + pauseNanos(ready);
        return ready;
    }

    static long pauseNanos(int ready) {
        return (long) Math.min(
                (double) LONGEST_PAUSE.toNanos(),
                Math.sqrt(Math.max(0, ready - 1)) * PAUSE_UNIT.toNanos());
    }

    @Override
    public void wakeup() {
        Thread thread = pausing;
        if (thread != null) {
            LockSupport.unpark(thread);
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
