package parlor.server.messaging;

/** Carries commands to users, in the order sent. Never blocks. */
public interface UserPost {
    void send(String user, UserCommand command);
}
