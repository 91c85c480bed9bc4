package parlor.server.limits;

/** What this process may use, and how much of its memory is taken. Tests stand in for it. */
public interface Machine {
    /** The most bytes that the heap can have. */
    long heapBytes();

    /** The most files and sockets that can be open. */
    long fileLimit();

    /** Whether so much of the heap outlives collection that more players would not fit. */
    boolean isShortOfMemory();
}
