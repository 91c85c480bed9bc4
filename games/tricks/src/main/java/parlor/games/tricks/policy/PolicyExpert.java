package parlor.games.tricks.policy;

import org.jspecify.annotations.Nullable;

import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Knowledge;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Candidate;
import parlor.games.tricks.search.Problem;
import parlor.games.tricks.search.Search;
import parlor.games.tricks.search.Values;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Advises by a {@link Search} in which a learned {@link Policy} does two jobs: it says how well a
 * guess explains what the others have done, and it plays each guess out.
 *
 * @param <P> the game's fast engine
 * @param <E> how a hand ends, which must compare by value
 */
public abstract class PolicyExpert<P extends Position<P>, E> implements Advisor {

    /** The work allowed at usual effort, in rows of the network. */
    private static final double WORK_ALLOWED = 3_300_000;

    /** Dealing a guess, or starting and scoring a play-out, costs about as much as these rows. */
    private static final int WORK_TO_BEGIN = 30;

    private static final int WORK_TO_REPLAY = 3;

    /** Of more moves than this, only those that the policy likes best are tried. */
    private static final int MOST_CANDIDATES = 24;

    /** The score of a move that the policy would not consider, below that of its best. */
    private static final double UNTHINKABLE = -100;

    protected abstract Network network();

    /** Makes up hands that agree with all that a seat knows, each as likely as any other. */
    protected abstract Function<RandomGenerator, History<P>> guesses(Knowledge knowledge);

    /** One of the match's finished hands, from {@link Knowledge#log}. */
    protected abstract History<P> finished(Knowledge knowledge, int index);

    /** How a hand came out for the seat that was on turn {@code now}. */
    protected abstract E ending(P now, P over);

    /** It must not look at another hand, since those {@code now} are only one guess. */
    protected abstract Values<E> values(Knowledge knowledge, P now);

    /** False for a legal move that can never be right. */
    protected boolean isAdvisable(Move move, P now) {
        return true;
    }

    /** Orders cards for when it makes no difference. A partner expects the cheapest. */
    protected Comparator<Integer> preferred(P now) {
        return Comparator.<Integer, Boolean>comparing(
                        card -> Bits.suitOf(card) == Position.TRUMP_SUIT)
                .thenComparing(Bits::rankOf);
    }

    @Override
    public final Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {
        return search(null, knowledge, effort, random);
    }

    @Override
    public final Advice adviseOn(
            Move played, Knowledge knowledge, double effort, RandomGenerator random) {
        return search(played, knowledge, effort, random);
    }

    /** Shortlists the move that was played, if there is one. */
    protected Advice search(
            @Nullable Move played, Knowledge knowledge, double effort, RandomGenerator random) {
        return Search.advise(new Choice(knowledge, played), effort, random);
    }

    /** A history that is replayed as it is weighed, and so ends at the present. */
    private static final class Guess<P extends Position<P>> {
        final History<P> history;
        final int luck;

        Guess(History<P> history, int luck) {
            this.history = history;
            this.luck = luck;
        }
    }

    private final class Choice implements Problem<Guess<P>, E> {
        private final Policy policy = new Policy(network());
        private final Knowledge knowledge;
        private final Function<RandomGenerator, History<P>> guesses;
        private final Players players;
        private final Likelihoods likelihoods;
        private final P now;
        private final int clues;
        private final List<Candidate> candidates;
        private final long[] numbers;
        private long otherWork;

        Choice(Knowledge knowledge, @Nullable Move played) {
            this.knowledge = knowledge;
            guesses = guesses(knowledge);
            History<P> any = guesses.apply(new SplittableRandom(0));
            now = any.end();
            clues = any.moves().length;
            int hands = knowledge.log().size();
            players = new Players(
                    knowledge.seat(),
                    now,
                    policy,
                    IntStream.range(Math.max(0, hands - Players.HANDS_REMEMBERED), hands)
                            .mapToObj(index -> finished(knowledge, index))
                            .toList());
            likelihoods = new Likelihoods(players);
            candidates = shortlist(played);
            numbers = candidates.stream()
                    .mapToLong(each -> now.numbers(each.moves().get(0)))
                    .toArray();
        }

        @Override
        public List<Candidate> candidates() {
            return candidates;
        }

        @Override
        public Guess<P> deal(RandomGenerator random) {
            otherWork += WORK_TO_BEGIN;
            return new Guess<>(guesses.apply(random), random.nextInt());
        }

        @Override
        public int clues() {
            return clues;
        }

        @Override
        public double likelihood(Guess<P> guess, int clue) {
            otherWork += WORK_TO_REPLAY;
            return likelihoods.play(clue, guess.history.moves()[clue], guess.history.position());
        }

        @Override
        public E playOut(int candidate, Guess<P> guess) {
            otherWork += WORK_TO_BEGIN;
            P position = guess.history.position().copy();
            History.play(numbers[candidate], position);
            players.playOut(position, guess.luck);
            return ending(now, position);
        }

        @Override
        public Values<E> values() {
            return PolicyExpert.this.values(knowledge, now);
        }

        @Override
        public double effortSpent() {
            return (policy.work() + otherWork) / WORK_ALLOWED;
        }

        private List<Candidate> shortlist(@Nullable Move played) {
            var byEquals = new LinkedHashMap<Long, List<Move>>();
            var legal = new ArrayList<>(knowledge.legal());
            if (!now.isBidding()) {
                legal.sort(Comparator.comparing(this::number, preferred(now)));
            }
            legal.forEach(move -> byEquals.computeIfAbsent(equalsOf(move), key -> new ArrayList<>())
                    .add(move));
            List<Candidate> all =
                    byEquals.values().stream().map(this::candidate).toList();
            if (all.size() <= MOST_CANDIDATES) {
                return all;
            }
            return all.stream()
                    .sorted(Comparator.<Candidate, Boolean>comparing(
                                    each -> played != null && each.moves().contains(played))
                            .thenComparingDouble(Candidate::prior)
                            .reversed())
                    .limit(MOST_CANDIDATES)
                    .toList();
        }

        private Candidate candidate(List<Move> equals) {
            Move first = equals.get(0);
            if (!now.isBidding() && now.showsAWinner(number(first))) {
                // From ace and king it is the ace that tells a partner not to ruff.
                equals.sort(Comparator.comparing(this::number).reversed());
            }
            return new Candidate(List.copyOf(equals), prior(first), isAdvisable(first, now));
        }

        /** What the policy thinks a move costs, with its parts made in the order that it likes. */
        private double prior(Move move) {
            P position = now.copy();
            double prior = 0;
            for (long rest = now.numbers(move); rest != 0; ) {
                long options = position.options();
                double most = policy.scoreOf(policy.score(position, options));
                long wanted = options
                        & (Bits.count(rest) == 1 ? position.equalsOf(Bits.lowest(rest)) : rest);
                if (wanted == 0) {
                    return UNTHINKABLE * now.unit();
                }
                int best = policy.score(position, wanted);
                prior += (policy.scoreOf(best) - most) * position.unit();
                position.play(best);
                rest = Bits.count(rest) == 1 ? 0 : rest & ~Bits.of(best);
            }
            return prior;
        }

        private long equalsOf(Move move) {
            long parts = now.numbers(move);
            return Bits.count(parts) == 1 ? now.equalsOf(Bits.lowest(parts)) : parts;
        }

        private int number(Move move) {
            return Bits.lowest(now.numbers(move));
        }
    }
}
