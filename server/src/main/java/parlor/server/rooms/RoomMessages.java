package parlor.server.rooms;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.concurrent.BatchLoader;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.store.RoomCreator;

import java.util.Optional;
import java.util.function.Consumer;

/** Takes clients' room messages, and posts each to the room that it names or makes. */
public final class RoomMessages implements MessageHandler {
    private final RoomSender rooms;
    private final RoomCreator creator;
    private final WorkerPool sql;
    private final RateLimits limits;
    private final Replies replies;
    private final BatchLoader<RoomCreator.Order, Optional<String>> newRooms;

    public RoomMessages(
            RoomSender rooms,
            RoomCreator creator,
            WorkerPool sql,
            RateLimits limits,
            Replies replies) {
        this.rooms = rooms;
        this.creator = creator;
        this.sql = sql;
        this.limits = limits;
        this.replies = replies;
        this.newRooms = new BatchLoader<>(sql, creator::makeAtOnce);
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        var request = new RoomCommand.Request(caller, message);
        if (message instanceof RoomCreate create) {
            limits.spend(Rate.NEW_ROOMS, caller.user().id());
            limits.spend(Rate.DAILY_ROOMS, caller.address());
            if (create.code() != null) {
                // A refusal reveals that a table has this code, so it counts as a guess.
                limits.spend(Rate.ROOM_CODES, caller.address());
            }
            create(request, create);
            return;
        }
        if (message instanceof EventCreate create) {
            limits.spend(Rate.NEW_ROOMS, caller.user().id());
            limits.spend(Rate.DAILY_ROOMS, caller.address());
            sql.run(
                    () -> creator.make(caller.user(), create),
                    code -> rooms.send(code, request),
                    failure -> replies.fail(caller, create, failure));
            return;
        }
        if (mayBeAGuess(message)) {
            limits.spend(Rate.ROOM_CODES, caller.address());
        } else if (message instanceof RoomLog) {
            limits.spend(Rate.ROOM_LOGS, caller.user().id());
        }
        rooms.send(RoomCodes.read(((RoomAddressed) message).room()), request);
    }

    /** A whole hall of people at one address joins new tables every round, and guesses nothing. */
    private static boolean mayBeAGuess(ClientMessage message) {
        return (message instanceof RoomJoin join
                        && join.roomId() == null
                        && !RoomCodes.isUnguessable(RoomCodes.read(join.room())))
                || (message instanceof EventJoin entry && entry.eventId() == null);
    }

    /** The new room attaches the host and sends the ack. */
    private void create(RoomCommand.Request request, RoomCreate create) {
        User host = request.caller().user();
        Consumer<String> enter = code -> rooms.send(code, request);
        Consumer<RuntimeException> fail =
                failure -> replies.fail(request.caller(), create, failure);
        newRooms.load(
                new RoomCreator.Order(host, create),
                made -> made.ifPresentOrElse(
                        enter, () -> sql.run(() -> creator.make(host, create), enter, fail)),
                fail);
    }

    @Override
    public void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        if (message instanceof RoomAddressed addressed) {
            var reply = new ErrorReply(message.id(), refusal.code(), refusal.getMessage());
            rooms.send(
                    RoomCodes.read(addressed.room()),
                    new RoomCommand.Request(caller, message, null, reply));
            return;
        }
        sql.run(
                () -> creator.madeBy(caller.user(), message.id()).orElseThrow(() -> refusal),
                code -> rooms.send(code, new RoomCommand.Request(caller, message)),
                failure -> replies.fail(caller, message, failure));
    }
}
