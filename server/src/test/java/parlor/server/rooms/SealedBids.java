package parlor.server.rooms;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.GameSpec;
import parlor.games.api.Input;
import parlor.games.api.NeverStale;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.SeatsLatecomers;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.protocol.Move;
import parlor.protocol.http.Measure;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A game unlike the card games, to hold rooms to the whole of {@link Game}: everyone bids at once
 * and in secret against a clock, people may join late, and passing gives up.
 */
final class SealedBids implements SeatsLatecomers<SealedBids.State, Move, GameEvent> {
    static final Duration LIMIT = Duration.ofSeconds(30);

    /** Every input other than a move, in order. */
    final List<Input<Move>> heard = new CopyOnWriteArrayList<>();

    record State(
            int round,
            Set<Integer> seats,
            Map<Integer, Integer> bids,
            List<Integer> revealed,
            boolean over) {}

    @JsonTypeName("bid")
    record Bid(int tricks) implements Move {}

    @JsonTypeName("pass")
    record Pass() implements Move, NeverStale {}

    /** The game throws at this. */
    @JsonTypeName("boom")
    record Boom() implements Move {}

    /** The scores are the last round's bids. */
    record Table(int handNumber, List<Integer> scores) {}

    @JsonTypeName("joined")
    record Joined(int seat) implements GameEvent {}

    @JsonTypeName("sealed")
    record Sealed(int seat, int bid) implements GameEvent {}

    @JsonTypeName("opened")
    record Opened() implements GameEvent {}

    @JsonTypeName("ended")
    record Ended() implements GameEvent {}

    @Override
    public GameSpec spec() {
        return GameSpec.of("bids", "Sealed Bids")
                .players(2, 20)
                .moves(SealedBids.class)
                .events(SealedBids.class)
                .rankedBy(Measure.TOTAL_POINTS)
                .build();
    }

    @Override
    public Table table(State state) {
        return new Table(state.round(), state.revealed());
    }

    @Override
    public Optional<Result> result(State state) {
        return Optional.of(Result.bySide(
                        state.seats().stream()
                                .map(seat -> new Standing(seat, state.round(), false))
                                .toList(),
                        seat -> seat,
                        Sentence.of("over", "The bids are in")))
                .filter(result -> state.over());
    }

    @Override
    public State initial(Options options) {
        return new State(1, Set.of(), Map.of(), List.of(), false);
    }

    @Override
    public Decision<GameEvent> decide(State state, Input<Move> input, Context context) {
        if (input instanceof Input.Act<Move> act) {
            return act(state, act.seat(), act.move());
        }
        heard.add(input);
        if (input instanceof Input.Start<Move> start) {
            return Decision.accept(
                    start.seats().stream().map(Joined::new).toArray(GameEvent[]::new));
        } else if (input instanceof Input.SeatChange<Move> news
                && news.change() == Input.Change.JOINED) {
            return Decision.accept(new Joined(news.seat()));
        } else if (input instanceof Input.TimeUp) {
            return Decision.accept(new Opened());
        }
        return input instanceof Input.Close ? Decision.accept(new Ended()) : Decision.accept();
    }

    private static Decision<GameEvent> act(State state, int seat, Move move) {
        if (move instanceof Pass) {
            return Decision.accept(new Ended());
        }
        if (!(move instanceof Bid bid)) {
            throw new AssertionError("A planted bug");
        }
        var sealed = new Sealed(seat, bid.tricks());
        return state.bids().size() + 1 == state.seats().size()
                ? Decision.accept(sealed, new Opened())
                : Decision.accept(sealed);
    }

    @Override
    public State apply(State state, GameEvent event) {
        var seats = new TreeSet<>(state.seats());
        var bids = new TreeMap<>(state.bids());
        if (event instanceof Opened) {
            return new State(state.round() + 1, seats, Map.of(), List.copyOf(bids.values()), false);
        } else if (event instanceof Joined joined) {
            seats.add(joined.seat());
        } else if (event instanceof Sealed sealed) {
            bids.put(sealed.seat(), sealed.bid());
        }
        return new State(state.round(), seats, bids, state.revealed(), event instanceof Ended);
    }

    @Override
    public Optional<Question> question(State state) {
        var waiting = new TreeSet<>(state.seats());
        waiting.removeAll(state.bids().keySet());
        return state.over()
                ? Optional.empty()
                : Optional.of(new Question(state.round(), waiting, Duration.ZERO, LIMIT));
    }
}
