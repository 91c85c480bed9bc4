package parlor.server.review;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Appraisal;
import parlor.games.api.bots.HasExpert;
import parlor.games.api.bots.Turn;
import parlor.protocol.advice.Grade;
import parlor.protocol.advice.Review;
import parlor.protocol.advice.ReviewedMove;
import parlor.server.history.MatchRecord;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * One review under way: a person's turns, judged one at a time. Its progress may be read from any
 * thread.
 */
final class ReviewTask {
    private static final int COSTLIEST = 3;

    /**
     * A move that looks worse gets a longer search on fresh deals, so that bad luck alone flags
     * nothing.
     */
    private static final double SECOND_LOOK_EFFORT = 4;

    private final Advisor expert;
    private final List<Turn> turns;
    private final SplittableRandom random;
    private final List<ReviewedMove> judged = new CopyOnWriteArrayList<>();

    ReviewTask(Advisor expert, List<Turn> turns, long seed) {
        this.expert = expert;
        this.turns = turns;
        this.random = new SplittableRandom(seed);
    }

    /**
     * The moves that this user chose themselves: not a bot's for them, nor another holder's of the
     * seat.
     */
    static List<Turn> turnsOf(String user, int seat, HasExpert<?, ?, ?> game, MatchRecord record) {
        Set<Integer> byBots = Set.copyOf(record.botMoves());
        return game
                .turns(Options.restored(game.spec(), record.options()), record.events(), seat)
                .stream()
                .filter(turn -> !byBots.contains(turn.event())
                        && user.equals(holderAt(turn.event(), seat, record)))
                .toList();
    }

    private static @Nullable String holderAt(int event, int seat, MatchRecord record) {
        String holder = null;
        for (MatchRecord.Arrival arrival : record.arrivals()) {
            if (arrival.seat() == seat && arrival.event() <= event) {
                holder = arrival.user();
            }
        }
        return holder;
    }

    boolean isDone() {
        return judged.size() == turns.size();
    }

    void judgeNext() {
        Turn turn = turns.get(judged.size());
        Appraisal appraisal =
                Appraisal.ofMoveMade(turn, expert, Advisor.USUAL_EFFORT, random.split());
        if (appraisal.mayBeWorse(turn.move())) {
            appraisal = Appraisal.ofMoveMade(turn, expert, SECOND_LOOK_EFFORT, random.split());
        }
        judged.add(new ReviewedMove(
                turn.round(),
                turn.number(),
                turn.move(),
                appraisal.grade(turn.move()),
                appraisal.cost(turn.move()),
                appraisal.values(),
                appraisal.reasonAgainst(turn.move()).orElse(null)));
    }

    /** The whole review once it is done, and until then only how far it has come. */
    Review report() {
        List<ReviewedMove> moves = List.copyOf(judged);
        if (moves.size() < turns.size()) {
            return new Review(moves.size(), turns.size(), null, List.of(), List.of());
        }
        long free = moves.stream().filter(move -> move.grade() != Grade.FORCED).count();
        List<ReviewedMove> flagged = moves.stream()
                .filter(move -> move.grade().compareTo(Grade.SLIP) >= 0)
                .sorted(Comparator.comparingDouble(ReviewedMove::cost).reversed())
                .toList();
        return new Review(
                moves.size(),
                moves.size(),
                // Rounded down, so that 100 means that nothing was flagged.
                free == 0 ? null : (int) (100 * (free - flagged.size()) / free),
                moves,
                flagged.subList(0, Math.min(COSTLIEST, flagged.size())));
    }
}
