package parlor.server.social;

import parlor.protocol.Codec;
import parlor.protocol.server.ServerMessage;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes each {@link OnlineUser} and its parts.
 *
 * @param gameTime by which invites expire
 * @param networkTime by which people count as gone
 */
public record OnlineUserFactory(
        ContactLoader loader,
        UserSender users,
        RoomSender rooms,
        ClientSender clients,
        Codec codec,
        TimeSource gameTime,
        TimeSource networkTime) {
    OnlineUser create(String user, ScheduledExecutorService loop, Runnable onGone) {
        return new OnlineUser(user, loop, onGone, this);
    }

    PresenceTracker newPresenceTracker(
            String user,
            ScheduledExecutorService loop,
            Consumer<ServerMessage> show,
            Runnable onGone) {
        return new PresenceTracker(
                user, users, new Alarm(networkTime, loop, Runnable::run), show, onGone);
    }

    InviteInbox newInviteInbox(String user, Function<Caller, Optional<Caller>> asNow) {
        return new InviteInbox(user, gameTime, rooms, asNow);
    }

    Alarm newReloadAlarm(ScheduledExecutorService loop) {
        return new Alarm(gameTime, loop, Runnable::run);
    }
}
