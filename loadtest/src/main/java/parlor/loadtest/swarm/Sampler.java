package parlor.loadtest.swarm;

import org.HdrHistogram.Histogram;

import parlor.loadtest.metrics.ServerWatch;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Thresholds;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the counters once a second, and adds up the seconds that follow the ramp. */
final class Sampler {
    private static final Duration METRICS_WAIT = Duration.ofMillis(100);

    private final Run run;
    private final Counters counters;
    private final ClientLoad clientLoad;
    private final Instant startedAt = Instant.now();
    private final ServerWatch servers;
    private final Histogram lag = new Histogram(Counters.DIGITS);
    private final List<Report.Sample> timeline = new ArrayList<>();
    private final ClientLoad.Reading start;
    private ClientLoad.Reading rampEnd;
    private ClientLoad.Reading latest;
    private long movesAtRampEnd;
    private long moves;
    private long errors;
    private int everConnected;

    Sampler(Run run, ServerWatch servers) throws InterruptedException {
        this.servers = servers;
        // This sets aside what the servers did while players were signed up.
        servers.sample(false, METRICS_WAIT);
        this.run = run;
        counters = run.counters;
        clientLoad = new ClientLoad(run.connector.loops);
        start = clientLoad.read();
        rampEnd = start;
        latest = start;
    }

    Report.Sample sample(boolean ramping) throws InterruptedException {
        ClientLoad.Reading before = latest;
        long movesBefore = moves;
        long errorsBefore = errors;
        latest = clientLoad.read();
        moves = counters.moves.sum();
        everConnected = counters.everConnected.get();
        errors = counters.errors.total() + counters.violations.total();
        Histogram due = counters.takeTimings(ramping);
        Histogram late = clientLoad.lag.getIntervalHistogram();
        if (ramping) {
            rampEnd = latest;
            movesAtRampEnd = moves;
        } else {

            lag.add(late);
        }
        Report.Latency latency = Counters.describeCorrected(due, run.plan.think());
        boolean timed = latency.samples() > 0;
        var sample = new Report.Sample(
                Counters.rounded(latest.secondsSince(start)),
                ramping,
                counters.connected.get(),
                Counters.rounded((moves - movesBefore) / latest.secondsSince(before)),
                timed ? latency.p50Millis() : null,
                timed ? latency.p99Millis() : null,
                errors - errorsBefore,
                Counters.millisAt(late, 99),
                latest.processPercentSince(before),
                servers.sample(!ramping, METRICS_WAIT));
        timeline.add(sample);
        return sample;
    }

    /**
     * To be called once the last replies are in, whose times count although they came after the
     * end.
     */
    Report report(Report.SignUp signUp, Thresholds thresholds) {
        counters.takeTimings(false);
        var connected = timeline.stream()
                .filter(sample -> !sample.ramping())
                .mapToInt(Report.Sample::connected)
                .summaryStatistics();
        double seconds = latest.secondsSince(rampEnd);
        var measured = new Report.Measured(
                Counters.rounded(seconds),
                connected.getCount() == 0 ? 0 : connected.getMin(),
                Math.max(0, connected.getMax()),
                moves - movesAtRampEnd,
                Counters.rounded((moves - movesAtRampEnd) / seconds),
                Counters.describeCorrected(counters.fromDue.measured, run.plan.think()),
                Counters.describe(counters.fromSent.measured),
                counters.latencyByGame(run.plan.think()),
                run.plan.friends() == 0 ? null : Counters.describe(counters.inviteTimes.measured),
                run.plan.friends() == 0 ? null : Counters.describe(counters.presenceTimes.measured),
                run.plan.events() == null
                        ? null
                        : Counters.describe(counters.roundChanges.measured));
        var totals = new Report.Totals(
                counters.played(),
                counters.lateMoves.sum(),
                counters.views.sum(),
                counters.invites.sum(),
                counters.presence.sum(),
                counters.events.sum(),
                Counters.describe(counters.reconnects.getIntervalHistogram()),
                counters.silentSockets.sum(),
                new Report.Seating(
                        Counters.rounded(
                                Math.max(0, counters.lastSeatedNanos - start.atNanos()) / 1e9),
                        Counters.describe(counters.seating.getIntervalHistogram())));
        double busiest = latest.busiestLoopPercentSince(rampEnd);
        var generator = new Report.Generator(
                ClientLoad.wasTheLimit(
                        busiest, Counters.millisAt(lag, 99), measured.latency().p99Millis()),
                run.plan.threads(),
                latest.processPercentSince(rampEnd),
                busiest,
                Counters.describe(lag));
        Map<String, Report.Trouble> errorsByKind = counters.errors.byKind();
        Map<String, Report.Trouble> violations = counters.violations.byKind();
        var failures = new ArrayList<>(
                thresholds.failures(run.plan.players(), measured, errorsByKind, violations));
        if (everConnected < run.plan.players()) {
            failures.add("Players who did not connect in time: "
                    + (run.plan.players() - everConnected) + ".");
        }
        int unfinished = run.plan.groups() - run.tablesDone.get();
        if (run.plan.matches() > 0 && unfinished > 0) {
            failures.add("Tables that did not finish their --matches within --duration: "
                    + unfinished + ".");
        }
        return new Report(
                Report.FORMAT,
                startedAt.toString(),
                failures.isEmpty(),
                failures,
                advice(errorsByKind, generator),
                run.plan.describe(),
                signUp,
                measured,
                totals,
                errorsByKind,
                violations,
                generator,
                servers.report(),
                timeline);
    }

    private List<String> advice(Map<String, Report.Trouble> errors, Report.Generator generator) {
        var advice = new ArrayList<String>();
        if (errors.containsKey("rate_limited")) {
            advice.add(ErrorAdvice.RATE_LIMITS);
        }
        if (errors.containsKey("connect_failed")) {
            advice.add(ErrorAdvice.SERVER_FILES);
        }
        if (servers.report().size() < run.plan.metrics().size()) {
            advice.add(
                    "A --metrics-url did not answer after the ramp, so that server is left out.");
        }
        if (generator.wasTheLimit()) {
            advice.add(
                    "The generator was busy or kept waiting for a core, so the server may do better than this. Run it on a machine of its own, with more --threads if those were busy.");
        }
        return advice;
    }
}
