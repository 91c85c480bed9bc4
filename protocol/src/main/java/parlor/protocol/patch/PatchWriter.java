package parlor.protocol.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.jspecify.annotations.Nullable;

import parlor.protocol.patch.RecordShape.Field;
import parlor.protocol.server.ServerMessage.RoomView;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/**
 * Encodes the {@code room.patch} that leads from one view to the next, for any game. Calls in a row
 * for the same two tables compare those once. It is for one thread, and for no use after it has
 * thrown.
 */
public final class PatchWriter {
    private static final byte[] ROOM = "{\"type\":\"room.patch\",\"room\":\"".getBytes(UTF_8);
    private static final byte[] SEQ = "\",\"seq\":".getBytes(UTF_8);
    private static final byte[] OPS = ",\"ops\":[".getBytes(UTF_8);

    private final PatchBuffer out = new PatchBuffer();
    private final RecordDiff diff;
    private final Field clock;
    private final Field table;
    private final Field progress;
    private final Field you;
    private final Field spectator;
    private final Field host;

    private @Nullable RoomView lastBefore;
    private @Nullable RoomView lastAfter;
    private int opsStart;
    private int publicEnd;

    /** The patch for everyone whose own part has not changed, once one of them has needed it. */
    private byte @Nullable [] publicOnly;

    /** Takes the mapper that writes whole views. */
    public PatchWriter(ObjectMapper mapper) {
        try {
            diff = new RecordDiff(mapper, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        clock = field("clock");
        table = field("table");
        progress = field("progress");
        you = field("you");
        spectator = field("spectator");
        host = field("host");
    }

    private Field field(String name) {
        return Stream.of(diff.shapeOf(RoomView.class).orElseThrow().fields())
                .filter(field -> field.writer().getName().equals(name))
                .findAny()
                .orElseThrow();
    }

    /** Patches that are the same may be the same array. */
    public byte[] write(RoomView before, RoomView after) {
        try {
            if (!sharesPublicPart(before, lastBefore) || !sharesPublicPart(after, lastAfter)) {
                writePublicPart(before, after);
            }
            diff.field(you, before.you(), after.you(), after);
            diff.field(spectator, before.spectator(), after.spectator(), after);
            diff.field(host, before.host(), after.host(), after);
        } catch (Exception bug) {
            throw new IllegalArgumentException(
                    "Cannot encode a view of " + after.table().game(), bug);
        }
        if (out.length() > publicEnd) {
            return finish();
        }
        if (publicOnly == null) {
            publicOnly = finish();
        }
        return publicOnly;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean sharesPublicPart(RoomView view, @Nullable RoomView other) {
        return other != null
                && view.table() == other.table()
                && view.clock() == other.clock()
                && view.progress() == other.progress()
                && view.seq() == other.seq()
                && view.room().equals(other.room());
    }

    private void writePublicPart(RoomView before, RoomView after) throws Exception {
        out.truncate(0);
        out.write(ROOM);
        out.write(JsonStringEncoder.getInstance().quoteAsUTF8(after.room()));
        out.write(SEQ);
        out.writeNumber(after.seq());
        out.write(OPS);
        opsStart = out.length();
        diff.field(clock, before.clock(), after.clock(), after);
        diff.field(table, before.table(), after.table(), after);
        diff.field(progress, before.progress(), after.progress(), after);
        publicEnd = out.length();
        publicOnly = null;
        lastBefore = before;
        lastAfter = after;
    }

    private byte[] finish() {
        int length = out.length();
        if (length == opsStart) {
            out.write(']');
        }
        out.write('}');
        byte[] patch = out.toByteArray();
        // The list closes in place of its last comma.
        patch[patch.length - 2] = ']';
        out.truncate(publicEnd);
        return patch;
    }
}
