package parlor.server.messaging.room;

/** Reaches every room that someone has been in. It looks them up, so it blocks. */
public interface VisitedRooms {
    void sendToRoomsOf(String user, RoomCommand command);
}
