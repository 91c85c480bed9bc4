package parlor.server.rooms;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.client.RoomCreate;
import parlor.protocol.client.RoomJoin;
import parlor.protocol.client.RoomLog;
import parlor.protocol.server.ErrorReply;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.store.RoomCreator;

/** Takes clients' room messages, and posts each to the room that it names or makes. */
public final class RoomMessages implements MessageHandler {
    private final RoomSender rooms;
    private final RoomCreator maker;
    private final Surroundings world;

    public RoomMessages(RoomSender rooms, RoomCreator maker, Surroundings world) {
        this.rooms = rooms;
        this.maker = maker;
        this.world = world;
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        var request = new RoomCommand.Request(caller, message);
        if (message instanceof RoomCreate create) {
            world.limits().spend(Rate.NEW_ROOMS, caller.user().id());
            world.limits().spend(Rate.DAILY_ROOMS, caller.address());
            if (create.code() != null) {
                // Being refused a code tells that a table has it.
                world.limits().spend(Rate.ROOM_CODES, caller.address());
            }
            // It is left to the new room to show its host in and to answer.
            world.sql()
                    .run(
                            () -> maker.make(caller.user(), create),
                            code -> rooms.send(code, request),
                            failure -> world.replies().fail(caller, message, failure));
            return;
        }
        if (message instanceof RoomJoin join && join.roomId() == null) {
            world.limits().spend(Rate.ROOM_CODES, caller.address());
        } else if (message instanceof RoomLog) {
            world.limits().spend(Rate.ROOM_LOGS, caller.user().id());
        }
        rooms.send(RoomCodes.read(((RoomAddressed) message).room()), request);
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
        world.sql()
                .run(
                        () -> maker.madeBy(caller.user(), message.id()).orElseThrow(() -> refusal),
                        code -> rooms.send(code, new RoomCommand.Request(caller, message)),
                        failure -> world.replies().fail(caller, message, failure));
    }
}
