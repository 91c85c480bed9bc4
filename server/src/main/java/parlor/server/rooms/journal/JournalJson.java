package parlor.server.rooms.journal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

import parlor.games.api.GameSpec;
import parlor.server.storage.StoredJson;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the stored form of one game's journal entries. */
public final class JournalJson {
    /** Stored in each journal row. Raise it for any change that an older reader would misread. */
    static final int JOURNAL_FORMAT = 1;

    private static final StoredJson WRITER = new StoredJson(List.of());

    private final StoredJson form;

    public JournalJson(GameSpec game) {
        var kinds = new ArrayList<Class<?>>(game.eventKinds());
        kinds.addAll(List.of(RoomEvent.class.getPermittedSubclasses()));
        form = new StoredJson(kinds);
    }

    /** Takes any game's entries, since a row can span a change of game. */
    public static byte[] write(List<Entry> entries) {
        return WRITER.writeBytes(entries);
    }

    /**
     * Reads these kinds of event from all that is left of a journal, whatever games it has had.
     * Those of its checkpoints repeat earlier ones.
     */
    public List<RoomEvent> readEvents(List<String> rows, List<Class<? extends RoomEvent>> kinds) {
        List<String> types = kinds.stream()
                .map(kind ->
                        requireNonNull(kind.getAnnotation(JsonTypeName.class)).value())
                .toList();
        var stored = new ArrayList<JsonNode>();
        for (String row : rows) {
            for (JsonNode entry : form.read(row, JsonNode.class)) {
                entry.path("checkpoint").path("events").forEach(stored::add);
                entry.path("events").forEach(stored::add);
            }
        }
        return stored.stream()
                .filter(event -> types.contains(event.path("type").asText()))
                .map(event -> form.read(event, RoomEvent.class))
                .toList();
    }

    /**
     * Reads a journal, oldest first. Entries before the last checkpoint may be another game's, and
     * keep only what is still needed of them: their time and receipt.
     */
    public List<Entry> readEntries(List<String> rows) {
        var entries = new ArrayDeque<Entry>();
        boolean superseded = false;
        for (int row = rows.size() - 1; row >= 0; row--) {
            JsonNode stored = form.read(rows.get(row), JsonNode.class);
            for (int i = stored.size() - 1; i >= 0; i--) {
                var entry = (ObjectNode) stored.get(i);
                if (superseded) {
                    entry.retain("at", "receipt").putArray("events");
                }
                superseded |= entry.hasNonNull("checkpoint");
                entries.addFirst(form.read(entry, Entry.class));
            }
        }
        return List.copyOf(entries);
    }
}
