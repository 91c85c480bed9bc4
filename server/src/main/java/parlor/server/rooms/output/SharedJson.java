package parlor.server.rooms.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.server.ServerMessage;

import java.nio.ByteBuffer;

/** A message that is encoded once for all its viewers, to which each one's {@code you} is added. */
public final class SharedJson {
    private static final byte[] YOU = ",\"you\":".getBytes(UTF_8);
    private static final Codec CODEC = new Codec();

    private final byte[] shared;

    /** The message must have no {@code you} of its own. */
    public SharedJson(ServerMessage message) {
        shared = CODEC.encode(message);
    }

    public byte[] withYou(@Nullable Object you) {
        if (you == null) {
            return shared;
        }
        byte[] own = CODEC.encode(you);
        return ByteBuffer.allocate(shared.length + YOU.length + own.length)
                .put(shared, 0, shared.length - 1)
                .put(YOU)
                .put(own)
                .put((byte) '}')
                .array();
    }
}
