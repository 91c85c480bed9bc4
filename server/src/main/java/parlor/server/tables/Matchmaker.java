package parlor.server.tables;

import parlor.protocol.ClientMessage;
import parlor.protocol.User;
import parlor.protocol.client.QuickJoin;
import parlor.server.messaging.Answers;
import parlor.server.messaging.Caller;
import parlor.server.messaging.MessageHandler;
import parlor.server.messaging.RoomCommand;
import parlor.server.messaging.RoomPost;
import parlor.server.messaging.RoomRegister;
import parlor.server.support.Rate;
import parlor.server.support.RateLimits;
import parlor.server.support.Refusal;
import parlor.server.support.WorkerPool;

/**
 * Posts each {@code quick.join} to the table that the database picks. The room has the last word:
 * it seats the sender and answers, or hands the message back. Nothing is kept in memory.
 */
public final class Matchmaker implements MessageHandler {
    private final QuickTables tables;
    private final RoomRegister register;
    private final RoomPost rooms;
    private final Answers answers;
    private final WorkerPool sql;
    private final RateLimits limits;

    public Matchmaker(
            QuickTables tables,
            RoomRegister register,
            RoomPost rooms,
            Answers answers,
            WorkerPool sql,
            RateLimits limits) {
        this.tables = tables;
        this.register = register;
        this.rooms = rooms;
        this.answers = answers;
        this.sql = sql;
        this.limits = limits;
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        User user = caller.user();
        limits.spend(Rate.QUICK_MATCHES, user.id());
        sql.run(
                () -> {
                    String game = register.requireGame(((QuickJoin) message).game());
                    return tables.place(
                            user, message.id(), game, () -> register.openQuick(user, game));
                },
                placement -> {
                    placement
                            .givenUp()
                            .forEach(room ->
                                    rooms.send(room, new RoomCommand.StopWaiting(user.id())));
                    rooms.send(placement.room(), new RoomCommand.Request(caller, message));
                },
                failure -> answers.fail(caller, message, failure));
    }

    @Override
    public void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        sql.run(
                () -> tables.placedBefore(caller.user(), message.id()).orElseThrow(() -> refusal),
                room -> rooms.send(room, new RoomCommand.Request(caller, message)),
                failure -> answers.fail(caller, message, failure));
    }
}
