package parlor.server.rooms;

import parlor.server.messaging.room.RoomCommand;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** A room's waiting commands. Any thread may add to it; only the room's own takes from it. */
final class Mailbox {
    private static final int LIMIT = 1024;

    private final Queue<RoomCommand> commands = new ArrayDeque<>(2);

    /**
     * Queues a command unless the mailbox is full. News of a closed socket is never turned away.
     */
    synchronized boolean offer(RoomCommand command) {
        return (commands.size() < LIMIT
                        || command instanceof RoomCommand.Disconnected
                        || isFirstFromItsSocket(command))
                && commands.add(command);
    }

    /** A crowd that fills the mailbox must not shut out a player with one move to make. */
    private boolean isFirstFromItsSocket(RoomCommand command) {
        return command instanceof RoomCommand.Request request
                && commands.stream()
                        .noneMatch(earlier -> earlier instanceof RoomCommand.Request other
                                && other.caller()
                                        .connection()
                                        .equals(request.caller().connection()));
    }

    synchronized RoomCommand peek() {
        return commands.element();
    }

    synchronized RoomCommand remove() {
        return commands.remove();
    }

    synchronized int size() {
        return commands.size();
    }

    boolean isEmpty() {
        return size() == 0;
    }

    synchronized List<RoomCommand> contents() {
        return List.copyOf(commands);
    }
}
