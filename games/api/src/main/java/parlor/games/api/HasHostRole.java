package parlor.games.api;

import parlor.protocol.Move;

import java.util.Optional;

/**
 * A game that gives the table's host something to do, whether or not they play. The host is never
 * waited for without a clock, and a quick table has none. Their moves have no step, so the rules
 * must refuse any that is doubled or late.
 */
public interface HasHostRole<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /**
     * Who has the role at this moment.
     *
     * @param playing whether they have, or have had, a seat in the match
     * @param standIn whether it is only lent to them, while its owner is away
     */
    record Host(boolean playing, boolean standIn) {}

    /**
     * Why no match can start under this host. One who may not play cannot sit down later either.
     */
    default Optional<Sentence> hostObjection(Options options, Host host) {
        return Optional.empty();
    }

    /** What the host alone is sent, as {@code host}. */
    Optional<? extends Record> host(S state, Host host);

    /** Whether this move is the host's to make now. The server refuses it from anyone else. */
    boolean isHostsMove(S state, M move);

    /** What such a move leads to. */
    Decision<E> decideForHost(S state, Host host, M move, Context context);
}
