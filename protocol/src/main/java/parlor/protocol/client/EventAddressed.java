package parlor.protocol.client;

/** A message for an event that already exists. An event is a room, and its code a room's. */
public interface EventAddressed extends RoomAddressed {
    /** The event's code, in any letter case. */
    String event();

    @Override
    default String room() {
        return event();
    }
}
