package parlor.server.testing;

import parlor.games.api.Sentence;
import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.random.RandomGenerator;

/**
 * An expert for testing what is built on one: sure that each legal move is a point worse than the
 * next.
 */
public final class LastMoveAdvisor implements Advisor {
    /** All that it was shown, and the threads that it was shown it on. */
    public final List<Knowledge> asked = new CopyOnWriteArrayList<>();

    public final Set<String> threads = ConcurrentHashMap.newKeySet();

    /** Searches wait for this. */
    public volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);

    @Override
    public Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {
        asked.add(knowledge);
        threads.add(Thread.currentThread().getName());
        gate.join();
        List<Move> legal = knowledge.legal();
        var choices = new ArrayList<Advice.Choice>();
        for (int move = legal.size() - 1; move >= 0; move--) {
            boolean best = choices.isEmpty();
            var chance = new Advice.Chance(
                    Sentence.of("all_well", "all goes well"),
                    true,
                    best ? 1 : 0,
                    1,
                    0,
                    legal.size() - 1 - move);
            choices.add(new Advice.Choice(legal.get(move), move, move, 0, List.of(chance)));
        }
        return new Advice(choices, 2);
    }

    @Override
    public double trifle() {
        return 0.5;
    }
}
