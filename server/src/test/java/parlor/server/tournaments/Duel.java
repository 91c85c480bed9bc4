package parlor.server.tournaments;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.GameSpec;
import parlor.games.api.Input;
import parlor.games.api.Lists;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.protocol.Move;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game for two with no bots and no clock, which is drawn once both have moved. */
final class Duel implements Game<Duel.State, Duel.Shoot, Duel.Shot> {
    record State(List<Integer> moved) {}

    @JsonTypeName("shoot")
    record Shoot() implements Move {}

    @JsonTypeName("shot")
    record Shot(int seat) implements GameEvent {}

    @Override
    public GameSpec spec() {
        return GameSpec.of("duel", "Duel").moves(Shoot.class).events(Shot.class).build();
    }

    @Override
    public State initial(Options options) {
        return new State(List.of());
    }

    @Override
    public Decision<Shot> decide(State state, Input<Shoot> input, Context context) {
        return input instanceof Input.Act<Shoot> act
                ? Decision.accept(new Shot(act.seat()))
                : Decision.accept();
    }

    @Override
    public State apply(State state, Shot shot) {
        return new State(Lists.append(state.moved(), shot.seat()));
    }

    @Override
    public Optional<Question> question(State state) {
        List<Integer> waiting =
                Stream.of(0, 1).filter(seat -> !state.moved().contains(seat)).toList();
        return waiting.isEmpty() ? Optional.empty() : Optional.of(Question.of(0, waiting));
    }

    @Override
    public Record table(State state) {
        return state;
    }

    @Override
    public Optional<Result> result(State state) {
        return Optional.of(Result.draw(List.of(0, 1), Sentence.of("drawn", "Both missed")))
                .filter(result -> question(state).isEmpty());
    }
}
