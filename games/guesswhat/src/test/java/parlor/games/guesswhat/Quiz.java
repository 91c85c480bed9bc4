package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Standing;
import parlor.games.guesswhat.wire.GuessWhatHostView;
import parlor.games.guesswhat.wire.GuessWhatMove;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatPlayer;
import parlor.games.guesswhat.wire.GuessWhatSeatView;
import parlor.games.guesswhat.wire.GuessWhatTable;
import parlor.games.testkit.Decisions;
import parlor.games.testkit.SamplePacks;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A match of Guess What, played straight against its rules. */
final class Quiz {
    private static final HasHostRole.Host HOST = new HasHostRole.Host(true, false);

    private final GuessWhat game = new GuessWhat();
    private final Set<Integer> offline = new HashSet<>();
    private GuessWhatState state;

    Quiz(int players, Map<String, Object> options) {
        state = game.initial(Options.of(game.spec(), options));
        hears(new Input.Start<>(IntStream.range(0, players).boxed().toList()));
    }

    Quiz(int players) {
        this(players, Map.of());
    }

    Quiz hears(Input<GuessWhatMove> input) {
        return takes(decide(input));
    }

    Quiz hostPlays(GuessWhatMove move) {
        return takes(hostsDecision(move));
    }

    Decision<GuessWhatEvent> hostsDecision(GuessWhatMove move) {
        return game.decideForHost(state, HOST, move, new Context(0, new SplittableRandom(1)));
    }

    private Quiz takes(Decision<GuessWhatEvent> decision) {
        assertThat(decision).isInstanceOf(Decision.Accepted.class);
        state = game.applyAll(state, Decisions.eventsOf(decision));
        return this;
    }

    Quiz hears(int seat, Input.Change change) {
        if (change == Input.Change.AWAY || change == Input.Change.LEFT) {
            offline.add(seat);
        } else {
            offline.remove(seat);
        }
        return hears(new Input.SeatChange<>(seat, change));
    }

    /** The seat's connection drops, too lately for the game to have been told. */
    Quiz drops(int seat) {
        offline.add(seat);
        return this;
    }

    Quiz plays(int seat, GuessWhatMove move) {
        return hears(new Input.Act<>(seat, move));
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
        return asks("yes").hears(new Input.TimeUp<>());
    }

    Quiz refuses(int seat, GuessWhatMove move, String code) {
        assertThat(decide(new Input.Act<>(seat, move)))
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
        return game.seat(state, seat);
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
        return game.result(state).orElseThrow().standings();
    }

    String ending() {
        return game.result(state).orElseThrow().ending().english();
    }

    private Decision<GuessWhatEvent> decide(Input<GuessWhatMove> input) {
        return game.decide(
                state,
                input,
                new Context(0, new SplittableRandom(1), seat -> !offline.contains(seat))
                        .withPacks(SamplePacks.BUILT_IN));
    }

    Question question() {
        return game.question(state).orElseThrow();
    }

    Optional<GuessWhatHostView> hostsView() {
        return game.host(state, HOST);
    }

    /** That of the sample pack's question on the table. */
    String answer() {
        return table().question().replace("Question", "Answer");
    }

    boolean isAsked(int seat) {
        return game.question(state).orElseThrow().seats().contains(seat);
    }
}
