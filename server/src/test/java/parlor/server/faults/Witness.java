package parlor.server.faults;

import com.google.errorprone.annotations.FormatMethod;

import org.jdbi.v3.core.Handle;

import parlor.loadtest.games.SeenView;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.rooms.output.StoredMessageIds;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Holds the server to what it has told the people at one table: everyone sees the same history, it
 * never goes back, and the journal has each accepted message once and no refused one. A broken
 * promise is an {@link AssertionError}.
 */
final class Witness {
    /** Refusals that a fair player can get by losing a race with another, or with a clock. */
    private static final Set<String> RACES = Set.of(
            "stale_step",
            "too_late",
            "too_early",
            "not_playing",
            "not_host",
            "nobody_to_guess",
            "match_in_progress");

    private record Glimpse(int seq, Integer seat) {}

    private final String table;
    private final StoredJournal journal = new StoredJournal();
    private final Map<Glimpse, Integer> glimpses = new HashMap<>();
    private final Set<Long> accepted = new HashSet<>();
    private final Set<Long> refused = new HashSet<>();
    private final Map<Long, ClientMessage> unconfirmed = new HashMap<>();
    private final Set<String> finishedMatches = new HashSet<>();
    private UUID roomId;
    private int latestSeq = -1;
    private int moves;

    Witness(String table) {
        this.table = table;
    }

    int latestSeq() {
        return latestSeq;
    }

    int moves() {
        return moves;
    }

    int finishedMatches() {
        return finishedMatches.size();
    }

    boolean knowsItsRoom() {
        return roomId != null;
    }

    boolean isOf(UUID room) {
        return room.equals(roomId);
    }

    StoredJournal journal() {
        return journal;
    }

    void learned(RoomInfo info) {
        roomId = UUID.fromString(info.roomId());
        if (info.status() == RoomStatus.FINISHED) {
            finishedMatches.add(info.matchId());
        }
    }

    /**
     * Checks a view.
     *
     * @param before the last on the same socket, or null
     * @param leastSeq the latest that anyone had seen when this socket asked to join
     */
    void saw(RoomView view, SeenView before, int leastSeq) {
        int seq = view.seq();
        if (before != null && seq != before.seq() + 1) {
            throw broken("view %d followed view %d", seq, before.seq());
        }
        if (seq < leastSeq) {
            throw broken("lost: a rejoin went back from view %d to %d", leastSeq, seq);
        }
        latestSeq = Math.max(latestSeq, seq);
        remember(new Glimpse(seq, null), view.table());
        if (view.you() != null) {
            remember(new Glimpse(seq, view.you().seat()), view.you());
        }
    }

    private void remember(Glimpse glimpse, Object content) {
        if (glimpses.computeIfAbsent(glimpse, first -> content.hashCode()) != content.hashCode()) {
            throw broken("lost: %s was shown in two different forms, now %s", glimpse, content);
        }
    }

    void accepted(User user, ClientMessage message, SeenView view) {
        long receipt = StoredMessageIds.of(user, message);
        if (message instanceof RoomMove move && (view == null || view.step() <= move.step())) {
            throw broken("lost: %s was acknowledged, but is in no view", move);
        }
        if (accepted.add(receipt)) {
            unconfirmed.put(receipt, message);
            moves += message instanceof RoomMove ? 1 : 0;
        }
    }

    /** The message is null if it was a join or a ping. */
    void refused(User user, ClientMessage message, ErrorReply error) {
        if (message != null && accepted.contains(StoredMessageIds.of(user, message))) {
            throw broken("lost: %s was acknowledged, and later got %s", message, error);
        }
        if (message == null || !RACES.contains(error.code())) {
            throw broken("%s got %s", message, error);
        }
        refused.add(StoredMessageIds.of(user, message));
        requireNoEffect(StoredMessageIds.of(user, message));
    }

    /** Reads what the journal has gained, and compares it with all that has been shown. */
    void audit(Handle database) {
        if (roomId != null) {
            journal.catchUp(database, roomId, this::broken).forEach(this::requireNoEffect);
            compare();
        }
    }

    /** Compares with the journal as last read, if it has been. */
    void compare() {
        if (!journal.hasBeenRead()) {
            return;
        }
        unconfirmed.forEach((receipt, message) -> {
            if (!journal.has(receipt)) {
                throw broken("lost: %s was acknowledged, but is not stored", message);
            }
        });
        unconfirmed.clear();
        if (latestSeq > journal.latestSeq()) {
            throw broken("lost: view %d was shown, but is not stored", latestSeq);
        }
    }

    /** The slower checks: no row has changed since it was read, and each result is kept once. */
    void auditInFull(Handle database) {
        audit(database);
        journal.requireUnchanged(database, roomId, this::broken);
        Set<String> kept = database.select("SELECT id::text FROM match WHERE room_id = ?", roomId)
                .mapTo(String.class)
                .set();
        if (!kept.containsAll(finishedMatches) || !kept.equals(journal.endedMatches())) {
            throw broken(
                    "%d matches were seen to end and the journal ends %d, but history has %d",
                    finishedMatches.size(), journal.endedMatches().size(), kept.size());
        }
    }

    private void requireNoEffect(long receipt) {
        if (refused.contains(receipt) && journal.has(receipt)) {
            throw broken("a refused message took effect");
        }
    }

    private AssertionError broken(String what) {
        return new AssertionError("At " + table + ", " + what);
    }

    @FormatMethod
    private AssertionError broken(String format, Object... values) {
        return broken(format.formatted(values));
    }
}
