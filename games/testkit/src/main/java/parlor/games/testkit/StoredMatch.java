package parlor.games.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;

import parlor.games.api.Bundled;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.protocol.Codec;

import java.util.List;
import java.util.Map;

/** All that a server keeps of a match: its options and its events. */
public record StoredMatch(Map<String, Object> options, List<GameEvent> events) {
    /** Reads a resource on the class path, such as {@code /matches/first-release.json}. */
    public static StoredMatch load(Game<?, ?, ?> game, String resource) {
        return read(game, new String(Bundled.bytes(game.getClass(), resource), UTF_8));
    }

    static StoredMatch read(Game<?, ?, ?> game, String json) {
        var mapper = new ObjectMapper();
        game.spec().eventKinds().forEach(mapper::registerSubtypes);
        try {
            return mapper.readValue(json, StoredMatch.class);
        } catch (JsonProcessingException failure) {
            throw new AssertionError(
                    "The events cannot be read back from JSON. Does the spec name every kind? "
                            + failure.getOriginalMessage(),
                    failure);
        }
    }

    public String json() {
        return new String(new Codec().encode(this), UTF_8);
    }

    public <S> S replay(Game<S, ?, ?> game) {
        return game.applyAll(game.initial(Options.restored(game.spec(), options)), events);
    }
}
