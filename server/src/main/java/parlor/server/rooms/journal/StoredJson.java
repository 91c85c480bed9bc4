package parlor.server.rooms.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;

import parlor.server.games.Game;
import parlor.server.history.MatchRecord;

import java.io.UncheckedIOException;
import java.util.List;

/** Reads and writes the stored form of one game's journal entries and match records. */
public final class StoredJson {
    /** Stored in each journal row. Raise it for any change that an older reader would misread. */
    static final int JOURNAL_FORMAT = 1;

    private final ObjectMapper mapper;

    public StoredJson(Game<?> game) {
        mapper = JsonMapper.builder()
                .defaultPropertyInclusion(JsonInclude.Value.construct(
                        JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .registerSubtypes(RoomEvent.class.getPermittedSubclasses())
                .registerSubtypes(List.copyOf(game.eventTypes()))
                .build();
    }

    public String write(List<Entry> entries) {
        return encode(entries);
    }

    public String write(MatchRecord record) {
        return encode(record);
    }

    public List<Entry> readEntries(String json) {
        return List.of(decode(json, Entry[].class));
    }

    public MatchRecord readRecord(String json) {
        return decode(json, MatchRecord.class);
    }

    private String encode(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private <T> T decode(String json, Class<T> type) {
        try {
            return mapper.readValue(json, type);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
