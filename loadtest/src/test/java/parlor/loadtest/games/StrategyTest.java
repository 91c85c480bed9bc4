package parlor.loadtest.games;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.load.LoadStrategy;
import parlor.protocol.Codec;
import parlor.protocol.http.TableSize;

import java.util.List;
import java.util.Map;

/** How many a load test seats at a game whose options set the size of its table. */
class StrategyTest {
    private final Strategy game = new Strategy(
            "dice",
            3,
            6,
            List.of(
                    new TableSize(3, Map.of("table", "small")),
                    new TableSize(6, Map.of("table", "large"))),
            false,
            new LoadStrategy() {},
            new Codec());

    @ParameterizedTest
    @CsvSource({"2, 3", "4, 3", "5, 6", "20, 6"})
    void aPartyGetsTheNearestTableUnlessTheOptionsNameOne(int partySize, int players) {
        assertThat(game.players(partySize, game.optionsFor(partySize))).isEqualTo(players);
        assertThat(game.players(partySize, Map.of("table", "large", "rounds", 2)))
                .isEqualTo(6);
    }
}
