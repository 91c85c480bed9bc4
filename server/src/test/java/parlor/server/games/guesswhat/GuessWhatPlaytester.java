package parlor.server.games.guesswhat;

import parlor.protocol.Move;
import parlor.protocol.guesswhat.Ask;
import parlor.protocol.guesswhat.Begin;
import parlor.protocol.guesswhat.Guess;
import parlor.protocol.guesswhat.GuessWhatSeatView;
import parlor.protocol.guesswhat.GuessWhatTable;
import parlor.protocol.spades.Bid;
import parlor.server.games.GameEvent;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Playtester;
import parlor.server.games.guesswhat.GuessWhatEvent.GuessCameClose;
import parlor.server.games.guesswhat.GuessWhatEvent.GuessMissed;
import parlor.server.games.guesswhat.GuessWhatEvent.MasterChosen;
import parlor.server.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundBegan;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundLost;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundWon;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random play from a small vocabulary, and rewritten secrets, for Guess What. */
public final class GuessWhatPlaytester implements Playtester {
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
            new Ask(" ", "sun"),
            new Ask("Why?", "a\0"),
            new Guess(""),
            new Guess("a".repeat(101)),
            new Bid(3));

    /** The view lists no moves, so these are the imaginable ones that it implies. */
    @Override
    public List<Move> offered(Knowledge knowledge) {
        var you = (GuessWhatSeatView) knowledge.you();
        if (!you.asked()) {
            return List.of();
        }
        return switch (((GuessWhatTable) knowledge.table()).phase()) {
            case ASKING -> ASKS;
            case READY -> Stream.concat(ASKS.stream(), BEGINNING.stream()).toList();
            case GUESSING ->
                WORDS.stream()
                        .filter(word -> !you.wrongGuesses().contains(word))
                        .filter(word -> !you.closeGuesses().contains(word))
                        .<Move>map(Guess::new)
                        .toList();
            case OVER -> List.of();
        };
    }

    @Override
    public List<Move> imaginable() {
        return Stream.of(ASKS, BEGINNING, GUESSES, NONSENSE)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Move plausible(Knowledge knowledge, Move botsChoice, RandomGenerator random) {
        return any(offered(knowledge), random);
    }

    @Override
    public boolean asksAgain() {
        return true;
    }

    @Override
    public boolean beginsRound(GameEvent event) {
        return event instanceof MasterChosen;
    }

    @Override
    public List<GameEvent> disguise(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        if (round.stream()
                .anyMatch(event -> event instanceof RoundWon || event instanceof RoundLost)) {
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
