package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.GameData;
import parlor.protocol.advice.Hint;

import java.util.List;

/**
 * The message with this id took effect, and its effect is stored.
 *
 * @param room the room's code, in answer to {@code room.create} or {@code quick.join}, or on
 *     accepting an invite
 * @param invite the invite's id, in answer to {@code invite.send} or on accepting one
 * @param rounds finished hands or rounds, oldest first, in answer to {@code room.log}
 * @param chat recent chat, oldest first, in answer to {@code room.log}
 * @param hint in answer to {@code room.hint}
 */
@JsonTypeName("ack")
public record Ack(
        String id,
        @Nullable String room,
        @Nullable String invite,
        @Nullable List<GameData> rounds,
        @Nullable List<ChatLine> chat,
        @Nullable Hint hint)
        implements ServerMessage {
    /** An ack without a hint. */
    public Ack(
            String id,
            @Nullable String room,
            @Nullable String invite,
            @Nullable List<GameData> rounds,
            @Nullable List<ChatLine> chat) {
        this(id, room, invite, rounds, chat, null);
    }

    /** The answer to {@code room.hint}. */
    public static Ack of(String id, Hint hint) {
        return new Ack(id, null, null, null, null, hint);
    }

    /** An ack that carries nothing else. */
    public static Ack of(String id) {
        return new Ack(id, null, null, null, null);
    }
}
