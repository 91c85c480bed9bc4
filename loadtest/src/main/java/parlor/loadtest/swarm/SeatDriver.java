package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.SeenView;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.ServerMessage.ErrorReply;

import java.util.concurrent.TimeUnit;

/** One player's place in one room: watches the views, thinks, and moves when asked. */
final class SeatDriver {
    final String room;
    private final Table table;
    private final SimulatedPlayer player;
    private final Audit audit;
    private @Nullable String roomId;
    private @Nullable SeenView view;
    private int movingStep = Audit.NO_MOVE;
    private int thinkingStep = Audit.NO_MOVE;
    private boolean joining;
    private boolean awaitingFirstView;
    private boolean hasJoined;
    private boolean abandoned;
    private boolean mayBeJoinedUnasked;

    SeatDriver(Table table, SimulatedPlayer player, String room) {
        this.table = table;
        this.player = player;
        this.room = room;
        this.mayBeJoinedUnasked = table.joinsUnasked(player);
        this.audit = new Audit(table.game, table.run.counters.violations);
    }

    RoomJoin join() {
        joining = true;
        awaitingFirstView = true;
        return new RoomJoin(player.newId(), room, null, roomId, null);
    }

    void joined() {
        joining = false;
        awaitingFirstView = false;
        hasJoined = true;
    }

    boolean isJoining() {
        return joining;
    }

    boolean hasJoined() {
        return hasJoined;
    }

    boolean isAt(String code) {
        return !abandoned && room.equals(code);
    }

    boolean isAbandoned() {
        return abandoned;
    }

    void abandon() {
        abandoned = true;
    }

    void noteRoomId(String id) {
        roomId = id;
    }

    /**
     * False if the patch does not fit the last view, so that only a rejoin can put things right.
     */
    boolean patch(JsonNode patch) {
        // An invite shows the room before this player sits down, and their own join brings a whole
        // view.
        if (abandoned || (view == null && joining)) {
            return true;
        }
        SeenView next;
        try {
            if (view == null) {
                throw new IllegalArgumentException("a patch came before any view");
            }
            next = view.patched(patch);
        } catch (IllegalArgumentException misfit) {
            audit.misfit(room, String.valueOf(misfit.getMessage()));
            return false;
        }
        see(next);
        return true;
    }

    void see(SeenView latest) {
        if (abandoned) {
            return;
        }
        // An invite joins the room too, so a first join can bring a view twice.
        if (awaitingFirstView || !hasJoined) {
            audit.rejoined(latest);
        } else if (mayBeJoinedUnasked && view != null && view.seq() == latest.seq()) {
            mayBeJoinedUnasked = false;
            audit.rejoined(latest);
        } else {
            audit.next(latest, movingStep);
        }
        awaitingFirstView = false;
        view = latest;
        table.progressed(player, latest);
        think();
    }

    /** False if the player has left meanwhile. */
    boolean accepted(RoomMove move) {
        if (abandoned) {
            return false;
        }
        audit.acknowledged(move.step());
        movingStep = Audit.NO_MOVE;
        think();
        return true;
    }

    void refused(RoomMove move, ErrorReply error) {
        movingStep = Audit.NO_MOVE;
        boolean overtaken = view != null && view.step() > move.step();
        if (overtaken || error.code().equals("too_late")) {
            table.run.counters.lateMoves.increment();
        } else {
            table.run.counters.errors.add(error.code(), error.message());
        }
        table.after(overtaken ? 0 : TimeUnit.SECONDS.toNanos(1), this::think);
    }

    private void think() {
        if (view == null
                || !view.asked()
                || movingStep != Audit.NO_MOVE
                || thinkingStep == view.step()) {
            return;
        }
        int step = view.step();
        thinkingStep = step;
        long pause = TimeUnit.MILLISECONDS.toNanos(table.game.play().waitMillis(view))
                + table.thinkNanos();
        long due = System.nanoTime() + pause;
        table.after(pause, () -> move(step, due));
    }

    private void move(int step, long dueNanos) {
        if (thinkingStep != step) {
            return;
        }
        thinkingStep = Audit.NO_MOVE;
        SeenView now = requireNonNull(view);
        if (now.step() == step && now.asked() && !abandoned && !table.run.windingDown) {
            movingStep = step;
            table.moving();
            player.send(
                    new RoomMove(player.newId(), room, step, table.game.choose(now, table.random)),
                    dueNanos);
        }
    }
}
