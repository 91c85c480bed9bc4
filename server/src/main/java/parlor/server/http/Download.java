package parlor.server.http;

import parlor.server.concurrent.WorkerPool;

import java.util.Optional;

/**
 * A body of any length, made a piece at a time on a pool. Each piece is asked for only once the one
 * before has been sent, so a slow reader holds one piece and no thread.
 */
public record Download(WorkerPool pool, Pieces pieces) {
    /** Gives the next piece, or nothing after the last. It may block. */
    public interface Pieces {
        Optional<byte[]> next();
    }
}
