package parlor.server.arena;

import static java.util.Objects.requireNonNull;

import parlor.games.api.ChecksOptions;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.games.api.bots.Bot;
import parlor.protocol.Move;
import parlor.server.catalog.HostedGame;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays one bot against another on duplicate deals, so that the luck of the cards cancels. The
 * first has one side of the table, and the rival has every other.
 */
public final class Arena {

    /** Sides that all keep losing points would otherwise never finish. */
    static final int MOST_HANDS = 200;

    /**
     * The games on one run of deals, in which the first bot has each side in turn. A game that is
     * stopped or forfeited adds no points and no hands.
     *
     * @param wins by the first bot; a game stopped at {@link #MOST_HANDS} is shared
     * @param points the first bot's
     * @param rivalPoints the mean of the other sides'
     */
    public record Round(
            int games,
            double wins,
            double points,
            double rivalPoints,
            int hands,
            int unfinished,
            List<Forfeited> forfeits) {

        Round plus(Round other) {
            return new Round(
                    games + other.games,
                    wins + other.wins,
                    points + other.points,
                    rivalPoints + other.rivalPoints,
                    hands + other.hands,
                    unfinished + other.unfinished,
                    Stream.concat(forfeits.stream(), other.forfeits.stream()).toList());
        }
    }

    /** A game that a bot lost by failing to move, and a sentence on how. */
    public record Forfeited(boolean byFirst, String cause) {}

    private final HostedGame game;
    private final Options options;
    private final Contender first;
    private final Contender second;
    private final List<Integer> seats;

    /** Says which seats play together. */
    private final Result sides;

    public Arena(HostedGame game, Options options, Contender first, Contender second) {
        this.game = game;
        this.options = options;
        this.first = first;
        this.second = second;
        Game<Object, Move, GameEvent> rules = game.rules();
        int count = (rules instanceof ChecksOptions checks
                        ? checks.seats(options)
                        : OptionalInt.empty())
                .orElse(rules.spec().maxPlayers());
        seats = IntStream.range(0, count).boxed().toList();
        var context = new Context(0, new SplittableRandom(0));
        Object begun = after(rules.initial(options), new Input.Start<>(seats), context);
        sides = rules.result(after(begun, new Input.Close<>(), context)).orElseThrow();
    }

    /** How many sides there are, and so how many games a round has. */
    public int sides() {
        return sides.sides().size();
    }

    /** The same seed gives the same round, on any thread. */
    public Round playRound(long seed) {
        return IntStream.range(0, sides())
                .mapToObj(side -> play(seed, side))
                .reduce(Round::plus)
                .orElseThrow();
    }

    private Round play(long seed, int firstSide) {
        Game<Object, Move, GameEvent> rules = game.rules();
        Bot all = (knowledge, random) -> (sides.sideOf(knowledge.seat()) == firstSide
                        ? first
                        : second)
                .choose(knowledge, random);
        // The deals have a stream to themselves, so that no bot's thinking can shift them.
        var deals = new SplittableRandom(seed);
        RandomGenerator thinking = deals.split();
        var context = new Context(0, deals);
        Object state = after(rules.initial(options), new Input.Start<>(seats), context);
        try {
            while (rules.result(state).isEmpty() && game.log(state).size() < MOST_HANDS) {
                state = after(state, game.botsInput(all, options, state, thinking), context);
            }
        } catch (Forfeit forfeit) {
            boolean byFirst = sides.sideOf(forfeit.seat()) == firstSide;
            return new Round(
                    1,
                    byFirst ? 0 : 1,
                    0,
                    0,
                    0,
                    0,
                    List.of(new Forfeited(byFirst, forfeit.getMessage())));
        }
        first.finishedAGame();
        second.finishedAGame();
        Optional<Result> result = rules.result(state);
        if (result.isEmpty()) {
            return new Round(1, 1.0 / sides(), 0, 0, 0, 1, List.of());
        }
        Map<Boolean, List<Standing>> byFirst = result.get().standings().stream()
                .collect(Collectors.partitioningBy(each -> sides.sideOf(each.seat()) == firstSide));
        Standing ours = requireNonNull(byFirst.get(true)).get(0);
        double theirs = requireNonNull(byFirst.get(false)).stream()
                .mapToInt(Standing::score)
                .average()
                .orElseThrow();
        return new Round(
                1, ours.won() ? 1 : 0, ours.score(), theirs, game.log(state).size(), 0, List.of());
    }

    private Object after(Object state, Input<Move> input, Context context) {
        Game<Object, Move, GameEvent> rules = game.rules();
        return rules.applyAll(
                state,
                ((Decision.Accepted<GameEvent>) rules.decide(state, input, context)).events());
    }
}
