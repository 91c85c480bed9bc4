package parlor.loadtest.swarm;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.SeenView;
import parlor.loadtest.games.Strategy;

/** Holds the server to its promises to one seat in one room: no gap, no double, nothing lost. */
final class Audit {
    static final int NO_MOVE = -1;

    private final Strategy game;
    private final ErrorCounts violations;
    private @Nullable SeenView last;
    private int acknowledgedStep = NO_MOVE;

    Audit(Strategy game, ErrorCounts violations) {
        this.game = game;
        this.violations = violations;
    }

    /**
     * Checks a view that came on the same socket as the last, given the step of any move under way.
     */
    void next(SeenView view, int movingStep) {
        SeenView before = last;
        last = view;
        if (before == null) {
            return;
        }
        int allowedRise = movingStep == before.step() || game.play().mayLapse(before, view) ? 1 : 0;
        if (view.seq() > before.seq() + 1) {
            report("gap", view, "view " + view.seq() + " followed view " + before.seq());
        } else if (view.seq() <= before.seq()) {
            report("double", view, "view " + view.seq() + " came after view " + before.seq());
        } else if (view.step() > before.step() + allowedRise) {
            report(
                    "double",
                    view,
                    "a seat went from step " + before.step() + " to " + view.step()
                            + " without moving so often");
        } else if (view.step() < before.step()) {
            report(
                    "lost",
                    view,
                    "a seat went back from step " + before.step() + " to " + view.step());
        }
    }

    /** Checks a view that answers a join, which may repeat the last or be further on. */
    void rejoined(SeenView view) {
        SeenView before = last;
        last = view;
        if (view.step() <= acknowledgedStep) {
            report(
                    "lost",
                    view,
                    "the acknowledged move at step " + acknowledgedStep
                            + " was gone after a reconnect");
            acknowledgedStep = NO_MOVE;
        } else if (before != null && view.seq() < before.seq()) {
            report(
                    "lost",
                    view,
                    "a reconnect went back from view " + before.seq() + " to " + view.seq());
        }
    }

    /** An ack must follow the view that shows its move. */
    void acknowledged(int step) {
        acknowledgedStep = step;
        if (last != null && last.step() <= step) {
            report(
                    "lost",
                    last,
                    "the move at step " + step + " was acknowledged, but is in no view");
        }
    }

    void misfit(String room, String what) {
        report("gap", room, what);
    }

    private void report(String kind, SeenView view, String what) {
        report(kind, view.room(), what);
    }

    private void report(String kind, String room, String what) {
        violations.add(kind, "In room " + room + " (" + game.game() + "), " + what + ".");
    }
}
