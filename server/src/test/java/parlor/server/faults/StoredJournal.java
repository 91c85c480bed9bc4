package parlor.server.faults;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.jdbi.v3.core.Handle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** One room's journal, read from its stored form a little at a time, before any is trimmed. */
final class StoredJournal {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Row(long position, String entries) {}

    private final List<Integer> rowHashes = new ArrayList<>();
    private final Set<Long> receipts = new HashSet<>();
    private final Set<String> endedMatches = new HashSet<>();
    private String match;
    private int latestSeq = -1;
    private int botMoves;
    private long lastBotMoveAt;

    /** Reads the new rows, and gives their receipts. */
    List<Long> catchUp(Handle database, UUID room, Function<String, AssertionError> broken) {
        var added = new ArrayList<Long>();
        for (Row row : rows(database, room, rowHashes.size())) {
            if (row.position() != rowHashes.size()) {
                throw broken.apply("the journal has no row " + rowHashes.size());
            }
            rowHashes.add(row.entries().hashCode());
            for (JsonNode entry : parse(row.entries())) {
                if (entry.hasNonNull("receipt")) {
                    added.add(entry.get("receipt").asLong());
                    if (!receipts.add(entry.get("receipt").asLong())) {
                        throw broken.apply("doubled: a message took effect again in " + entry);
                    }
                }
                entry.get("events").forEach(event -> note(event, entry.get("at").asLong()));
            }
        }
        return added;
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

    /** The oldest rows may have been trimmed, and play may have added more. */
    void requireUnchanged(Handle database, UUID room, Function<String, AssertionError> broken) {
        List<Row> rows = rows(database, room, 0);
        int first = (int) rows.get(0).position();
        List<Integer> read = rowHashes.subList(Math.min(first, rowHashes.size()), rowHashes.size());
        if (!rows.stream()
                .limit(read.size())
                .map(row -> row.entries().hashCode())
                .toList()
                .equals(read)) {
            throw broken.apply("lost: rows of the journal have gone or changed");
        }
    }

    private static List<Row> rows(Handle database, UUID room, long from) {
        return database.select(
                        "SELECT position, entries FROM journal WHERE room_id = ? AND position >= ? ORDER BY position",
                        room,
                        from)
                .map((row, context) -> new Row(row.getLong(1), row.getString(2)))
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
        return !rowHashes.isEmpty();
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
