package parlor.loadtest.games;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jspecify.annotations.Nullable;

import parlor.games.api.load.LoadStrategy;
import parlor.protocol.Codec;
import parlor.protocol.Move;
import parlor.protocol.patch.Patches;
import parlor.protocol.server.Countdown;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The little that a player needs of a view, which is kept whole only for the next patch. */
public final class SeenView implements LoadStrategy.View {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Codec PLAIN = new Codec();

    private final ObjectNode whole;
    private final String phase;
    private final int seq;
    private final int step;
    private final @Nullable Countdown clock;

    /** The seat's own part, if it has a move to make. */
    private final @Nullable JsonNode you;

    private Codec codec = PLAIN;

    public SeenView(ObjectNode view) {
        whole = view;
        phase = view.path("table").path("phase").asText();
        seq = view.path("seq").asInt();
        JsonNode seat = view.path("you");
        step = seat.path("step").asInt(-1);
        you = seat.path("asked").asBoolean() || !seat.path("legal").isEmpty()
                ? seat.deepCopy()
                : null;
        JsonNode time = view.get("clock");
        clock = time == null
                ? null
                : new Countdown(
                        time.path("remainingMillis").asLong(),
                        time.path("totalMillis").asLong());
    }

    /** Reads any of the server's messages. */
    public static ObjectNode parse(byte[] json) throws IOException {
        return JSON.readValue(json, ObjectNode.class);
    }

    /**
     * The next view. Only the latest can be patched, or it throws {@link IllegalArgumentException}.
     */
    public SeenView patched(JsonNode patch) {
        Patches.apply(patch, whole);
        return new SeenView(whole);
    }

    public String room() {
        return whole.path("room").asText();
    }

    public int seq() {
        return seq;
    }

    @Override
    public int step() {
        return step;
    }

    @Override
    public boolean asked() {
        return you != null;
    }

    @Override
    public @Nullable Countdown clock() {
        return clock;
    }

    @Override
    public String phase() {
        return phase;
    }

    /** Has the moves in this view read as this game's own. */
    SeenView readWith(Codec game) {
        codec = game;
        return this;
    }

    @Override
    public List<Move> legal() {
        record Legal(List<Move> legal) {}
        return you(Legal.class).legal();
    }

    @Override
    public <T extends Record> T you(Class<T> kind) {
        try {
            return codec.decodeResponse(codec.encode(requireNonNull(you)), kind);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
