package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.EventAddressed;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Advert;
import parlor.server.tournaments.TableOrders;
import parlor.server.tournaments.TableReport;

import java.util.List;

/**
 * What differs between kinds of table: who may sit, who starts, what an absence means, and who
 * would be rated. A method that is asked for what its table does not allow throws the
 * {@link Refusal} that says why.
 */
public interface TablePolicy {
    /** A member's wish for this seat, or with null to watch. */
    void sit(String user, @Nullable Integer seat);

    /** A member's {@code room.start}. */
    void start(Caller caller);

    void requireHost(String user);

    /** Throws unless spectators can wait, or ask, for a seat here. */
    void requireQueue();

    /** Who would play the next match, which decides whether it is rated. */
    List<String> nextPlayers();

    /** What strangers may know of the table; null for nothing. */
    @Nullable
    Advert advert();

    /**
     * Acts on who is here and who is not, at the end of each input.
     *
     * @param running false stops every wait, to start again in full
     */
    void review(boolean running);

    /** Gives a role of host that nobody owns to a person, at a table that has one. */
    default void appointHost() {}

    /**
     * Follows the entry of someone who has accepted an invite.
     *
     * @param late whether its sender may be long gone
     */
    default void welcomeInvited(String user, boolean late) {}

    /**
     * Seats someone whom the matchmaker sent. If it cannot, it has their message matched again, and
     * says false.
     */
    default boolean admitMatched(Caller caller, QuickJoin join) {
        throw RoomCodes.gone();
    }

    /** A connection that this policy probed has answered. */
    default void heardFrom(Caller caller) {}

    /** This user has asked the matchmaker for another game. */
    default void stopWaiting(String user) {}

    /** Attaches the sender of an {@code event.join}, in a room that is an event. */
    default void joinEvent(Caller caller, EventJoin join) {
        throw RoomCodes.missing(join);
    }

    /** Carries out a member's message if this kind of room has its own way to, and says whether. */
    default boolean perform(Caller caller, ClientMessage message) {
        if (message instanceof EventAddressed) {
            throw new Refusal("not_an_event", "That is a table, and not an event.");
        }
        return false;
    }

    /** A tournament's orders, at one of its tables. */
    default void obey(TableOrders orders) {}

    /** A table's report, in its tournament's room. */
    default void hear(TableReport report) {}

    /** Follows a move that has changed nothing but play, in place of a {@link #review}. */
    default void afterMove() {}

    /** Whether people elsewhere are waiting for this match, which then goes on with nobody here. */
    default boolean isAwaited() {
        return false;
    }

    /** Whether the room has become another kind, and so has to be built again. */
    default boolean isOutdated() {
        return false;
    }

    /** Comes before the room expires or is closed. */
    default void close() {}
}
