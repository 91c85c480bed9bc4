package parlor.server.messaging;

/** Carries commands to rooms, in the order sent, waking a room if need be. Never blocks. */
public interface RoomPost {
    void send(String roomCode, RoomCommand command);
}
