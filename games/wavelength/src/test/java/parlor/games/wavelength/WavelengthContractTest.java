package parlor.games.wavelength;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.Standing;
import parlor.games.api.bots.Knowledge;
import parlor.games.testkit.GameContract;
import parlor.games.testkit.StoredMatch;
import parlor.games.wavelength.WavelengthEvent.RoundBegan;
import parlor.games.wavelength.WavelengthEvent.Voted;
import parlor.games.wavelength.WavelengthEvent.WordWritten;
import parlor.games.wavelength.WavelengthEvent.WordsRevealed;
import parlor.games.wavelength.wire.WavelengthMove.CloseEnough;
import parlor.games.wavelength.wire.WavelengthMove.GiveUp;
import parlor.games.wavelength.wire.WavelengthMove.Word;
import parlor.games.wavelength.wire.WavelengthPhase;
import parlor.games.wavelength.wire.WavelengthRound;
import parlor.games.wavelength.wire.WavelengthTable;
import parlor.games.wavelength.wire.WavelengthVerdict;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random play from a small vocabulary, and rewritten secrets, for Wavelength. */
class WavelengthContractTest extends GameContract<WavelengthState> {
    private static final List<Word> WORDS = Stream.of(
                    "sun", "Sun!", "sand", "sea", "🌊", "波", "salt", "gull")
            .map(Word::new)
            .toList();
    private static final List<Move> VOTES = List.of(new CloseEnough(true), new CloseEnough(false));
    private static final List<Move> NONSENSE =
            List.of(new Word(" "), new Word("a\0"), new Word("a".repeat(41)));
    private static final List<Move> GIVING_UP = List.of(new GiveUp());

    @Override
    protected Wavelength game() {
        return new Wavelength();
    }

    @Override
    protected List<String> storedMatches() {
        return List.of("/matches/wavelength.json");
    }

    @Test
    void aStoredWavelengthMatchReplaysToItsSummary() {
        var game = new Wavelength();
        WavelengthState state =
                StoredMatch.load(game, "/matches/wavelength.json").replay(game);
        assertThat(game.log(state))
                .containsExactly(
                        new WavelengthRound(
                                1, List.of("Sun", "sand 🏖"), WavelengthVerdict.NOT_CLOSE),
                        new WavelengthRound(
                                2, List.of("désert", "beach"), WavelengthVerdict.LAPSED),
                        new WavelengthRound(
                                3, List.of("dune", "dunes"), WavelengthVerdict.CLOSE_ENOUGH));
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(new Standing(0, 3, true), new Standing(1, 3, true));
    }

    /** The view lists no moves, so these are the imaginable ones that it implies. */
    @Override
    protected List<Move> offered(Knowledge knowledge) {
        return ((WavelengthTable) knowledge.table()).phase() == WavelengthPhase.OVER
                ? List.of()
                : Stream.concat(answers(knowledge).stream(), GIVING_UP.stream()).toList();
    }

    @Override
    protected List<Move> imaginable() {
        return Stream.of(WORDS, VOTES, NONSENSE, GIVING_UP)
                .<Move>flatMap(List::stream)
                .toList();
    }

    @Override
    protected Move plausible(Knowledge knowledge, Move botsChoice, RandomGenerator random) {
        return any(random.nextInt(30) == 0 ? GIVING_UP : answers(knowledge), random);
    }

    @Override
    protected boolean beginsRound(GameEvent event) {
        return event instanceof RoundBegan;
    }

    @Override
    protected List<GameEvent> disguiseRound(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        boolean revealed = round.contains(new WordsRevealed());
        var disguised = new ArrayList<>(round);
        disguised.replaceAll(event -> {
            if (event instanceof WordWritten written && written.seat() != viewer && !revealed) {
                return new WordWritten(written.seat(), any(WORDS, random).word());
            }
            return event instanceof Voted voted && voted.seat() != viewer
                    ? new Voted(voted.seat(), random.nextBoolean())
                    : event;
        });
        return disguised;
    }

    private static List<Move> answers(Knowledge knowledge) {
        if (!knowledge.asked()) {
            return List.of();
        }
        return ((WavelengthTable) knowledge.table()).phase() == WavelengthPhase.VOTING
                ? VOTES
                : List.copyOf(WORDS);
    }

    private static <T> T any(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
