package parlor.games.tricks.notation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Match;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Trick;
import parlor.protocol.Move;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one card game is written down: its deal, and the words for its moves other than cards.
 *
 * @param <D> the game's state for one hand
 */
public abstract class GameNotation<D extends Deal<D>> implements Notation {
    private final CardGame<D> game;
    private final Map<String, Move> movesByWords = new HashMap<>();
    private final Map<Move, String> wordsByMove = new HashMap<>();

    protected GameNotation(CardGame<D> game) {
        this.game = game;
    }

    /** The match before the written hand is dealt. */
    protected abstract Match<D> before(WrittenHand hand, Options options);

    /** The written deal, as the event that would have dealt it. */
    protected abstract Dealing dealing(WrittenHand hand, D undealt) throws NotationException;

    /**
     * A hand from this game's log, written down.
     *
     * @param previous the hand before it in the match, if any
     */
    protected abstract WrittenHand written(
            Map<String, Object> options, Record log, @Nullable Record previous);

    @Override
    public final Position replay(JsonNode hand) throws NotationException {
        return new Replay<>(game, this, HandParser.parse(hand));
    }

    @Override
    public final List<WrittenHand> writeHands(
            Map<String, Object> options, List<? extends Record> log) {
        return IntStream.range(0, log.size())
                .mapToObj(i -> written(options, log.get(i), i == 0 ? null : log.get(i - 1)))
                .toList();
    }

    /** The move that some text stands for, whether or not it would be legal. */
    public final Optional<Move> read(String text) {
        return Optional.ofNullable(movesByWords.get(key(text)))
                .or(() -> CardNotation.card(text).map(Play::new));
    }

    @Override
    public final String write(Move move) {
        return move instanceof Play play
                ? play.card().code()
                : requireNonNull(wordsByMove.get(move));
    }

    /** The standard spelling of every move of a hand, in order. */
    protected final List<String> writeAll(List<SeatMove> bidding, List<Trick> tricks) {
        Stream<Move> plays = tricks.stream()
                .flatMap(trick -> trick.cards().stream())
                .map(played -> new Play(played.card()));
        return Stream.concat(bidding.stream().map(SeatMove::move), plays)
                .map(this::write)
                .toList();
    }

    /** Gives a move its standard spelling, and any others that people use. */
    protected final void spell(Move move, String standard, String... others) {
        wordsByMove.put(move, standard);
        movesByWords.put(key(standard), move);
        for (String other : others) {
            movesByWords.put(key(other), move);
        }
    }

    private static String key(String words) {
        return CardNotation.plain(words).replace(" ", "");
    }
}
