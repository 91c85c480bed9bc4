package parlor.server.catalog;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.Move;
import parlor.protocol.RawMove;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The moves of one game that have been read before. A card game has a few dozen, sent over and
 * over.
 */
final class KnownMoves {
    private static final int MOST = 1000;
    private static final int LONGEST_BYTES = 100;

    private final Codec codec;
    private final Map<RawMove, Move> known = new ConcurrentHashMap<>();

    KnownMoves(Codec codec) {
        this.codec = codec;
    }

    Move read(RawMove sent) throws MalformedException {
        Move move = known.get(sent);
        if (move == null) {
            move = codec.decodeMove(sent);
            if (known.size() >= MOST) {
                known.clear();
            }
            if (codec.encode(sent).length <= LONGEST_BYTES) {
                known.put(sent, move);
            }
        }
        return move;
    }
}
