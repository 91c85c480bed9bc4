package parlor.server.arena;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.Move;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.LongAdder;
import java.util.random.RandomGenerator;

/** A bot in the arena, and the processor time that it has spent on moves where it had a choice. */
public final class Contender implements Bot {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final LongAdder nanos = new LongAdder();
    private final LongAdder choices = new LongAdder();
    private final Bot bot;

    public Contender(Bot bot) {
        this.bot = bot;
    }

    public static Contender random() {
        return new Contender(Bot.RANDOM);
    }

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        long before = threads.getCurrentThreadCpuTime();
        Move move = bot.choose(knowledge, random);
        if (knowledge.legal().size() > 1) {
            nanos.add(threads.getCurrentThreadCpuTime() - before);
            choices.increment();
        }
        return move;
    }

    public double millisPerChoice() {
        return nanos.doubleValue() / 1e6 / Math.max(1, choices.sum());
    }
}
