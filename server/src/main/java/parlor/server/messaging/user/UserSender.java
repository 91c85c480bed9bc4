package parlor.server.messaging.user;

/** Carries commands to users, in the order sent. Never blocks. */
public interface UserSender {
    void send(String user, UserCommand command);
}
