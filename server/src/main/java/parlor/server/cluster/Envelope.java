package parlor.server.cluster;

import com.fasterxml.jackson.annotation.JsonProperty;

import parlor.protocol.User;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.user.UserCommand;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * What one node sends another. The names of components are on the wire, so one that is renamed
 * keeps its old name in a {@link JsonProperty}.
 */
sealed interface Envelope {
    /** A command with the room code or user id that it is for. */
    sealed interface Command {
        String key();
    }

    /** For the room with this code. */
    record ToRoom(String key, RoomCommand command) implements Command {}

    /** For the user with this id. */
    record ToUser(String key, UserCommand command) implements Command {}

    /** A command for the node that holds its shard, if the shard is still in this incarnation. */
    record Routed(@JsonProperty("deed") long incarnation, Command command) implements Envelope {}

    /** The sender has given up a shard. Pekko would not say so of a node that is stopping. */
    record ShardReleased(int shard, @JsonProperty("deed") long incarnation) implements Envelope {}

    /** The sender has started, and shards may move to it. */
    record NodeReady() implements Envelope {}

    /** Every connection of this sign-in is to close. */
    record SignOut(String signInId) implements Envelope {}

    /** Every connection of this user is to take their new name. */
    record Rename(User user) implements Envelope {}

    /** Deliveries for connections of one node. What several of them get is in it once. */
    record Deliveries(
            List<Delivery> contents, @JsonProperty("shares") List<Recipient> recipients)
            implements Envelope {
        /** What one connection gets, as indexes of the contents. */
        record Recipient(ConnectionId connection, List<Integer> items) {}

        static Deliveries pack(Map<ConnectionId, List<Delivery>> deliveries) {
            var indexes = new LinkedHashMap<Delivery, Integer>();
            var recipients = new ArrayList<Recipient>(deliveries.size());
            deliveries.forEach((connection, own) -> {
                var items = new ArrayList<Integer>(own.size());
                for (Delivery delivery : own) {
                    indexes.putIfAbsent(delivery, indexes.size());
                    items.add(indexes.get(delivery));
                }
                recipients.add(new Recipient(connection, items));
            });
            return new Deliveries(List.copyOf(indexes.keySet()), recipients);
        }

        void unpack(BiConsumer<ConnectionId, List<Delivery>> deliver) {
            for (Recipient recipient : recipients) {
                deliver.accept(
                        recipient.connection(),
                        recipient.items().stream().map(contents::get).toList());
            }
        }
    }
}
