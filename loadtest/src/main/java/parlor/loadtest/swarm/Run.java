package parlor.loadtest.swarm;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;

import java.util.concurrent.atomic.AtomicInteger;

/** What all the tables of one test share. */
final class Run {
    final Plan plan;
    final Connector connector;
    final Counters counters;
    final Codec codec = new Codec();

    /** Tables that have finished as many matches as the plan asks for. */
    final AtomicInteger tablesDone = new AtomicInteger();

    /** Nothing new is begun, but replies are still awaited. */
    volatile boolean windingDown;

    volatile boolean over;

    /** Why the test cannot go on. */
    volatile @Nullable String fatal;

    Run(Plan plan, Connector connector) {
        this.plan = plan;
        this.connector = connector;
        this.counters = new Counters();
    }
}
