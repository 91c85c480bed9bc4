package parlor.games.api.bots;

import parlor.games.api.Game;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.Options;
import parlor.protocol.Move;

import java.util.List;

/**
 * All that one seat knows. A bot gets this and nothing else, so it cannot peek.
 *
 * @param asked whether the game is waiting for this seat
 * @param table what {@link Game#table} gave
 * @param you what {@link Game#seat} gave
 * @param legal empty if the seat is not asked, or the game lists no moves
 * @param seen what {@link HasBot#seen} gave
 * @param log what {@link KeepsRoundLog#log} gave, for a bot that learns how the others play
 */
public record Knowledge(
        Options options,
        int seat,
        boolean asked,
        Record table,
        Record you,
        List<Move> legal,
        List<SeenMove> seen,
        List<? extends Record> log) {
    public static <S> Knowledge of(Game<S, ?, ?> game, Options options, S state, int seat) {
        boolean asked = game.isAsked(state, seat);
        return new Knowledge(
                options,
                seat,
                asked,
                game.table(state),
                game.seat(state, seat),
                asked && game instanceof ListsLegalMoves<S, ?, ?> lists
                        ? List.copyOf(lists.legalMoves(state, seat))
                        : List.of(),
                game instanceof HasBot<S, ?, ?> counts ? counts.seen(state, seat) : List.of(),
                game instanceof KeepsRoundLog<S, ?, ?> logged ? logged.log(state) : List.of());
    }

    /** The legal moves of one kind. */
    public <M extends Move> List<M> legal(Class<M> kind) {
        return legal.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
