package parlor.server.rooms;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.SeatView;
import parlor.protocol.TableView;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.euchre.Pass;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;
import parlor.protocol.spades.Bid;
import parlor.protocol.spades.SpadesPhase;
import parlor.protocol.spades.SpadesTable;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;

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
 * and in secret against a clock, people may join late, and passing gives up. It borrows Spades'
 * wire types, since those are sealed.
 */
final class SealedBids implements Game<SealedBids.State> {
    static final Duration LIMIT = Duration.ofSeconds(30);

    /** Every input other than a move, in order. */
    final List<Input> heard = new CopyOnWriteArrayList<>();

    record State(
            int round,
            Set<Integer> seats,
            Map<Integer, Integer> bids,
            List<Integer> revealed,
            boolean over) {}

    @JsonTypeName("joined")
    record Joined(int seat) implements GameEvent {}

    @JsonTypeName("sealed")
    record Sealed(int seat, int bid) implements GameEvent {}

    @JsonTypeName("opened")
    record Opened() implements GameEvent {}

    @JsonTypeName("ended")
    record Ended() implements GameEvent {}

    @Override
    public GameInfo info() {
        return new GameInfo("bids", "Sealed Bids", 2, 20, List.of(), List.of());
    }

    @Override
    public List<Class<? extends GameEvent>> eventTypes() {
        return List.of(Joined.class, Sealed.class, Opened.class, Ended.class);
    }

    @Override
    public State initial(Options options) {
        return new State(1, Set.of(), Map.of(), List.of(), false);
    }

    @Override
    public Decision decide(State state, Input input, Circumstances circumstances) {
        if (input instanceof Input.Act act) {
            return act(state, act.seat(), act.move());
        }
        heard.add(input);
        if (input instanceof Input.Start start) {
            return Decision.accept(
                    start.seats().stream().map(Joined::new).toArray(GameEvent[]::new));
        } else if (input instanceof Input.Attendance news && news.change() == Input.Change.JOINED) {
            return Decision.accept(new Joined(news.seat()));
        } else if (input instanceof Input.TimeUp) {
            return Decision.accept(new Opened());
        }
        return input instanceof Input.Close ? Decision.accept(new Ended()) : Decision.accept();
    }

    private static Decision act(State state, int seat, Move move) {
        if (move instanceof Pass) {
            return Decision.accept(new Ended());
        }
        if (!(move instanceof Bid bid)) {
            throw new UnsupportedOperationException("A planted bug");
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

    /** The round is the hand's number, and the last round's bids are the scores. */
    @Override
    public TableView table(State state) {
        return new SpadesTable(
                SpadesPhase.BIDDING,
                state.round(),
                0,
                null,
                List.of(),
                List.of(),
                null,
                false,
                state.revealed(),
                List.of(),
                null,
                null);
    }

    @Override
    public SeatView seat(State state, int seat, int step) {
        return new CardSeatView(seat, step, List.of(), List.of(), null);
    }

    @Override
    public List<RoundLog> log(State state) {
        return List.of();
    }

    @Override
    public Optional<List<Standing>> result(State state) {
        return Optional.of(state.seats().stream()
                        .map(seat -> new Standing(seat, state.round(), false))
                        .toList())
                .filter(standings -> state.over());
    }

    @Override
    public boolean wasPlayed(State state) {
        return true;
    }

    @Override
    public String ending(State state) {
        return "The bids are in";
    }

    @Override
    public Measure measure() {
        return Measure.TOTAL_POINTS;
    }

    @Override
    public boolean seatsLatecomers() {
        return true;
    }

    @Override
    public boolean ignoresStep(Move move) {
        return move instanceof Pass;
    }
}
