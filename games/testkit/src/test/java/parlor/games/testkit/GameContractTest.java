package parlor.games.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameEvent;
import parlor.games.api.GameSpec;
import parlor.games.api.Input;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.protocol.Move;
import parlor.protocol.http.Measure;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** The contract passes a sound game, and finds each fault that is planted in it. */
class GameContractTest {
    enum Fault {
        NONE(""),
        SHOWS_A_SECRET_TO_ALL("A secret changes what"),
        SHOWS_A_SECRET_TO_A_RIVAL("A secret changes what seat"),
        TELLS_A_SECRET_IN_A_REFUSAL("A secret changes what seat"),
        HAS_NO_DISGUISE("override disguise"),
        LETS_ANYONE_MOVE("accepted, though not offered"),
        LISTS_A_MOVE_THAT_IT_REFUSES("offered, but refused"),
        ROLLS_ITS_OWN_DICE("only from the Context"),
        ROLLS_AGAIN_ON_REPLAY("replayed from its stored events"),
        ASSUMES_THE_FIRST_SEATS("are filled, but"),
        REUSES_A_NUMBER("a number of its own"),
        TAKES_A_SERVERS_FIELD("which the server adds"),
        SENDS_WHAT_JSON_LOSES("a view, after JSON"),
        FORGETS_AN_EVENT("events(...) must name Rolled"),
        RATES_ONE_SIDE("cannot be rated"),
        RANKS_LOW_SCORES_BY_POINTS("ranks high scores first"),
        REFUSES_A_PAUSE("must accept Pause"),
        NEVER_ENDS("did not end");

        final String complaint;

        Fault(String complaint) {
            this.complaint = complaint;
        }
    }

    @JsonTypeName("say")
    record Say(int number) implements Move {}

    @JsonTypeName("rolled")
    record Rolled(Map<Integer, Long> dice) implements GameEvent {}

    @JsonTypeName("said")
    record Said() implements GameEvent {}

    record State(Map<Integer, Long> dice, int moves, long noise) {}

    record Shown(Object value) {}

    record Die(long value) {}

    record Stepped(int step) {}

    /** Everyone has a secret die, and they take turns to say 1 or 2. */
    record Dice(Fault fault) implements ListsLegalMoves<State, Say, GameEvent> {
        private static final SplittableRandom OWN = new SplittableRandom(1);

        @Override
        public GameSpec spec() {
            return GameSpec.of("dice", "Dice")
                    .players(2, 5)
                    .moves(Say.class)
                    .rankedBy(
                            fault == Fault.RANKS_LOW_SCORES_BY_POINTS
                                    ? Measure.TOTAL_POINTS
                                    : Measure.RATING)
                    .events(Said.class, fault == Fault.FORGETS_AN_EVENT ? Said.class : Rolled.class)
                    .build();
        }

        @Override
        public State initial(Options options) {
            return new State(Map.of(), 0, 0);
        }

        @Override
        public Decision<GameEvent> decide(State state, Input<Say> input, Context context) {
            if (input instanceof Input.Start<Say> start) {
                RandomGenerator random = fault == Fault.ROLLS_ITS_OWN_DICE ? OWN : context.random();
                return Decision.accept(new Rolled(start.seats().stream()
                        .collect(Collectors.toMap(seat -> seat, seat -> random.nextLong()))));
            }
            if (!(input instanceof Input.Act<Say> act)) {
                return fault == Fault.REFUSES_A_PAUSE ? Decision.gameOver() : Decision.accept();
            }
            if (!isAsked(state, act.seat()) && fault != Fault.LETS_ANYONE_MOVE) {
                return fault == Fault.TELLS_A_SECRET_IN_A_REFUSAL
                        ? Decision.refuse("no", "Not %s", state.dice())
                        : Decision.notYourTurn();
            }
            return act.move().number() > 2
                    ? Decision.wrongMove("Too high.")
                    : Decision.accept(new Said());
        }

        @Override
        public State apply(State state, GameEvent event) {
            long noise = fault == Fault.ROLLS_AGAIN_ON_REPLAY ? OWN.nextLong() : 0;
            return event instanceof Rolled rolled
                    ? new State(rolled.dice(), 0, noise)
                    : new State(state.dice(), state.moves() + 1, noise);
        }

        @Override
        public Optional<Question> question(State state) {
            List<Integer> seats = state.dice().keySet().stream().sorted().toList();
            int turn = state.moves() % seats.size();
            return Optional.of(Question.turn(
                            fault == Fault.REUSES_A_NUMBER ? turn : state.moves(),
                            fault == Fault.ASSUMES_THE_FIRST_SEATS ? turn : seats.get(turn)))
                    .filter(question -> !isOver(state));
        }

        @Override
        public List<Say> legalMoves(State state, int seat) {
            return List.of(
                    new Say(1), new Say(fault == Fault.LISTS_A_MOVE_THAT_IT_REFUSES ? 3 : 2));
        }

        @Override
        public Record table(State state) {
            return switch (fault) {
                case SHOWS_A_SECRET_TO_ALL -> new Shown(state.dice().toString());

                case SENDS_WHAT_JSON_LOSES -> new Shown(Set.of(1));
                default -> new Shown(state.moves());
            };
        }

        @Override
        public Record seat(State state, int seat) {
            return fault == Fault.TAKES_A_SERVERS_FIELD
                    ? new Stepped(0)
                    : new Die(state.dice()
                            .get(
                                    fault == Fault.SHOWS_A_SECRET_TO_A_RIVAL
                                            ? Collections.max(state.dice().keySet())
                                            : seat));
        }

        @Override
        public Optional<Result> result(State state) {
            Set<Integer> seats = state.dice().keySet();
            Sentence over = Sentence.of("over", "Over");
            return Optional.of(
                            fault == Fault.RATES_ONE_SIDE
                                    ? Result.bySide(
                                            seats.stream()
                                                    .map(seat -> new Standing(seat, 0, true))
                                                    .toList(),
                                            seat -> 0,
                                            over)
                                    : Result.lowestWins(
                                            seats.stream()
                                                    .collect(Collectors.toMap(
                                                            seat -> seat, seat -> seat)),
                                            over))
                    .filter(result -> isOver(state));
        }

        private boolean isOver(State state) {
            return state.moves() == 6 && fault != Fault.NEVER_ENDS;
        }
    }

    private static void playWith(Fault fault) throws Throwable {
        var contract = new GameContract<State>() {
            @Override
            protected Dice game() {
                return new Dice(fault);
            }

            @Override
            protected State disguise(State state, int viewer, RandomGenerator random) {
                var dice = new HashMap<>(state.dice());
                dice.replaceAll((seat, die) ->
                        seat == viewer || fault == Fault.HAS_NO_DISGUISE ? die : random.nextLong());
                return new State(dice, state.moves(), state.noise());
            }
        };
        for (DynamicTest match : contract.randomMatches().toList()) {
            match.getExecutable().execute();
        }
    }

    @Test
    void aSoundGamePasses() {
        assertThatCode(() -> playWith(Fault.NONE)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void aFaultIsNamedWithItsSeed(Fault fault) {
        assertThatThrownBy(() -> playWith(fault))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith(fault == Fault.HAS_NO_DISGUISE ? "secrets" : "seed ")
                .hasMessageContaining(fault.complaint);
    }
}
