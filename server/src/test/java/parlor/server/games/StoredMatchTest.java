package parlor.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.protocol.meme.MemeChoice;
import parlor.protocol.speedmath.SpeedMathRound;
import parlor.protocol.wavelength.WavelengthRound;
import parlor.protocol.wavelength.WavelengthVerdict;
import parlor.server.Registry;
import parlor.server.bots.HostedGame;
import parlor.server.games.cards.CardGame;
import parlor.server.games.meme.MemeGame;
import parlor.server.games.meme.MemeState;
import parlor.server.games.speedmath.SpeedMath;
import parlor.server.games.speedmath.SpeedMathState;
import parlor.server.games.wavelength.Wavelength;
import parlor.server.games.wavelength.WavelengthState;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Matches stored by earlier versions must replay to the same result for good. If this fails, fix
 * the code and leave the files alone.
 */
class StoredMatchTest {
    @ParameterizedTest
    @CsvSource({"spades, 2, 103, -115", "euchre, 8, 6, 2"})
    void aStoredMatchReplaysToItsResult(String id, int hands, int winners, int losers)
            throws IOException {
        Game<?> game = game(id);
        StoredMatch stored = stored(game);
        assertResult(game, stored, hands, winners, losers);
    }

    @Test
    void aStoredWavelengthMatchReplaysToItsSummary() throws IOException {
        var game = new Wavelength();
        WavelengthState state = stored(game).replay(game);
        assertThat(game.log(state))
                .containsExactly(
                        new WavelengthRound(
                                1, List.of("Sun", "sand 🏖"), WavelengthVerdict.NOT_CLOSE),
                        new WavelengthRound(
                                2, List.of("désert", "beach"), WavelengthVerdict.LAPSED),
                        new WavelengthRound(
                                3, List.of("dune", "dunes"), WavelengthVerdict.CLOSE_ENOUGH));
        assertThat(game.result(state).orElseThrow())
                .containsExactly(new Standing(0, 3, true), new Standing(1, 3, true));
    }

    @Test
    void aStoredMemeMatchReplaysWithoutItsPack() throws IOException {
        var game = new MemeGame(List::of);
        MemeState state = stored(game).replay(game);
        assertThat(game.table(state).result().choices())
                .containsExactly(new MemeChoice(0, 4, 5), new MemeChoice(1, null, 0));
        assertThat(game.ending(state)).isEqualTo("1 of 2 pictures from “Pets”");
        assertThat(game.result(state).orElseThrow())
                .containsExactly(new Standing(0, 5, true, false), new Standing(1, 0, false, false));
    }

    @Test
    void aStoredGuessWhatMatchReplaysToItsScores() throws IOException {
        assertThat(resultOf(game("guesswhat"), ""))
                .containsExactly(
                        new Standing(0, 0, true),
                        new Standing(1, 0, false),
                        new Standing(2, 10, true));
    }

    @Test
    void aStoredOverruleReplaysWithItsPointsMoved() throws IOException {
        assertThat(resultOf(game("guesswhat"), "-overruled"))
                .containsExactly(
                        new Standing(0, 0, false),
                        new Standing(1, 10, true),
                        new Standing(2, 0, false));
    }

    @Test
    void aStoredSpeedMathRaceReplaysToItsTimes() throws IOException {
        var game = new SpeedMath();
        SpeedMathState state = stored(game).replay(game);
        assertThat(game.log(state))
                .map(round -> ((SpeedMathRound) round).tookMillis())
                .containsExactly(Map.of(0, 1500, 2, 2100), Map.of(0, 900), Map.of());
        assertThat(game.result(state).orElseThrow())
                .containsExactly(
                        new Standing(0, 2, true, false), new Standing(2, 1, false, false, true));
    }

    @Test
    void replayingNeverJudgesAgain() throws IOException {
        Game<?> game = game("spades");
        var otherRules = new StoredMatch(
                Map.of("target", 1000, "jokers", false, "blindNil", "off"),
                stored(game).events());
        assertResult(game, otherRules, 2, 103, -115);
    }

    @ParameterizedTest
    @MethodSource("everyGame")
    void theStoredMatchHasEveryKindOfEvent(String id) throws IOException {
        Game<?> game = game(id);
        var events = new ArrayList<>(stored(game).events());
        if (game instanceof CardGame) {
            events.addAll(stored(game, "-ended-early").events());
        } else if (id.equals("guesswhat")) {
            events.addAll(stored(game, "-overruled").events());
        }

        assertThat(events).<Class<?>>map(GameEvent::getClass).containsAll(game.eventTypes());
    }

    static Stream<String> everyGame() {
        return Registry.games().stream().map(game -> game.rules().info().id());
    }

    private static <S> void assertResult(
            Game<S> game, StoredMatch stored, int hands, int winners, int losers) {
        S state = stored.replay(game);
        assertThat(game.log(state)).hasSize(hands);
        assertThat(game.question(state)).isEmpty();
        assertThat(game.result(state).orElseThrow())
                .startsWith(new Standing(0, winners, true), new Standing(1, losers, false));
    }

    private static <S> List<Standing> resultOf(Game<S> game, String variant) throws IOException {
        return game.result(stored(game, variant).replay(game)).orElseThrow();
    }

    private static Game<?> game(String id) {
        return Registry.games().stream()
                .<Game<?>>map(HostedGame::rules)
                .filter(game -> game.info().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static StoredMatch stored(Game<?> game) throws IOException {
        return stored(game, "");
    }

    private static StoredMatch stored(Game<?> game, String variant) throws IOException {
        String file = "/matches/" + game.info().id() + variant + ".json";
        try (InputStream json = StoredMatchTest.class.getResourceAsStream(file)) {
            assertThat(json).as("the test resource " + file).isNotNull();
            return StoredMatch.read(game, new String(json.readAllBytes(), UTF_8));
        }
    }
}
