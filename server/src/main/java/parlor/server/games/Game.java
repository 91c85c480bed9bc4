package parlor.server.games;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.SeatView;
import parlor.protocol.TableView;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules of one game. A game decides an input into events, and folds events into state. Only
 * events are stored, and they hold outcomes (the cards dealt, who won the trick, the points
 * scored), so a stored match replays unchanged after a fix to a shuffle or a rule.
 *
 * @param <S> the whole state of a match, secrets included; immutable
 */
public interface Game<S> {
    /** The game's id, seats, options and presets. */
    GameInfo info();

    /** Every kind of event that {@link #decide} can give, so that stored ones can be read back. */
    List<Class<? extends GameEvent>> eventTypes();

    /** The state before any event. The first input is {@link Input.Start}. */
    S initial(Options options);

    /**
     * What an input leads to. An input that means nothing to this game is accepted with no events.
     */
    Decision decide(S state, Input input, Circumstances circumstances);

    /** Folds in an event, without judging it again. */
    S apply(S state, GameEvent event);

    /** What the match is waiting for; empty once it is over. */
    Optional<Question> question(S state);

    /**
     * What everyone may see. Build it up from public facts; never filter it down from the state.
     */
    TableView table(S state);

    /** What one seat alone may see, carrying the room's {@code step} for that seat. */
    SeatView seat(S state, int seat, int step);

    /** The finished hands or rounds, oldest first, as everyone may see them. */
    List<RoundLog> log(S state);

    /** How each seat did; empty until the match is over. */
    Optional<List<Standing>> result(S state);

    /** Seats on one side win or lose together. In a co-operative game all are on the same. */
    default int side(S state, int seat) {
        return seat;
    }

    /** How a finished match ended, in a line for history lists. It names nobody. */
    String ending(S state);

    /** What the game's leaderboard ranks by. */
    Measure measure();

    /**
     * False if a finished match ended before anything was played, so that it counts for nothing.
     */
    default boolean wasPlayed(S state) {
        return !log(state).isEmpty();
    }

    /** Whether a match with these options is enough of a contest to be rated. */
    default boolean allowsRating(Options options) {
        return true;
    }

    /** Why no match can be played with these options, though each is allowed on its own. */
    default Optional<String> objection(Options options) {
        return Optional.empty();
    }

    /**
     * Why this seat's latest holder, who may have left it, may not say this in the room's chat just
     * now.
     */
    default Optional<Decision.Refused> chatObjection(S state, int seat, String text) {
        return Optional.empty();
    }

    /**
     * Whether these options let players ask the expert for advice, in a match that is not rated.
     */
    default boolean allowsHints(Options options) {
        return false;
    }

    /** Whether the host may end a match, which the game must then do on {@link Input.Close}. */
    default boolean endsOnRequest() {
        return false;
    }

    /**
     * What differs from the default options at a quick table, where no host can keep a match
     * moving, or end it.
     */
    default Map<String, Object> quickOptions() {
        return Map.of();
    }

    /** The moves of the current hand or round that this seat has seen, oldest first. */
    default List<SeenMove> seen(S state, int seat) {
        return List.of();
    }

    /** One seat's moves in a past match, oldest first, in a game that can be reviewed. */
    default List<Turn> turns(Options options, List<GameEvent> events, int seat) {
        return List.of();
    }

    /** Whether someone may take a free seat while a match is being played. */
    default boolean seatsLatecomers() {
        return false;
    }

    /**
     * Why the host may not give this seat to someone else just now.
     *
     * @param from the seat that a latecomer would give up for it; null for a spectator
     */
    default Optional<Decision.Refused> handOverObjection(
            S state, int seat, @Nullable Integer from) {
        return Optional.empty();
    }

    /** Whether a move, such as giving up, counts whatever step it carries. */
    default boolean ignoresStep(Move move) {
        return false;
    }
}
