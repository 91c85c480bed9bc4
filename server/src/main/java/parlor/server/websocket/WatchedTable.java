package parlor.server.websocket;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.RoomAddressed;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Delivery;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * The table that an administrator's socket was opened to watch. Its code would let them in as
 * someone else, who is sent the chat, so on this socket the table goes by its id.
 */
final class WatchedTable {
    private static final Codec CODEC = new Codec();

    private final String id;
    private final String link;
    private final String user;
    private final WatchRights rights;
    private @Nullable String code;
    private @Nullable Refusal refusal;

    /**
     * It blocks. A refusal is kept for the first message, since a browser hides why an upgrade
     * failed.
     */
    WatchedTable(String id, String baseUrl, String user, WatchRights rights) {
        this.id = id;
        this.link = baseUrl + "/watch/" + id;
        this.user = user;
        this.rights = rights;
        try {
            code = rights.codeOf(id, user);
        } catch (Refusal refused) {
            refusal = refused;
        }
    }

    boolean hasLapsed() {
        return code != null && !rights.isStillAllowed(user);
    }

    /** Addresses a message to the table's code, or throws the {@link Refusal} that answers it. */
    ClientMessage toRoom(ClientMessage message) {
        if (!(message instanceof RoomAddressed addressed)) {
            return message;
        } else if (code == null) {
            throw requireNonNull(refusal);
        } else if (!addressed.room().equalsIgnoreCase(id)) {
            throw new Refusal("room_not_found", "This socket watches only the table " + id + ".");
        } else if (message instanceof RoomJoin join) {
            // With the id, a later table that has the same code is not joined.
            return new RoomJoin(join.id(), code, true, id, join.password());
        } else if (message instanceof RoomLog log) {
            return new RoomLog(log.id(), code, log.chatOnly(), log.skip(), log.limit());
        } else if (message instanceof RoomDetach) {
            return new RoomDetach(message.id(), code);
        }
        throw new Refusal("tv_only", "This socket only watches the table.");
    }

    List<Delivery> withoutCode(List<Delivery> deliveries) {
        return deliveries.stream()
                .map(each -> each instanceof Delivery.Frame frame ? withoutCode(frame) : each)
                .toList();
    }

    private Delivery withoutCode(Delivery.Frame frame) {
        ObjectNode message;
        try {
            message = CODEC.decodeResponse(frame.json(), ObjectNode.class);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        for (JsonNode part : message.findParents("room")) {
            if (part.get("room").asText().equals(code)) {
                ((ObjectNode) part).put("room", id);
            }
        }
        if (message.get("partOf") instanceof ObjectNode slot) {
            slot.remove("event");
        }
        if (message.has("link")) {
            message.put("link", link);
        }
        return new Delivery.Frame(CODEC.encode(message), frame.isAnswer());
    }
}
