package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;

import parlor.protocol.User;
import parlor.protocol.server.BotLevel;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.state.RoomState;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * A journal row with a bot of each level, and a bot account. The first two bots are as releases
 * with only two levels wrote them. The file is never edited.
 */
class StoredBotsTest {
    @Test
    void levelsAndMarksAreReadWrittenAndCarriedByACheckpoint() throws IOException {
        String row;
        try (InputStream file = getClass().getResourceAsStream("/stored/journal-bot-levels.json")) {
            row = new String(file.readAllBytes(), UTF_8).strip();
        }
        var spades = TestServer.builtIn("spades");
        List<Entry> entries = new JournalJson(spades.spec()).readEntries(List.of(row));
        assertThat(new String(JournalJson.write(entries), UTF_8)).isEqualTo(row);

        RoomState stored = RoomState.replay(spades, entries);
        RoomState carried = RoomState.replay(
                spades, List.of(new Entry(0, null, stored.checkpoint(), List.of())));
        for (RoomState state : List.of(stored, carried)) {
            assertThat(List.of(1, 2, 3))
                    .map(state.seating()::botLevelAt)
                    .containsExactly(BotLevel.EXPERT, BotLevel.BASIC, BotLevel.GENTLE);
            assertThat(state.seating().members()).map(User::automated).containsExactly(false, true);
            assertThat(state.chat().recent().get(0).author().bot()).isTrue();
        }
    }
}
