package parlor.protocol.client;

/** A message for a room that already exists. */
public interface RoomAddressed {
    /** The room's code, in any letter case. */
    String room();
}
