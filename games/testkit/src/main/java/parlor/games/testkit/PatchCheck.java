package parlor.games.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.GameData;
import parlor.protocol.SeatView;
import parlor.protocol.patch.PatchWriter;
import parlor.protocol.patch.Patches;
import parlor.protocol.server.ServerMessage.RoomView;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Follows a match as a browser does, which gets one whole view and then only what has changed. */
final class PatchCheck {
    private final Codec codec = new Codec();
    private final PatchWriter writer = codec.newPatchWriter();
    private @Nullable RoomView last;
    private @Nullable ObjectNode rebuilt;

    void follow(Record table, Record seat) {
        var view = RoomView.of(
                "ROOM",
                last == null ? 0 : last.seq() + 1,
                null,
                new GameData("game", table),
                null,
                new SeatView("game", 0, 0, null, seat, null));
        ObjectNode whole = parse(codec.encode(view));
        if (last == null || rebuilt == null) {
            rebuilt = whole;
        } else {
            Patches.apply(parse(writer.write(last, view)), rebuilt);
            assertEquals(
                    whole,
                    rebuilt,
                    "a view, rebuilt from what changed (nothing in a view may be changed once it is made)");
        }
        last = view;
    }

    private ObjectNode parse(byte[] json) {
        try {
            return codec.decodeResponse(json, ObjectNode.class);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
