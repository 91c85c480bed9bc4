package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.QuickJoin;
import parlor.protocol.http.Measure;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.QuickStage;
import parlor.protocol.server.QuickStatus;
import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Stands in for the host that a table of strangers does not have: it takes in those whom the
 * matchmaker sends, frees the seats of those who have gone, and starts each match.
 */
public final class QuickTable {
    /** Enough for a reload, or for a server to restart. */
    private static final Duration ABSENCE = Duration.ofSeconds(10);

    private static final Duration BEFORE_BOTS = Duration.ofSeconds(15);
    private static final Duration COUNTDOWN = Duration.ofSeconds(15);
    private static final Duration TO_DECIDE = Duration.ofSeconds(30);
    private static final Duration TO_ANSWER = Duration.ofSeconds(5);
    private static final Duration REGROUP_EVERY = Duration.ofSeconds(3);

    private record Absence(String user) {}

    private record Silence(String user) {}

    private record BeforeBots() {}

    private record Shown(
            QuickStage stage,
            List<String> ready,
            boolean mayStart,
            @Nullable Long deadline) {}

    private final StoredRoom room;
    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final Outbox outbox;
    private final MatchRunner matchRunner;
    private final SeatAssigner seatAssigner;
    private final BotSeats bots;
    private final RatingCheck rating;
    private final Surroundings world;
    private final RoomExecutor executor;
    private final QuickPlayers quickPlayers;
    private final LivenessCheck liveness;
    private final Deadlines deadlines;
    private final Alarm regroup;
    private QuickStage stage = QuickStage.RESTING;
    private boolean waitedLong;
    private @Nullable Shown shown;

    public QuickTable(
            StoredRoom room,
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            Outbox outbox,
            MatchRunner matchRunner,
            SeatAssigner seatAssigner,
            BotSeats bots,
            RatingCheck rating,
            Membership membership,
            Surroundings world,
            RoomExecutor executor) {
        this.room = room;
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.outbox = outbox;
        this.matchRunner = matchRunner;
        this.seatAssigner = seatAssigner;
        this.bots = bots;
        this.rating = rating;
        this.world = world;
        this.executor = executor;
        this.quickPlayers = new QuickPlayers(state, recorder, viewers, seatAssigner, membership);
        this.liveness = new LivenessCheck(room.code(), viewers, outbox);
        this.deadlines = new Deadlines(world.time(), executor.newAlarm());
        this.regroup = executor.newAlarm();
    }

    /** Seats the sender. If it cannot, it has their message matched again, and says false. */
    public boolean admit(Caller caller, QuickJoin join) {
        boolean seated = recorder.hasAccepted(caller, join) || quickPlayers.canSeat(caller);
        if (seated) {
            recorder.once(caller, join, () -> quickPlayers.seat(caller));
        } else {
            // It is held until the commit, so the matchmaker will see why.
            outbox.send(caller.connection(), new Delivery.Redo(join));
        }
        outbox.store(new Write.CloseTicket(caller.user().id(), join.id(), seated));
        return seated;
    }

    /** A player's {@code room.start}: a vote for a rematch, or else a wish to wait no longer. */
    public void askToStart(String user) {
        matchRunner.requireBetweenMatches();
        if (quickPlayers.markReady(user)) {
            return;
        }
        if (!mayStart()) {
            throw new Refusal(
                    "too_soon", "This table is waiting for others, and starts by itself.");
        }
        if (bots.areAvailable()) {
            releaseAbsent();
            bots.fill();
        } else {
            start();
        }
    }

    public void hear(Caller caller) {
        liveness.hear(caller);
        quickPlayers.honourBlocks(caller);
    }

    public void stopWaiting(String user) {
        quickPlayers.release(user, CloseReason.LEFT);
    }

    /**
     * Ends a match that has too few players left to go on, as a host would.
     *
     * @param isGone whether a seat's player has been offline for too long to wait for
     */
    public void endIfDeserted(IntPredicate isGone) {
        if (state.isPlaying()
                && state.game().endsOnRequest()
                && !bots.areAvailable()
                && state.seating().filledSeats().stream()
                                .filter(seat -> !isGone.test(seat))
                                .count()
                        < state.game().info().minPlayers()) {
            matchRunner.endMatch();
        }
    }

    /**
     * Ends an input.
     *
     * @param running false stops every wait, to start again in full
     */
    public void review(boolean running) {
        stage = running && !state.isPlaying() && !state.ready().isEmpty()
                ? advance()
                : QuickStage.RESTING;
        deadlines.endReview();
        if (stage != QuickStage.STARTING) {
            liveness.end();
        }
        if (stage != QuickStage.GATHERING) {
            regroup.cancel();
        } else if (!regroup.isSet()) {
            regroup.set(REGROUP_EVERY.toMillis(), this::lookForOlderTable);
        }
        publish();
    }

