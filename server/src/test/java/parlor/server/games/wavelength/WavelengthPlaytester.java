package parlor.server.games.wavelength;

import parlor.protocol.Move;
import parlor.protocol.spades.Bid;
import parlor.protocol.wavelength.CloseEnough;
import parlor.protocol.wavelength.GiveUp;
import parlor.protocol.wavelength.WavelengthPhase;
import parlor.protocol.wavelength.WavelengthSeatView;
import parlor.protocol.wavelength.WavelengthTable;
import parlor.protocol.wavelength.Word;
import parlor.server.games.GameEvent;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Playtester;
import parlor.server.games.wavelength.WavelengthEvent.RoundBegan;
import parlor.server.games.wavelength.WavelengthEvent.Voted;
import parlor.server.games.wavelength.WavelengthEvent.WordWritten;
import parlor.server.games.wavelength.WavelengthEvent.WordsRevealed;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random play from a small vocabulary, and rewritten secrets, for Wavelength. */
public final class WavelengthPlaytester implements Playtester {
    private static final List<Word> WORDS = Stream.of(
                    "sun", "Sun!", "sand", "sea", "🌊", "波", "salt", "gull")
            .map(Word::new)
            .toList();
    private static final List<Move> VOTES = List.of(new CloseEnough(true), new CloseEnough(false));
    private static final List<Move> NONSENSE =
            List.of(new Word(" "), new Word("a\0"), new Word("a".repeat(41)), new Bid(3));
    private static final List<Move> GIVING_UP = List.of(new GiveUp());

    /** The view lists no moves, so these are the imaginable ones that it implies. */
    @Override
    public List<Move> offered(Knowledge knowledge) {
        return ((WavelengthTable) knowledge.table()).phase() == WavelengthPhase.OVER
                ? List.of()
                : Stream.concat(answers(knowledge).stream(), GIVING_UP.stream()).toList();
    }

    @Override
    public List<Move> imaginable() {
        return Stream.of(WORDS, VOTES, NONSENSE, GIVING_UP)
                .<Move>flatMap(List::stream)
                .toList();
    }

    @Override
    public Move plausible(Knowledge knowledge, Move botsChoice, RandomGenerator random) {
        return any(random.nextInt(30) == 0 ? GIVING_UP : answers(knowledge), random);
    }

    @Override
    public boolean beginsRound(GameEvent event) {
        return event instanceof RoundBegan;
    }

    @Override
    public List<GameEvent> disguise(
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
        if (!((WavelengthSeatView) knowledge.you()).asked()) {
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
