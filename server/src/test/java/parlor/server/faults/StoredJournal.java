package parlor.server.faults;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.jdbi.v3.core.Handle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;

/**
 * One room's journal, read from its stored form a little at a time, before any is trimmed.
 * Compaction joins rows, so what must never change is the order of their entries.
 */
final class StoredJournal {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Row(long lastPosition, JsonNode entries) {}

    private final List<Integer> entryHashes = new ArrayList<>();
    /** For the end of each row that has been read, how many entries come up to there. */
    private final TreeMap<Long, Integer> entriesUpTo = new TreeMap<>();

    private final Set<Long> receipts = new HashSet<>();
    private final Set<String> endedMatches = new HashSet<>();
    private String match;
    private int latestSeq = -1;
    private int botMoves;
    private long lastBotMoveAt;

    /** Reads the new entries, and gives their receipts. */
    List<Long> catchUp(Handle database, UUID room, Function<String, AssertionError> broken) {
        var added = new ArrayList<Long>();
        long read = hasBeenRead() ? entriesUpTo.lastKey() : -1;
        long previous = -1;
        int index = 0;
        for (Row row : rowsFromTheOneBefore(database, room, read + 1)) {
            if (row.lastPosition() == previous) {
                throw broken.apply("doubled: the journal has write " + previous + " twice");
            }
            previous = row.lastPosition();
            if (previous <= read) {
                index = entriesUpTo.get(previous);
                continue;
            }
            for (JsonNode entry : row.entries()) {
                if (index == entryHashes.size()) {
                    add(entry, added, broken);
                } else if (entryHashes.get(index) != entry.hashCode()) {
                    throw broken.apply("lost: compaction changed an entry into " + entry);
                }
                index++;
            }
            entriesUpTo.put(previous, index);
        }
        return added;
    }

    private void add(JsonNode entry, List<Long> added, Function<String, AssertionError> broken) {
        entryHashes.add(entry.hashCode());
        if (entry.hasNonNull("receipt")) {
            added.add(entry.get("receipt").asLong());
            if (!receipts.add(entry.get("receipt").asLong())) {
                throw broken.apply("doubled: a message took effect again in " + entry);
            }
        }
        entry.get("events").forEach(event -> note(event, entry.get("at").asLong()));
    }

    private void note(JsonNode event, long at) {
        switch (event.get("type").asText()) {
            case "matchStarted" -> match = event.get("match").asText();
            case "matchEnded" -> endedMatches.add(match);
            case "played" -> {
                latestSeq = event.get("view").asInt();
                if (event.path("byBot").asBoolean()) {
                    botMoves++;
                    lastBotMoveAt = at;
                }
            }
            default -> {}
        }
    }

    /** Call it straight after {@link #catchUp}. The oldest rows may have been trimmed. */
    void requireUnchanged(Handle database, UUID room, Function<String, AssertionError> broken) {
        var stored = new ArrayList<Integer>();
        for (Row row : rowsFromTheOneBefore(database, room, 0)) {
            row.entries().forEach(entry -> stored.add(entry.hashCode()));
        }
        int trimmed = entryHashes.size() - stored.size();
        if (trimmed < 0 || !stored.equals(entryHashes.subList(trimmed, entryHashes.size()))) {
            throw broken.apply("lost or doubled: entries of the journal have changed");
        }
    }

    private static List<Row> rowsFromTheOneBefore(Handle database, UUID room, long position) {
        return database.createQuery("""
                        SELECT last_position, entries FROM journal_of(:room)
                        WHERE last_position >= (SELECT coalesce(max(last_position), 0) FROM journal_of(:room)
                                                WHERE last_position < :position)
                        ORDER BY last_position""")
                .bind("room", room)
                .bind("position", position)
                .map((row, context) -> new Row(row.getLong(1), parse(row.getString(2))))
                .list();
    }

    private static JsonNode parse(String entries) {
        try {
            return JSON.readTree(entries);
        } catch (JsonProcessingException damaged) {
            throw new AssertionError(entries, damaged);
        }
    }

    boolean hasBeenRead() {
        return !entriesUpTo.isEmpty();
    }

    boolean has(long receipt) {
        return receipts.contains(receipt);
    }

    Set<String> endedMatches() {
        return endedMatches;
    }

    int latestSeq() {
        return latestSeq;
    }

    int botMoves() {
        return botMoves;
    }

    long lastBotMoveAt() {
        return lastBotMoveAt;
    }
}
