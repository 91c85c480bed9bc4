package parlor.server.rooms.journal;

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
