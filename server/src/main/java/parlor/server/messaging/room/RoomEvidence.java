package parlor.server.messaging.room;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.ServerMessage.ChatLine;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Finds what somebody has seen in a room, from its journal. It blocks. */
public interface RoomEvidence {
    /**
     * Words that were typed in the game. The author is null if their seat has had several people.
     */
    record Words(@Nullable String author, String text, boolean anonymous) {}

    /** The chat is oldest first, and as it was typed. */
    record Seen(UUID roomId, String code, String game, List<ChatLine> chat, List<Words> typed) {}

    /** As far as it went while they were there; empty if they were not, or the room has gone. */
    Optional<Seen> seenBy(String user, String code);

    /** Whether they began the rated match that is being played, even if they have left it. */
    boolean hasRatingAtStake(String user, String code);

    /** Whether the match being played still keeps it a secret who typed this. */
    boolean hidesAuthor(String text, String code);
}
