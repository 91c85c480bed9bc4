package parlor.loadtest.swarm;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;

import java.util.concurrent.atomic.AtomicInteger;

/** What all the tables of one test share. */
final class Run {
    final Plan plan;
    final Connector dialer;
    final Counters meter;
    final Codec codec = new Codec();

    /** Tables that have finished as many matches as the plan asks for. */
    final AtomicInteger tablesDone = new AtomicInteger();

    /** Nothing new is begun, but replies are still awaited. */
    volatile boolean windingDown;

    volatile boolean over;

    /** Why the test cannot go on. */
    volatile @Nullable String fatal;

    Run(Plan plan, Connector dialer) {
        this.plan = plan;
        this.dialer = dialer;
        this.meter = new Counters();
    }
}
