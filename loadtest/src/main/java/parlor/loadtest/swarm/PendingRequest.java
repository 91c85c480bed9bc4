package parlor.loadtest.swarm;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomMove;

/** A message that awaits its reply, and is sent again with the same id until it has one. */
final class PendingRequest {
    final ClientMessage message;
    final long dueNanos;
    final long firstSentNanos = System.nanoTime();
    long lastSentNanos = firstSentNanos;

    /** Whether only its answer matters: a ping, or a move that has been acknowledged before. */
    final boolean echo;

    PendingRequest(ClientMessage message, long dueNanos, boolean echo) {
        this.message = message;
        this.dueNanos = dueNanos;
        this.echo = echo;
    }

    boolean isNewMove() {
        return !echo && message instanceof RoomMove;
    }
}
