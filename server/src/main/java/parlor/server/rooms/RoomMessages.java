package parlor.server.rooms;

import org.jdbi.v3.core.ConnectionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.ClientMessage;
import parlor.protocol.User;
import parlor.protocol.client.RoomAddressed;
import parlor.protocol.client.RoomCreate;
import parlor.protocol.client.RoomJoin;
import parlor.protocol.server.ErrorReply;
import parlor.server.messaging.Caller;
import parlor.server.messaging.MessageHandler;
import parlor.server.messaging.RoomCommand;
import parlor.server.messaging.RoomPost;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.RoomState;
import parlor.server.storage.Database;
import parlor.server.support.Rate;
import parlor.server.support.Refusal;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Takes clients' room messages: it makes new rooms, and posts the rest to the room they name. */
public final class RoomMessages implements MessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(RoomMessages.class);

    private final RoomPost rooms;
    private final Surroundings world;

    public RoomMessages(RoomPost rooms, Surroundings world) {
        this.rooms = rooms;
        this.world = world;
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        if (message instanceof RoomCreate create) {
            create(caller, create);
            return;
        }
        if (message instanceof RoomJoin join && join.roomId() == null) {
            world.limits().spend(Rate.ROOM_CODES, caller.address());
        }
        rooms.send(
                RoomCodes.read(((RoomAddressed) message).room()),
                new RoomCommand.Request(caller, message));
    }

    /** Stores the room, and leaves it to the room itself to show its host in and to answer. */
    private void create(Caller caller, RoomCreate create) {
        Catalog.Offer game = world.catalog().find(create.game());
        UUID id = UUID.randomUUID();
        User host = caller.user();
        var settings = RoomSettings.change(
                new RoomEvent.Configured(Map.of(), null, false),
                id,
                game.rules().info(),
                create.options(),
                create.password(),
                create.botTakeover());
        world.limits().spend(Rate.NEW_ROOMS, host.id());

        Instant now = world.time().now();
        var opening = List.of(new Entry(
                now.toEpochMilli(),
                null,
                null,
                List.of(
                        settings,
                        new RoomEvent.Entered(host.id(), host.name()),
                        new RoomEvent.Seated(host.id(), 0),
                        new RoomEvent.HostChosen(host.id()))));
        var room = new JournalRepository.NewRoom(
                id,
                game.rules().info().id(),
                UUID.fromString(host.id()),
                create.id(),
                now,
                game.json().write(opening),
                RoomState.replay(game.rules(), opening).listing());
        world.sql()
                .run(
                        () -> storeUnderFreeCode(room),
                        code -> rooms.send(code, new RoomCommand.Request(caller, create)),
                        failure -> createFailed(caller, create, failure));
    }

    private String storeUnderFreeCode(JournalRepository.NewRoom room) {
        Optional<String> code = Optional.empty();
        while (code.isEmpty()) {
            code = world.repository()
                    .create(
                            room,
                            RoomCodes.random(world.random()),
                            room.at().minus(Receipts.REMEMBERED));
        }
        return code.get();
    }

    private void createFailed(Caller caller, RoomCreate create, RuntimeException failure) {
        Refusal refusal;
        if (failure instanceof Refusal busy) {
            refusal = busy;
        } else if (failure instanceof ConnectionException) {
            refusal = Refusal.unavailable();
        } else if (Database.isOutage(failure)) {
            // The room may or may not exist, and an error would promise that it does not.
            world.clients().drop(caller.connection());
            return;
        } else {
            LOG.error("Cannot make a room", failure);
            refusal = Refusal.internalError();
        }
        world.clients()
                .send(
                        caller.connection(),
                        world.codec()
                                .encode(new ErrorReply(
                                        create.id(), refusal.code(), refusal.getMessage())));
    }
}
