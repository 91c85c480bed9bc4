package parlor.games.tricks.notation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Match;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Trick;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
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
    protected abstract Match<D> before(WrittenHand hand, Options options) throws NotationException;

    /** The written deal, as the event that would have dealt it. */
    protected abstract Dealing dealing(WrittenHand hand, D undealt) throws NotationException;

    /**
     * A hand from this game's log, written down.
     *
     * @param previous the hand before it in the match, if any
     */
    protected abstract WrittenHand written(
            Map<String, Object> options, Record log, @Nullable Record previous);

    /**
     * The hand in play as one seat knows it, up to the first lead. Its hands are {@link #onlyOwn}.
     */
    protected abstract WrittenHand opening(Knowledge knowledge);

    /** The options of a written hand, for a game in which other fields imply some. */
    protected Map<String, Object> options(WrittenHand hand) {
        return hand.options();
    }

    /** A written hand with whatever goes without saying filled in. */
    protected WrittenHand completed(WrittenHand hand) {
        return hand;
    }

    @Override
    public final Position replay(JsonNode json) throws NotationException {
        WrittenHand hand = completed(HandParser.parse(json));
        return hand.hidesNothing() ? new Replay<>(this, hand) : new HiddenCards<>(this, hand);
    }

    @Override
    public final WrittenHand writeView(Knowledge knowledge) {
        WrittenHand opening = opening(knowledge);
        Stream<String> cards = knowledge.seen().stream()
                .map(SeenMove::move)
                .filter(Play.class::isInstance)
                .map(this::write);
        return opening.with(
                opening.hands(), Stream.concat(opening.moves().stream(), cards).toList());
    }

    /** Makes up whole matches that a seat could not tell from the one that it is in. */
    public final Function<RandomGenerator, Match<D>> guesses(Knowledge knowledge) {
        var hidden = new HiddenCards<>(this, writeView(knowledge));
        return random -> {
            try {
                return hidden.guess(random).match();
            } catch (NotationException wrong) {
                throw new IllegalStateException("The game wrote a view that it cannot read", wrong);
            }
        };
    }

    @Override
    public final List<WrittenHand> writeHands(
            Map<String, Object> options, List<? extends Record> log) {
        return IntStream.range(0, log.size())
                .mapToObj(i -> written(options, log.get(i), i == 0 ? null : log.get(i - 1)))
                .toList();
    }

    @Override
    public Optional<Move> read(String text) {
        return Optional.ofNullable(movesByWords.get(CardNotation.key(text)))
                .or(() -> CardNotation.card(text).map(Play::new));
    }

    @Override
    public String write(Move move) {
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

    /** The moves before the first lead that a seat has seen. */
    protected final List<String> writeBidding(Knowledge knowledge) {
        return knowledge.seen().stream()
                .map(SeenMove::move)
                .filter(move -> !(move instanceof Play))
                .map(this::write)
                .toList();
    }

    /** The cards that a seat holds, and those that it has played. */
    protected static CardSet heldOrPlayed(Knowledge knowledge) {
        CardSet cards = CardSet.of(((CardSeatView) knowledge.you()).hand());
        for (SeenMove seen : knowledge.seen()) {
            if (seen.seat() == knowledge.seat() && seen.move() instanceof Play play) {
                cards = cards.with(play.card());
            }
        }
        return cards;
    }

    /** Hands that are all hidden but this seat's, and that too if it has yet to look. */
    protected static List<@Nullable List<Card>> onlyOwn(
            Knowledge knowledge, int seats, CardSet dealt) {
        var hands = new ArrayList<@Nullable List<Card>>(Collections.nCopies(seats, null));
        hands.set(knowledge.seat(), dealt.isEmpty() ? null : dealt.toList());
        return hands;
    }

    final CardGame<D> game() {
        return game;
    }

    /** Gives a move its standard spelling, and any others that people use. */
    protected final void spell(Move move, String standard, String... others) {
        wordsByMove.put(move, standard);
        movesByWords.put(CardNotation.key(standard), move);
        for (String other : others) {
            movesByWords.put(CardNotation.key(other), move);
        }
    }
}
