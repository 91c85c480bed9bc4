package parlor.server.cluster;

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

/** What one node sends another. As with {@code messaging}, no name here ever changes. */
sealed interface Letter {
    /** A command with the room code or user id that it is for. */
    sealed interface Addressed {
        String key();
    }

    /** For the room with this code. */
    record ToRoom(String key, RoomCommand command) implements Addressed {}

    /** For the user with this id. */
    record ToUser(String key, UserCommand command) implements Addressed {}

    /** A command for the node that holds its shard, as long as it does so by this {@link Deed}. */
    record Routed(long deed, Addressed command) implements Letter {}

    /** The sender has given up a shard. Pekko would not say so of a node that is stopping. */
    record Vacated(int shard, long deed) implements Letter {}

    /** The sender has started, and shards may move to it. */
    record Ready() implements Letter {}

    /** Every connection of this sign-in is to close. */
    record SignOut(String signInId) implements Letter {}

    /** Every connection of this user is to take their new name. */
    record Rename(User user) implements Letter {}

    /** Deliveries for connections of one node. What several of them get is in it once. */
    record Parcel(List<Delivery> contents, List<Share> shares) implements Letter {
        /** What one connection gets, as indexes of the contents. */
        record Share(ConnectionId connection, List<Integer> items) {}

        static Parcel pack(Map<ConnectionId, List<Delivery>> deliveries) {
            var indexes = new LinkedHashMap<Delivery, Integer>();
            var shares = new ArrayList<Share>(deliveries.size());
            deliveries.forEach((connection, own) -> {
                var items = new ArrayList<Integer>(own.size());
                for (Delivery delivery : own) {
                    indexes.putIfAbsent(delivery, indexes.size());
                    items.add(indexes.get(delivery));
                }
                shares.add(new Share(connection, items));
            });
            return new Parcel(List.copyOf(indexes.keySet()), shares);
        }

        void unpack(BiConsumer<ConnectionId, List<Delivery>> deliver) {
            for (Share share : shares) {
                deliver.accept(
                        share.connection(),
                        share.items().stream().map(contents::get).toList());
            }
        }
    }
}
