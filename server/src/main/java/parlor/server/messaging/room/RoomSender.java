package parlor.server.messaging.room;

/** Carries commands to rooms, in the order sent, waking a room if need be. Never blocks. */
public interface RoomSender {
    void send(String roomCode, RoomCommand command);
}
