package parlor.server.limits;

import com.sun.management.UnixOperatingSystemMXBean;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.List;

/** The running JVM's own figures. */
public final class JvmMachine implements Machine {
    private static final double HEAP_SHARE = 0.90;

    /** Where the old generation has a fixed size, it fills before the heap does. */
    private static final double OLD_GENERATION_SHARE = 0.97;

    private static final Duration STALE_AFTER = Duration.ofSeconds(20);

    /** The young pools have no usage threshold, whichever collector is in use. */
    private final List<MemoryPoolMXBean> longLived =
            ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP
                            && pool.isUsageThresholdSupported()
                            && pool.isCollectionUsageThresholdSupported())
                    .toList();

    private long lastReading;
    private long readAtNanos;

    @Override
    public long heapBytes() {
        return Runtime.getRuntime().maxMemory();
    }

    @Override
    public long fileLimit() {
        return ManagementFactory.getOperatingSystemMXBean()
                                instanceof UnixOperatingSystemMXBean unix
                        && unix.getMaxFileDescriptorCount() > 0
                ? unix.getMaxFileDescriptorCount()
                : Integer.MAX_VALUE;
    }

    @Override
    public synchronized boolean isShortOfMemory() {
        long live = 0;
        double room = 0;
        for (MemoryPoolMXBean pool : longLived) {
            var now = pool.getUsage();
            live += Math.min(now.getUsed(), pool.getCollectionUsage().getUsed());
            room += now.getMax() > 0 ? now.getMax() : heapBytes();
        }
        boolean isShort = live > Math.min(HEAP_SHARE * heapBytes(), OLD_GENERATION_SHARE * room);
        if (live != lastReading) {
            lastReading = live;
            readAtNanos = System.nanoTime();
        } else if (isShort && System.nanoTime() - readAtNanos > STALE_AFTER.toNanos()) {
            // A server that has emptied may never collect again, and so would stay "full" for good.
            readAtNanos = System.nanoTime();
            System.gc();
        }
        return isShort;
    }
}
