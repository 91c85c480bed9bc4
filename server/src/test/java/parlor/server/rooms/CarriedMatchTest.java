package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;

import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.state.RoomState;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A journal row whose checkpoint was taken in the middle of a match. The file is never edited. */
class CarriedMatchTest {
    @Test
    void opensWithItsMatchAndItsPeople() throws IOException {
        var spades = TestServer.builtIn("spades");
        RoomState state;
        try (InputStream row =
                getClass().getResourceAsStream("/stored/journal-carried-match.json")) {
            state = RoomState.replay(
                    spades,
                    new JournalJson(spades.spec())
                            .readEntries(List.of(new String(row.readAllBytes(), UTF_8))));
        }

        assertThat(state.isPlaying()).isTrue();
        assertThat(state.view()).isEqualTo(9);
        assertThat(state.step(1)).isEqualTo(3);
        assertThat(state.match().arrivals()).hasSize(54);
        assertThat(state.match().lastHolder(3).name()).isEqualTo("Heir");
        assertThat(state.question().number()).isEqualTo(16);
    }
}
