package parlor.server.arena;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.Move;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.LongAdder;
import java.util.random.RandomGenerator;

/** A bot in the arena, and the time that it has spent on moves where it had a choice. */
public final class Contender implements Bot, AutoCloseable {

    /** A program that hangs would otherwise be waited for in every game. */
    private static final int MOST_FORFEITS_IN_A_ROW = 3;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final LongAdder nanos = new LongAdder();
    private final LongAdder choices = new LongAdder();

    /** Each thread has its own programs, whose faults must not end another's game. */
    @SuppressWarnings("ThreadLocalUsage") // The count is also this bot's own.
    private final ThreadLocal<Integer> forfeitsInARow = ThreadLocal.withInitial(() -> 0);

    private final Bot bot;

    public Contender(Bot bot) {
        this.bot = bot;
    }

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        if (forfeitsInARow.get() >= MOST_FORFEITS_IN_A_ROW) {
            throw new Forfeit(
                    knowledge.seat(),
                    "it had forfeited " + MOST_FORFEITS_IN_A_ROW
                            + " games in a row, so it was not asked again.");
        }
        long before = clock();
        try {
            Move move = bot.choose(knowledge, random);
            if (knowledge.legal().size() > 1) {
                nanos.add(clock() - before);
                choices.increment();
            }
            return move;
        } catch (Forfeit forfeit) {
            forfeitsInARow.set(forfeitsInARow.get() + 1);
            throw forfeit;
        }
    }

    /** Processor time for a built-in bot, and the time waited for an outside one. */
    public double millisPerChoice() {
        return nanos.doubleValue() / 1e6 / Math.max(1, choices.sum());
    }

    public boolean isOutside() {
        return bot instanceof OutsideBot;
    }

    @Override
    public void close() {
        if (bot instanceof OutsideBot outside) {
            outside.close();
        }
    }

    void finishedAGame() {
        forfeitsInARow.set(0);
    }

    private long clock() {
        return isOutside() ? System.nanoTime() : threads.getCurrentThreadCpuTime();
    }
}
