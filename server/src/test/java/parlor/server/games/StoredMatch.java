package parlor.server.games;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;

import java.util.List;
import java.util.Map;

/** All that is kept of a match: its options and its events. */
record StoredMatch(Map<String, Object> options, List<GameEvent> events) {
    static StoredMatch read(Game<?> game, String json) throws JsonProcessingException {
        var mapper = new ObjectMapper();
        game.eventTypes().forEach(mapper::registerSubtypes);
        return mapper.readValue(json, StoredMatch.class);
    }

    static <S> S fold(Game<S> game, S from, List<GameEvent> events) {
        S state = from;
        for (GameEvent event : events) {
            state = game.apply(state, event);
        }
        return state;
    }

    String json() throws JsonProcessingException {
        return new ObjectMapper().writeValueAsString(this);
    }

    <S> S replay(Game<S> game) {
        return fold(game, game.initial(Options.restored(game.info(), options)), events);
    }
}
