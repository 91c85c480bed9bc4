package parlor.loadtest.swarm;

import parlor.loadtest.metrics.ServerWatch;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Thresholds;
import parlor.protocol.http.Session;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One load test: signs its players up, lets them in over the ramp, measures, and reports. */
public final class LoadTest {
    private static final long SAMPLE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long POLL_MILLIS = 50;

    private final Plan plan;
    private final Thresholds thresholds;
    private final CountDownLatch stopped = new CountDownLatch(1);

    public LoadTest(Plan plan, Thresholds thresholds) {
        this.plan = plan;
        this.thresholds = thresholds;
    }

    /**
     * Blocks until the test is over.
     *
     * @param signedUp hears about once a second how many players have been signed up
     * @param progress hears of each second of play
     * @throws CannotRunException if the machine or the server will not allow the test
     */
    public Report run(Consumer<Integer> signedUp, Consumer<Report.Sample> progress)
            throws InterruptedException {
        ErrorAdvice.requireFiles(plan.players());
        ServerWatch servers;
        try {
            servers = new ServerWatch(plan.metrics());
        } catch (IOException unreadable) {
            throw new CannotRunException(String.valueOf(unreadable.getMessage()));
        }
        var signUp = new SignUp(plan);
        List<List<Session>> groups = signUp.signUp(signedUp);
        try (var connector = new Connector(plan)) {
            var run = new Run(plan, connector);
            try {
                var sampler = new Sampler(run, servers);
                List<Table> tables = seat(run, groups);
                watch(run, plan.ramp(), () -> false, sampler, true, progress);
                watch(
                        run,
                        plan.duration(),
                        () -> run.tablesDone.get() == tables.size(),
                        sampler,
                        false,
                        progress);
                windDown(run, tables);
                return sampler.report(signUp.report(), thresholds);
            } finally {
                run.over = true;
            }
        }
    }

    /** The most rooms of such a plan, up to a bound, that this process has the open files for. */
    public static int mostRooms(Plan plan, int bound) {
        long sockets = ErrorAdvice.socketLimit() - plan.playersOutsideRooms();
        int rooms = 0;
        while (rooms < bound && (sockets -= plan.playersIn(rooms)) >= 0) {
            rooms++;
        }
        return rooms;
    }

    /** Ends play early, from any thread. The report covers what was played. */
    public void stop() {
        stopped.countDown();
    }

    private List<Table> seat(Run run, List<List<Session>> groups) {
        var random = new SplittableRandom(plan.seed());
        var tables = new ArrayList<Table>();
        long began = System.nanoTime();
        for (List<Session> group : groups) {
            int number = tables.size();
            int firstEvent = plan.rooms() + plan.friends();
            Table table;
            double share;
            if (number < plan.rooms()) {
                table = new Table(run, number, plan.gameOf(number), random.split());
                share = (double) number / plan.rooms();
            } else if (number < firstEvent) {
                table = new FriendsTable(run, number, random.split());
                share = (double) (number - plan.rooms()) / plan.friends();
            } else {
                table = new EventCrowd(run, number, random.split());
                share = (double) (number - firstEvent) / (plan.groups() - firstEvent);
            }
            long due = began + (long) (plan.ramp().toNanos() * share);
            table.after(due - System.nanoTime(), () -> {
                if (!run.windingDown) {
                    table.arrive(group, due);
                }
            });
            tables.add(table);
        }
        return tables;
    }

    private void watch(
            Run run,
            Duration length,
            BooleanSupplier done,
            Sampler sampler,
            boolean ramping,
            Consumer<Report.Sample> progress)
            throws InterruptedException {
        long end = System.nanoTime() + length.toNanos();
        for (long left = length.toNanos();
                left > 0 && stopped.getCount() > 0 && !done.getAsBoolean();
                left = end - System.nanoTime()) {
            // The last sample takes in what would be too short a one.
            boolean unused = stopped.await(
                    left < SAMPLE_NANOS * 3 / 2 ? left : SAMPLE_NANOS, TimeUnit.NANOSECONDS);
            String fatal = run.fatal;
            if (fatal != null) {
                throw new CannotRunException(fatal);
            }
            progress.accept(sampler.sample(ramping));
        }
    }

    private void windDown(Run run, List<Table> tables) throws InterruptedException {
        run.windingDown = true;
        long end = System.nanoTime() + plan.timeout().toNanos();
        var waiting = new AtomicBoolean(true);
        while (waiting.getAndSet(false) && System.nanoTime() - end < 0) {
            Thread.sleep(POLL_MILLIS);
            forEach(
                    tables,
                    table -> waiting.compareAndSet(
                            false, table.players.stream().anyMatch(SimulatedPlayer::isWaiting)));
        }
        run.over = true;
        forEach(tables, Table::finish);
    }

    /** Visits each on its own loop, and waits. */
    private static void forEach(List<Table> tables, Consumer<Table> visit) {
        tables.stream()
                .collect(Collectors.groupingBy(table -> table.loop))
                .forEach(
                        (loop, own) -> loop.submit(() -> own.forEach(visit)).syncUninterruptibly());
    }
}
