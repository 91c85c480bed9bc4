package parlor.games.tricks.search;

import parlor.games.api.Context;
import parlor.games.api.Decision.Accepted;
import parlor.games.api.Input;
import parlor.games.api.Lists;
import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Knowledge;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Match;
import parlor.protocol.Move;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Advises on any {@link CardGame} by plain Monte Carlo: it guesses the hidden cards, makes each
 * move on the game's own engine, and lets everyone finish the hand at random.
 */
public final class RulesOnlyExpert<D extends Deal<D>> implements Advisor {

    /** How many moves are made on the engine at usual effort. */
    private static final double MOVES_ALLOWED = 30_000;

    /** A guess replays the hand so far a few times, and costs about this many moves besides. */
    private static final int MOVES_TO_GUESS = 60;

    private static final int REPLAYS_TO_GUESS = 3;

    /** Of more moves than this, only so many are tried. */
    private static final int MOST_CANDIDATES = 24;

    private static final double TRIFLE = 0.25;

    private final CardGame<D> game;

    public RulesOnlyExpert(CardGame<D> game) {
        this.game = game;
    }

    @Override
    public Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {
        return adviseOn(knowledge.legal().get(0), knowledge, effort, random);
    }

    @Override
    public Advice adviseOn(
            Move played, Knowledge knowledge, double effort, RandomGenerator random) {
        List<Move> moves = Stream.concat(
                        Stream.of(played), Lists.shuffled(knowledge.legal(), random).stream())
                .distinct()
                .limit(MOST_CANDIDATES)
                .toList();
        return Search.advise(new Choice(knowledge, moves), effort, random);
    }

    @Override
    public double trifle() {
        return TRIFLE;
    }

    /** A match, and the seed of the random play that follows each move in it. */
    private record Guess<D extends Deal<D>>(Match<D> match, long seed) {}

    /** What the mover's side gained on the average of the others, and whether it gained most. */
    private record Ending(double gain, boolean best) {}

    private final class Choice implements Problem<Guess<D>, Ending> {
        private final Knowledge knowledge;
        private final List<Move> moves;
        private final Function<RandomGenerator, Match<D>> guesses;
        private long made;

        Choice(Knowledge knowledge, List<Move> moves) {
            this.knowledge = knowledge;
            this.moves = moves;
            guesses = game.notation().guesses(knowledge);
        }

        @Override
        public List<Candidate> candidates() {
            return moves.stream()
                    .map(move -> new Candidate(List.of(move), 0, true))
                    .toList();
        }

        @Override
        public Guess<D> deal(RandomGenerator random) {
            made += MOVES_TO_GUESS + (long) REPLAYS_TO_GUESS * knowledge.seen().size();
            return new Guess<>(guesses.apply(random), random.nextLong());
        }

        @Override
        public Ending playOut(int candidate, Guess<D> guess) {
            var context = new Context(0, new SplittableRandom(guess.seed()));
            Match<D> match = after(guess.match(), knowledge.seat(), moves.get(candidate), context);
            while (match.finished().isEmpty()) {
                List<Move> legal = game.legalMoves(match, match.turn());
                match = after(
                        match,
                        match.turn(),
                        legal.get(context.random().nextInt(legal.size())),
                        context);
            }
            return ending(guess.match().deal(), match.finished().get(0));
        }

        @Override
        public Values<Ending> values() {
            return new Values<>(
                    Ending::gain,
                    Ending::gain,
                    List.of(
                            Outcome.of(
                                    "best_of_hand", "you do best on this hand", true, Ending::best),
                            Outcome.of(
                                    "behind_on_hand",
                                    "you lose ground on this hand",
                                    false,
                                    ending -> ending.gain() < 0)),
                    TRIFLE);
        }

        @Override
        public double effortSpent() {
            return made / MOVES_ALLOWED;
        }

        private Match<D> after(Match<D> match, int seat, Move move, Context context) {
            made++;
            return game.applyAll(
                    match,
                    ((Accepted<CardEvent>) game.decide(match, new Input.Act<>(seat, move), context))
                            .events());
        }

        private Ending ending(D before, D scored) {
            int sign = scored.lowestWins() ? -1 : 1;
            IntUnaryOperator gain =
                    side -> sign * (scored.scores().get(side) - before.scores().get(side));
            int ours = scored.sideOf(knowledge.seat());
            IntSummaryStatistics others = IntStream.range(0, scored.scores().size())
                    .filter(side -> side != ours)
                    .map(gain)
                    .summaryStatistics();
            return new Ending(
                    gain.applyAsInt(ours) - others.getAverage(),
                    gain.applyAsInt(ours) > others.getMax());
        }
    }
}
