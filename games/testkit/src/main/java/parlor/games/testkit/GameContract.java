package parlor.games.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.SpecCheck;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tests that every game must pass. Extend it and give your {@link #game}. A game with secrets
 * also overrides {@link #disguise}, and one that lists no legal moves also {@link #offered}.
 *
 * <p>It plays seeded random matches to their end, and a failure names its seed.
 *
 * @param <S> the game's state, which must compare by value
 */
public abstract class GameContract<S> {
    /** The viewer who has no seat. */
    public static final int SPECTATOR = -1;

    protected abstract Game<S, ?, ?> game();

    /**
     * The state with all that the viewer may not know drawn afresh. Nothing that the viewer is sent
     * may change.
     *
     * @param viewer a seat, or {@link #SPECTATOR}
     */
    protected S disguise(S state, int viewer, RandomGenerator random) {
        return state;
    }

    /**
     * Like {@link #disguise}, for a game whose secrets are easier to change in the events of the
     * current round.
     */
    protected List<GameEvent> disguiseRound(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        return round;
    }

    /** False for a game whose seats are sent different views, though nothing in them is secret. */
    protected boolean hasSecrets() {
        return true;
    }

    /** Whether nothing before this event is secret any more, for {@link #disguiseRound}. */
    protected boolean beginsRound(GameEvent event) {
        return false;
    }

    /**
     * The moves that a seat's views offer, by listing them or by implying them. Each must be
     * accepted.
     */
    protected List<Move> offered(Knowledge knowledge) {
        return knowledge.legal();
    }

    /**
     * Moves that must be refused whenever they are not offered, nonsense included. Those offered
     * earlier are tried too.
     */
    protected List<Move> imaginable() {
        return List.of();
    }

    /**
     * An offered move, random but sensible enough that the game will end.
     *
     * @param botsChoice null in a game without bots
     */
    protected Move plausible(
            Knowledge knowledge, @Nullable Move botsChoice, RandomGenerator random) {
        List<Move> moves = offered(knowledge);
        return moves.get(random.nextInt(moves.size()));
    }

    /** Whether a seat that has moved may still be asked the same question, as in a race. */
    protected boolean asksAgain() {
        return false;
    }

    /**
     * Resources written by {@link StoredMatch#json} that must always replay. Together they need
     * every kind of event.
     */
    protected List<String> storedMatches() {
        return List.of();
    }

    /** How many random matches to play. */
    protected int matches() {
        return 16;
    }

    @Test
    @SuppressWarnings("rawtypes") // A class literal has no type arguments.
    final void aServerCanLoadIt() {
        SpecCheck.fault(game().spec()).ifPresent(fault -> fail(fault));
        assertTrue(
                ServiceLoader.load(Game.class).stream()
                        .anyMatch(provider -> provider.type().equals(game().getClass())),
                "META-INF/services/" + Game.class.getName() + " must name "
                        + game().getClass().getName());
    }

    @TestFactory
    final Stream<DynamicTest> randomMatches() {
        var played = new ArrayList<Playthrough<S>>();
        Stream<DynamicTest> matches = IntStream.range(0, matches())
                .mapToObj(seed -> named("seed " + seed, () -> {
                    played.add(new Playthrough<>(this, seed));
                    played.get(played.size() - 1).run();
                }));
        return Stream.concat(
                matches,
                Stream.of(
                        named(
                                "secrets",
                                () -> assertTrue(
                                        !hasSecrets()
                                                || played.stream()
                                                        .anyMatch(match -> match.disguised)
                                                || played.stream()
                                                        .noneMatch(match -> match.seatsDiffered),
                                        "Seats are sent different views, so override disguise(...) to change what a viewer may not know, or else hasSecrets()"))));
    }

    @TestFactory
    final Stream<DynamicTest> storedMatchesStillReplay() {
        return storedMatches().isEmpty()
                ? Stream.empty()
                : Stream.of(named("stored matches", () -> {
                    var missing = new HashSet<Class<?>>(game().spec().eventKinds());
                    for (String resource : storedMatches()) {
                        StoredMatch stored = StoredMatch.load(game(), resource);
                        assertTrue(
                                game().result(stored.replay(game())).isPresent(),
                                resource + " must replay to its end");
                        stored.events().forEach(event -> missing.remove(event.getClass()));
                    }
                    assertEquals(Set.of(), missing, "the kinds of event that no stored match has");
                }));
    }

    /** Maven reports a dynamic test without its name, so the name goes into the failure. */
    private static DynamicTest named(String name, Executable test) {
        return DynamicTest.dynamicTest(name, () -> {
            try {
                test.execute();
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        name + ": "
                                + (failure instanceof AssertionError
                                        ? failure.getMessage()
                                        : failure),
                        failure);
            }
        });
    }
}
