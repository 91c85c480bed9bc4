package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.Standing;
import parlor.games.api.bots.Knowledge;
import parlor.games.guesswhat.GuessWhatEvent.GuessCameClose;
import parlor.games.guesswhat.GuessWhatEvent.GuessMissed;
import parlor.games.guesswhat.GuessWhatEvent.MasterChosen;
import parlor.games.guesswhat.GuessWhatEvent.QuestionsDealt;
import parlor.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.games.guesswhat.GuessWhatEvent.RoundBegan;
import parlor.games.guesswhat.GuessWhatEvent.RoundLost;
import parlor.games.guesswhat.GuessWhatEvent.RoundWon;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatRiddle;
import parlor.games.guesswhat.wire.GuessWhatSeatView;
import parlor.games.guesswhat.wire.GuessWhatTable;
import parlor.games.testkit.GameContract;
import parlor.games.testkit.StoredMatch;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random play from a small vocabulary, and rewritten secrets, for Guess What. */
class GuessWhatContractTest extends GameContract<GuessWhatState> {
    /** No two match, some are close, and there are more than anyone has attempts. */
    private static final List<String> WORDS =
            List.of("sun", "suns", "sun hat", "sand", "🌊", "波", "salt", "gull", "-5", "5");

    private static final List<Move> ASKS = List.of(
            new Ask("What shines?", "SUN"),
            new Ask("Which way?", "波", List.of("🌊")),
            new Ask("Who knows?", "nobody"));
    private static final List<Move> GUESSES =
            WORDS.stream().<Move>map(Guess::new).toList();
    private static final List<Move> BEGINNING = List.of(new Begin());
    private static final List<Move> NONSENSE = List.of(
            new Ask(" ", "sun"), new Ask("Why?", "a\0"), new Guess(""), new Guess("a".repeat(101)));

    @Override
    protected GuessWhat game() {
        return new GuessWhat();
    }

    @Override
    protected List<String> storedMatches() {
        return List.of(
                "/matches/guesswhat.json",
                "/matches/guesswhat-overruled.json",
                "/matches/guesswhat-pack.json",
                "/matches/guesswhat-drawn.json");
    }

    @Test
    void aStoredGuessWhatMatchReplaysToItsScores() {
        assertThat(game().result(StoredMatch.load(game(), "/matches/guesswhat.json")
                                .replay(game()))
                        .orElseThrow()
                        .standings())
                .containsExactly(
                        new Standing(0, 0, true),
                        new Standing(1, 0, false),
                        new Standing(2, 10, true));
    }

    @Test
    void aStoredOverruleReplaysWithItsPointsMoved() {
        assertThat(game().result(StoredMatch.load(game(), "/matches/guesswhat-overruled.json")
                                .replay(game()))
                        .orElseThrow()
                        .standings())
                .containsExactly(
                        new Standing(0, 0, false),
                        new Standing(1, 10, true),
                        new Standing(2, 0, false));
    }

    /** The view lists no moves, so these are the imaginable ones that it implies. */
    @Override
    protected List<Move> offered(Knowledge knowledge) {
        var you = (GuessWhatSeatView) knowledge.you();
        List<String> choices = ((GuessWhatTable) knowledge.table()).choices();
        if (!knowledge.asked()) {
            return List.of();
        }
        return switch (((GuessWhatTable) knowledge.table()).phase()) {
            case ASKING -> ASKS;
            case READY -> Stream.concat(ASKS.stream(), BEGINNING.stream()).toList();
            case GUESSING ->
                choices != null
                        ? choices.stream().<Move>map(Guess::new).toList()
                        : WORDS.stream()
                                .filter(word -> !you.wrongGuesses().contains(word))
                                .filter(word -> !you.closeGuesses().contains(word))
                                .<Move>map(Guess::new)
                                .toList();
            case REVEALING, OVER -> List.of();
        };
    }

    @Override
    protected List<Move> imaginable() {
        return Stream.of(ASKS, BEGINNING, GUESSES, NONSENSE)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    protected boolean asksAgain() {
        return true;
    }

    /** With a pack: other answers for the questions to come, and other choices by everyone else. */
    @Override
    protected GuessWhatState disguise(GuessWhatState state, int viewer, RandomGenerator random) {
        if (state.deal() == null) {
            return state;
        }
        var questions = new ArrayList<>(state.deal().questions());
        Collections.reverse(questions);
        Turn turn = state.turn();
        GuessWhatRiddle real = turn.riddle();
        List<String> choices = turn.choices();
        Turn other = real == null
                ? turn
                : new Turn(
                        turn.number(),
                        turn.master(),
                        turn.phase(),
                        new GuessWhatRiddle(
                                real.question(),
                                choices == null ? "Another" : any(choices, random),
                                List.of(),
                                real.category(),
                                choices),
                        0,
                        turn.misses(),
                        turn.picks().stream()
                                .map(pick -> pick.seat() == viewer
                                        ? pick
                                        : new GuessWhatGuess(pick.seat(), any(choices, random)))
                                .toList());
        return new GuessWhatState(
                state.options(),
                new QuestionsDealt(state.deal().pack(), questions),
                state.roster(),
                other,
                state.finished(),
                state.reviewable(),
                state.winners());
    }

    @Override
    protected boolean beginsRound(GameEvent event) {
        return event instanceof MasterChosen;
    }

    @Override
    protected List<GameEvent> disguiseRound(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        if (GuessWhatOptions.of(options).usesPack()
                || round.stream()
                        .anyMatch(
                                event -> event instanceof RoundWon || event instanceof RoundLost)) {
            return round;
        }
        boolean isMaster = round.contains(new MasterChosen(viewer));
        boolean begun = round.contains(new RoundBegan());
        boolean missesShown = GuessWhatOptions.of(options).showGuesses();
        // A guesser knows that what they have tried is not the answer.
        List<String> possible = WORDS.stream()
                .filter(word -> !round.contains(new GuessMissed(viewer, word))
                        && !round.contains(new GuessCameClose(viewer, word, false)))
                .toList();
        var disguised = new ArrayList<>(round);
        if (!isMaster) {
            disguised.removeIf(event -> event instanceof GuessCameClose close
                    && close.seat() != viewer
                    && !close.costAttempt());
        }
        disguised.replaceAll(event -> {
            if (event instanceof RiddleSet set && !isMaster) {
                return new RiddleSet(
                        begun ? set.question() : any(WORDS, random),
                        any(possible, random),
                        possible.subList(0, random.nextInt(3)));
            }
            return event instanceof GuessMissed miss
                            && miss.seat() != viewer
                            && !isMaster
                            && !missesShown
                    ? new GuessMissed(miss.seat(), any(WORDS, random))
                    : event;
        });
        return disguised;
    }

    private static <T> T any(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