    private QuickStage advance() {
        for (String user : quickPlayers.absent()) {
            if (deadlines.isOver(new Absence(user), ABSENCE)) {
                quickPlayers.release(user, CloseReason.AWAY);
            }
        }
        List<String> present = quickPlayers.present();
        if (present.isEmpty()) {
            return QuickStage.RESTING;
        }
        if (!quickPlayers.undecided().isEmpty()
                && !deadlines.isOver(QuickStage.DECIDING, TO_DECIDE)) {
            return QuickStage.DECIDING;
        }
        quickPlayers.undecided().forEach(user -> seatAssigner.sit(user, null));
        boolean rematch = state.status() == RoomStatus.FINISHED;
        waitedLong = rematch || deadlines.isOver(new BeforeBots(), BEFORE_BOTS);
        if (quickPlayers.freeSeats() > 0) {
            // Whoever asks for a match wants company, even in a game that one can play alone.
            if (present.size() < Math.max(2, state.game().info().minPlayers())) {
                return QuickStage.GATHERING;
            }
            if (!rematch && !deadlines.isOver(QuickStage.COUNTDOWN, COUNTDOWN)) {
                return QuickStage.COUNTDOWN;
            }
        }
        return callTheRoll(present);
    }

    private QuickStage callTheRoll(List<String> present) {
        List<String> silent = liveness.call(present);
        rating.review();
        if (silent.isEmpty() && !rating.isPending()) {
            start();
            return QuickStage.RESTING;
        }
        List<String> gone = silent.stream()
                .filter(user -> deadlines.isOver(new Silence(user), TO_ANSWER))
                .toList();
        gone.forEach(user -> quickPlayers.release(user, CloseReason.AWAY));
        return gone.isEmpty() ? QuickStage.STARTING : advance();
    }

    private void start() {
        releaseAbsent();
        if (state.status() == RoomStatus.FINISHED) {
            recorder.seal();
            recorder.takeCheckpoint();
        } else if (state.game().measure() == Measure.RATING) {
            // Only now, so that nobody can pick a partner by coming and going.
            seatAssigner.drawSeats();
        }
        matchRunner.startMatch(rating.isNextRated());
    }

    private void releaseAbsent() {
        quickPlayers.absent().forEach(user -> quickPlayers.release(user, CloseReason.AWAY));
    }

    private boolean mayStart() {
        return stage == QuickStage.GATHERING
                && waitedLong
                && (bots.areAvailable()
                        || quickPlayers.present().size() >= state.game().info().minPlayers());
    }

    /** A cancellation, a block or a restart can leave two tables waiting that would make one. */
    private void lookForOlderTable() {
        world.sql()
                .run(
                        () -> world.board().wantedElsewhere(room.id()),
                        users -> executor.post(() -> {
                            if (stage == QuickStage.GATHERING) {
                                users.forEach(
                                        user -> quickPlayers.release(user, CloseReason.REGROUPED));
                            }
                        }),
                        Advertiser::report);
    }

    /** Null while the matchmaker should send nobody here. */
    @Nullable
    Advert advert() {
        if (state.isPlaying()) {
            return quickPlayers.undecided().isEmpty()
                    ? null
                    : new Advert(Advert.Kind.PLAYING, null, 0, quickPlayers.freeSeats(), Map.of());
        }
        int present = quickPlayers.present().size();
        return present == 0 || stage == QuickStage.DECIDING
                ? null
                : new Advert(
                        Advert.Kind.WAITING, null, present, quickPlayers.freeSeats(), Map.of());
    }

    private void publish() {
        if (state.isPlaying()) {
            shown = null;
            return;
        }
        Long deadline = deadlines.deadline(stage);
        var now = new Shown(stage, List.copyOf(state.ready()), mayStart(), deadline);
        Countdown clock = deadline == null
                ? null
                : new Countdown(
                        Math.max(0, deadline - world.time().steadyMillis()),
                        (stage == QuickStage.DECIDING ? TO_DECIDE : COUNTDOWN).toMillis());
        for (Viewers.Viewer viewer : viewers.all()) {
            if (viewer.justJoined || !now.equals(shown)) {
                outbox.send(
                        viewer.connection,
                        new QuickStatus(room.code(), stage, now.ready(), now.mayStart(), clock));
            }
        }
        shown = now;
    }
}
