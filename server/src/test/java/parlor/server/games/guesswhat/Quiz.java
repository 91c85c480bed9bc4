package parlor.server.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.protocol.Move;
import parlor.protocol.guesswhat.Ask;
import parlor.protocol.guesswhat.Begin;
import parlor.protocol.guesswhat.Guess;
import parlor.protocol.guesswhat.GuessWhatPlayer;
import parlor.protocol.guesswhat.GuessWhatSeatView;
import parlor.protocol.guesswhat.GuessWhatTable;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Standing;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A match of Guess What, played straight against its rules. */
final class Quiz {
    private final GuessWhat game = new GuessWhat();
    private final Set<Integer> offline = new HashSet<>();
    private GuessWhatState state;

    Quiz(int players, Map<String, Object> options) {
        state = game.initial(Options.of(game.info(), options));
        hears(new Input.Start(IntStream.range(0, players).boxed().toList()));
    }

    Quiz(int players) {
        this(players, Map.of());
    }

    Quiz hears(Input input) {
        Decision decision = decide(input);
        assertThat(decision).isInstanceOf(Decision.Accepted.class);
        ((Decision.Accepted) decision).events().forEach(event -> state = game.apply(state, event));
        return this;
    }

    Quiz hears(int seat, Input.Change change) {
        if (change == Input.Change.AWAY || change == Input.Change.LEFT) {
            offline.add(seat);
        } else {
            offline.remove(seat);
        }
        return hears(new Input.Attendance(seat, change));
    }

    /** The seat's connection drops, too lately for the game to have been told. */
    Quiz drops(int seat) {
        offline.add(seat);
        return this;
    }

    Quiz plays(int seat, Move move) {
        return hears(new Input.Act(seat, move));
    }

    /** Whoever is game master begins a round with these right answers. */
    Quiz asks(String answer, String... others) {
        return plays(master(), new Ask("Well?", answer, List.of(others)))
                .plays(master(), new Begin());
    }

    Quiz guesses(int seat, String... texts) {
        Stream.of(texts).forEach(text -> plays(seat, new Guess(text)));
        return this;
    }

    Quiz isWonBy(int seat) {
        return asks("yes").guesses(seat, "yes");
    }

    Quiz lapses() {
        return asks("yes").hears(new Input.TimeUp());
    }

    Quiz refuses(int seat, Move move, String code) {
        assertThat(decide(new Input.Act(seat, move)))
                .isInstanceOfSatisfying(
                        Decision.Refused.class,
                        refused -> assertThat(refused.code()).isEqualTo(code));
        return this;
    }

    boolean maySay(int seat, String text) {
        return game.chatObjection(state, seat, text).isEmpty();
    }

    boolean mayHandOver(int seat, Integer from) {
        return game.handOverObjection(state, seat, from).isEmpty();
    }

    GuessWhatSeatView you(int seat) {
        return game.seat(state, seat, 0);
    }

    List<Integer> scores() {
        return table().players().stream().map(GuessWhatPlayer::score).toList();
    }

    GuessWhatTable table() {
        return game.table(state);
    }

    int master() {
        return table().master();
    }

    List<Standing> result() {
        return game.result(state).orElseThrow();
    }

    String ending() {
        return game.ending(state);
    }

    private Decision decide(Input input) {
        return game.decide(
                state,
                input,
                new Circumstances(0, new SplittableRandom(1), seat -> !offline.contains(seat)));
    }
}
