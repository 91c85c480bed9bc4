package parlor.server.testing;

import parlor.server.limits.Machine;

/** A machine with as little heap and as few files as a test says. */
public final class SmallMachine implements Machine {
    public volatile boolean shortOfMemory;
    private final long heapBytes;
    private final long fileLimit;

    public SmallMachine(long heapBytes, long fileLimit) {
        this.heapBytes = heapBytes;
        this.fileLimit = fileLimit;
    }

    @Override
    public long heapBytes() {
        return heapBytes;
    }

    @Override
    public long fileLimit() {
        return fileLimit;
    }

    @Override
    public boolean isShortOfMemory() {
        return shortOfMemory;
    }
}
