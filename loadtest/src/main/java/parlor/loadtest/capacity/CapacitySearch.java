package parlor.loadtest.capacity;

import parlor.loadtest.report.Report;

import java.util.ArrayList;
import java.util.Optional;

/** Doubles the rooms until a run fails, then halves the gap until it is within a tenth. */
public final class CapacitySearch {
    private static final int GAP_SHARE = 10;

    /** Runs one load test. */
    public interface Trial {
        /** Empty if the search is to end, as after Ctrl-C. */
        Optional<Report> run(int rooms) throws InterruptedException;
    }

    private CapacitySearch() {}

    public static Capacity run(int firstRooms, int mostRooms, Trial trial)
            throws InterruptedException {
        var runs = new ArrayList<Report>();
        Report held = null;
        Report failed = null;
        int rooms = firstRooms;
        boolean repeating = false;
        while (true) {
            Report run = trial.run(rooms).orElse(null);
            if (run == null) {
                return Capacity.of(held, failed, runs, false);
            }
            runs.add(run);
            // A cold server or a noisy neighbour can fail one run. A broken promise needs no second
            // look.
            repeating = !run.passed() && !repeating && run.violations().isEmpty();
            if (repeating) {
                continue;
            } else if (run.passed()) {
                held = run;
            } else {
                failed = run;
            }
            int low = held == null ? 0 : held.setup().rooms();
            int gap = failed == null ? mostRooms - low : failed.setup().rooms() - low;
            if (!run.violations().isEmpty()
                    || gap <= (failed == null ? 0 : Math.max(1, low / GAP_SHARE))) {
                return Capacity.of(held, failed, runs, true);
            }
            rooms = failed == null ? Math.min(mostRooms, 2 * low) : low + gap / 2;
        }
    }
}
