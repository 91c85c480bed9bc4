package parlor.server.cli;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;
import parlor.loadtest.report.Thresholds;
import parlor.loadtest.swarm.CannotRunException;
import parlor.loadtest.swarm.LoadTest;
import parlor.loadtest.swarm.Plan;
import parlor.server.errors.StartupException;

import java.io.PrintWriter;
import java.util.concurrent.CompletableFuture;

/**
 * Runs load tests with a line of progress each second. Ctrl-C during play waits until it is closed.
 */
final class LoadRunner implements AutoCloseable {
    private final PrintWriter progress;
    private final CompletableFuture<Boolean> reported = new CompletableFuture<>();
    private volatile @Nullable LoadTest current;
    private volatile boolean hasPlayed;
    private volatile boolean stopped;

    LoadRunner(PrintWriter progress) {
        this.progress = progress;
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    }

    private void stop() {
        stopped = true;
        LoadTest test = current;
        if (hasPlayed && test != null) {
            test.stop();
            reported.join();
        }
    }

    boolean wasStopped() {
        return stopped;
    }

    Report run(Plan plan, Thresholds thresholds) throws InterruptedException {
        int players = plan.players();
        var test = new LoadTest(plan, thresholds);
        current = test;
        if (stopped) {
            test.stop();
        }
        progress.println("Signing up " + players + " players.");
        try {
            return test.run(
                    signedUp -> progress.println("Signed up " + signedUp + " of " + players + "."),
                    sample -> {
                        hasPlayed = true;
                        progress.println(Summary.progress(sample, players));
                    });
        } catch (CannotRunException refusal) {
            throw new StartupException(String.valueOf(refusal.getMessage()));
        }
    }

    @Override
    public void close() {
        reported.complete(true);
    }
}
