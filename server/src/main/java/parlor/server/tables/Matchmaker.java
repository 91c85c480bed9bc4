package parlor.server.tables;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.room.RoomStore;

/**
 * Posts each {@code quick.join} to the table that the database picks. The room has the last word:
 * it seats the sender and answers, or hands the message back. Nothing is kept in memory.
 */
public record Matchmaker(
        QuickTables tables,
        RoomStore roomStore,
        RoomSender rooms,
        Replies replies,
        WorkerPool sql,
        RateLimits limits)
        implements MessageHandler {
    @Override
    public void handle(Caller caller, ClientMessage message) {
        User user = caller.user();
        Refusal.ifBot(user, "Quick match is only for people.");
        limits.spend(Rate.QUICK_MATCHES, user.id());
        sql.run(
                () -> {
                    String game = roomStore.requireGame(((QuickJoin) message).game());
                    return tables.place(
                            user, message.id(), game, () -> roomStore.openQuick(user, game));
                },
                placement -> {
                    placement
                            .givenUp()
                            .forEach(room ->
                                    rooms.send(room, new RoomCommand.StopWaiting(user.id())));
                    rooms.send(placement.room(), new RoomCommand.Request(caller, message));
                },
                failure -> replies.fail(caller, message, failure));
    }

    @Override
    public void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        sql.run(
                () -> tables.placedBefore(caller.user(), message.id()).orElseThrow(() -> refusal),
                room -> rooms.send(room, new RoomCommand.Request(caller, message)),
                failure -> replies.fail(caller, message, failure));
    }
}
