package parlor.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;

import parlor.server.games.euchre.Euchre;
import parlor.server.games.spades.Spades;

import java.io.IOException;
import java.io.InputStream;

/** Stored card games that were ended a move into their second hand. Never edit the files. */
class StoredEarlyEndTest {
    @Test
    void bothGamesReplayToOneHandAndNoWinner() throws IOException {
        assertEndedEarly(new Spades());
        assertEndedEarly(new Euchre());
    }

    private static <S> void assertEndedEarly(Game<S> game) throws IOException {
        StoredMatch stored;
        String file = "/matches/" + game.info().id() + "-ended-early.json";
        try (InputStream json = StoredEarlyEndTest.class.getResourceAsStream(file)) {
            stored = StoredMatch.read(game, new String(json.readAllBytes(), UTF_8));
        }
        S state = stored.replay(game);
        Options options = Options.restored(game.info(), stored.options());

        assertThat(game.log(state)).hasSize(1);
        assertThat(game.result(state).orElseThrow()).hasSize(4).noneMatch(Standing::won);
        for (int seat = 0; seat < 4; seat++) {
            assertThat(game.turns(options, stored.events(), seat))
                    .as("the moves for review")
                    .map(Turn::round)
                    .containsOnly(1);
        }
    }
}
