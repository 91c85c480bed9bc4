package parlor.loadtest.capacity;

import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;

import java.util.Optional;
import java.util.function.Function;

/**
 * What gave out in a run that failed.
 *
 * @param kind a name for scripts
 * @param explanation the evidence, and what to do about it
 */
public record Bottleneck(String kind, String explanation) {
    private static final double BUSY_PERCENT = 85;

    /** Pauses that take up this much of the time reach the slowest hundredth of moves. */
    private static final double PAUSED_PERCENT = 1;

    private static final int LONG_SQL_QUEUE = 200;

    /**
     * Goes from what is certain to what is likely: refusals first, then what is used up, then what
     * is slow.
     */
    static Bottleneck of(Report run) {
        return refusal(run)
                .or(() -> ofAnyServer(run, Bottleneck::exhaustion))
                .or(() -> generator(run))
                .or(() -> ofAnyServer(
                        run, server -> delay(server, run.measured().latency().p99Millis())))
                .orElseGet(
                        () -> new Bottleneck(
                                "unknown",
                                run.servers().isEmpty()
                                        ? "The clients cannot see why. Give --metrics-url to find out."
                                        : "Nothing in the server's metrics stands out. The target may be below what a move takes here even without load, or the time goes to the network or a proxy."));
    }

    private static Optional<Bottleneck> ofAnyServer(
            Report run, Function<Report.Server, Optional<Bottleneck>> test) {
        return run.servers().stream()
                .flatMap(server -> test.apply(server).stream()
                        .map(found -> run.servers().size() == 1
                                ? found
                                : new Bottleneck(
                                        found.kind(),
                                        found.explanation() + " That is at " + server.url() + ".")))
                .findFirst();
    }

    private static Optional<Bottleneck> refusal(Report run) {
        Report.Trouble full = run.errors().get("server_full");
        if (!run.violations().isEmpty()) {
            return found(
                    "correctness",
                    "A check failed, which is a bug: "
                            + run.violations().values().iterator().next().example());
        } else if (run.errors().containsKey("rate_limited")) {
            return found(
                    "rate_limits", "The server's rate limits. Start it with --no-rate-limits.");
        } else if (full != null) {
            return found("server_full", "The server turned players away: " + full.example());
        }
        return Optional.empty();
    }

    private static Optional<Bottleneck> exhaustion(Report.Server server) {
        Report.Cpu cpu = server.cpu();
        if (server.mostOpenFilesPercent() > 90) {
            return found(
                    "open_files",
                    "The server's open files: " + percent(server.mostOpenFilesPercent())
                            + " were in use. Raise its ulimit -n.");
        } else if (server.heap().pausedPercent() > 10) {
            return heap(server);
        } else if (cpu.busiestLoopPercent() > BUSY_PERCENT) {
            return found(
                    "event_loop",
                    "The server's CPU: its busiest event loop worked "
                            + percent(cpu.busiestLoopPercent())
                            + " of the time. It has one for every two cores, so give it more.");
        } else if (cpu.machinePercent() > BUSY_PERCENT) {
            return found(
                    "machine_cpu",
                    "The CPU of the server's machine: it was %s busy, and Parlor itself used %s of it. The rest is the database, and the generator if that runs there too."
                            .formatted(
                                    percent(cpu.machinePercent()),
                                    percent(cpu.percent() / Math.max(1, cpu.cores()))));
        }
        return Optional.empty();
    }

    private static Optional<Bottleneck> generator(Report run) {
        Report.Generator generator = run.generator();
        return generator.wasTheLimit()
                ? found(
                        "generator",
                        "The load tester itself: its lag had a p99 of %s, and its busiest thread worked %s of the time. The server may hold more. Run the tester on a machine of its own, or with more --threads."
                                .formatted(
                                        Summary.millis(generator.lag().p99Millis()),
                                        percent(generator.busiestThreadPercent())))
                : Optional.empty();
    }

    private static Optional<Bottleneck> delay(Report.Server server, double p99Millis) {
        Double commitP99 = server.commits().p99WithinMillis();
        Double lagP99 = server.loopLag().p99WithinMillis();
        boolean loopIsLate = lagP99 == null || lagP99 > p99Millis / 2;
        if (server.heap().pausedPercent() > PAUSED_PERCENT) {
            return heap(server);
        } else if (server.mostSqlWaiting() > LONG_SQL_QUEUE) {
            return found(
                    "database",
                    "The database: up to " + server.mostSqlWaiting()
                            + " queries waited for it. Try a longer --ramp.");
        } else if (commitP99 == null
                || (commitP99 > p99Millis / 2 && (lagP99 != null && commitP99 > lagP99))) {
            return found(
                    "commits",
                    "Commits: " + Summary.delays(server.commits())
                            + ". Look at the database's disk, and the network to it.");
        } else if (loopIsLate) {
            return found(
                    "loop_lag",
                    "The event loops were held up: " + Summary.delays(server.loopLag())
                            + ". They were not busy, so something else took their CPU.");
        }
        return Optional.empty();
    }

    private static Optional<Bottleneck> heap(Report.Server server) {
        return found(
                "heap",
                "The server's heap: collections paused it %s of the time, with %s MB in all. Give it a larger one."
                        .formatted(
                                percent(server.heap().pausedPercent()),
                                server.heap().limitMb()));
    }

    private static Optional<Bottleneck> found(String kind, String explanation) {
        return Optional.of(new Bottleneck(kind, explanation));
    }

    private static String percent(double value) {
        return Summary.number(value) + "%";
    }
}
