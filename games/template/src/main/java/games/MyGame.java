package games;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.*;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameEvent;
import parlor.games.api.GameSpec;
import parlor.games.api.Input;
import parlor.games.api.Lists;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.protocol.Move;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Noughts and crosses. Seat 0 is X, and goes first. */
public final class MyGame implements ListsLegalMoves<MyGame.Board, MyGame.Mark, MyGame.Marked> {
    private static final List<Integer> SEATS = List.of(0, 1);
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    /** The move that a player sends. Cells count from 0, row by row. */
    @JsonTypeName("mark")
    public record Mark(int cell) implements Move {}

    /** The event that is stored. */
    @JsonTypeName("marked")
    public record Marked(int cell) implements GameEvent {}

    /** What everyone is sent: "X", "O" or "" for each cell. */
    public record Table(List<String> cells) {}

    /** The state of a match: the cells that have been marked, in order. */
    public record Board(List<Integer> marked) {
        int turn() {
            return marked.size() % 2;
        }

        String at(int cell) {
            return !marked.contains(cell) ? "" : marked.indexOf(cell) % 2 == 0 ? "X" : "O";
        }

        boolean hasLine() {
            return Stream.of(LINES)
                    .map(line -> at(line[0]) + at(line[1]) + at(line[2]))
                    .anyMatch(line -> line.equals("XXX") || line.equals("OOO"));
        }
    }

    @Override
    public GameSpec spec() {
        return GameSpec.of("mygame", "My Game")
                .describedAs("Three in a row wins.", "Take turns to mark a cell. X goes first.")
                .players(2, 2)
                .moves(Mark.class)
                .events(Marked.class)
                .build();
    }

    @Override
    public Board initial(Options options) {
        return new Board(List.of());
    }

    @Override
    public Decision<Marked> decide(Board board, Input<Mark> input, Context context) {
        if (!(input instanceof Input.Act<Mark> act)) {
            return Decision.accept();
        } else if (!isAsked(board, act.seat())) {
            return Decision.notYourTurn();
        } else if (!legalMoves(board, act.seat()).contains(act.move())) {
            return Decision.refuse("bad_cell", "Choose an empty cell, from 0 to 8.");
        }
        return Decision.accept(new Marked(act.move().cell()));
    }

    @Override
    public Board apply(Board board, Marked event) {
        return new Board(Lists.append(board.marked(), event.cell()));
    }

    @Override
    public Optional<Question> question(Board board) {
        Question turn = Question.turn(board.marked().size(), board.turn());
        return result(board).isPresent() ? Optional.empty() : Optional.of(turn);
    }

    @Override
    public List<Mark> legalMoves(Board board, int seat) {
        return IntStream.range(0, 9)
                .filter(i -> board.at(i).isEmpty())
                .mapToObj(Mark::new)
                .toList();
    }

    @Override
    public Table table(Board board) {
        return new Table(IntStream.range(0, 9).mapToObj(board::at).toList());
    }

    @Override
    public Optional<Result> result(Board board) {
        if (board.hasLine()) {
            Sentence ending =
                    Sentence.of("line", "A line after %d marks", board.marked().size());
            return Optional.of(Result.winner(1 - board.turn(), SEATS, ending));
        }
        Result draw = Result.draw(SEATS, Sentence.of("draw", "The board is full"));
        return board.marked().size() == 9 ? Optional.of(draw) : Optional.empty();
    }
}
