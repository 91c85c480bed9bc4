package parlor.server.websocket;

/** Who may watch a table without being given its code. */
public interface WatchRights {
    /** The code of the table with this id. It blocks, and throws a refusal for whoever may not. */
    String codeOf(String roomId, String user);

    /** Whether someone who was let in still has the right. Any thread may ask. */
    boolean isStillAllowed(String user);
}
