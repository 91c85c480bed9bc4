package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Advert;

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
}
