package parlor.server.rooms;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.QuickJoin;
import parlor.protocol.http.Measure;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.QuickStage;
import parlor.protocol.server.QuickStatus;
import parlor.protocol.server.RoomStatus;
import parlor.server.messaging.Caller;
import parlor.server.messaging.Delivery;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Alarm;
import parlor.server.support.Refusal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Stands in for the host that a table of strangers does not have: it takes in those whom the
 * matchmaker sends, frees the seats of those who have gone, and starts each match.
 */
final class QuickTable {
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
    private final Ledger ledger;
    private final Audience audience;
    private final Outbox outbox;
    private final Referee referee;
    private final Usher usher;
    private final BotSeats bots;
    private final RatingCheck rating;
    private final Surroundings world;
    private final RoomThread thread;
    private final Waiters waiters;
    private final RollCall rollCall;
    private final Waits waits;
    private final Alarm regroup;
    private QuickStage stage = QuickStage.RESTING;
    private boolean waitedLong;
    private @Nullable Shown shown;

    QuickTable(
            StoredRoom room,
            RoomState state,
            Ledger ledger,
            Audience audience,
            Outbox outbox,
            Referee referee,
            Usher usher,
            BotSeats bots,
            RatingCheck rating,
            Door door,
            Surroundings world,
            RoomThread thread) {
        this.room = room;
        this.state = state;
        this.ledger = ledger;
        this.audience = audience;
        this.outbox = outbox;
        this.referee = referee;
        this.usher = usher;
        this.bots = bots;
        this.rating = rating;
        this.world = world;
        this.thread = thread;
        this.waiters = new Waiters(state, ledger, audience, usher, door);
        this.rollCall = new RollCall(room.code(), audience, outbox);
        this.waits = new Waits(world.time(), thread.newAlarm());
        this.regroup = thread.newAlarm();
    }

    /** Seats the sender. If it cannot, it has their message matched again, and says false. */
    boolean admit(Caller caller, QuickJoin join) {
        boolean seated = ledger.hasAccepted(caller, join) || waiters.canSeat(caller);
        if (seated) {
            ledger.once(caller, join, () -> waiters.seat(caller));
        } else {
            // It is held until the commit, so the matchmaker will see why.
            outbox.send(caller.connection(), new Delivery.Redo(join));
        }
        outbox.store(new Write.CloseTicket(caller.user().id(), join.id(), seated));
        return seated;
    }

    /** A player's {@code room.start}: a vote for a rematch, or else a wish to wait no longer. */
    void askToStart(String user) {
        referee.requireBetweenMatches();
        if (waiters.markReady(user)) {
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

    void hear(Caller caller) {
        rollCall.hear(caller);
        waiters.honourBlocks(caller);
    }

    void stopWaiting(String user) {
        waiters.release(user, CloseReason.LEFT);
    }

    /**
     * Ends a match that has too few players left to go on, as a host would.
     *
     * @param isGone whether a seat's player has been offline for too long to wait for
     */
    void endIfDeserted(IntPredicate isGone) {
        if (state.isPlaying()
                && state.game().endsOnRequest()
                && !bots.areAvailable()
                && state.seating().filledSeats().stream()
                                .filter(seat -> !isGone.test(seat))
                                .count()
                        < state.game().info().minPlayers()) {
            referee.endMatch();
        }
    }

    /**
     * Ends an input.
     *
     * @param running false stops every wait, to start again in full
     */
    void review(boolean running) {
        stage = running && !state.isPlaying() && !state.ready().isEmpty()
                ? advance()
                : QuickStage.RESTING;
        waits.endReview();
        if (stage != QuickStage.STARTING) {
            rollCall.end();
        }
        if (stage != QuickStage.GATHERING) {
            regroup.cancel();
        } else if (!regroup.isSet()) {
            regroup.set(REGROUP_EVERY.toMillis(), this::lookForOlderTable);
        }
        publish();
    }

    private QuickStage advance() {
        for (String user : waiters.absent()) {
            if (waits.isOver(new Absence(user), ABSENCE)) {
                waiters.release(user, CloseReason.AWAY);
            }
        }
        List<String> present = waiters.present();
        if (present.isEmpty()) {
            return QuickStage.RESTING;
        }
        if (!waiters.undecided().isEmpty() && !waits.isOver(QuickStage.DECIDING, TO_DECIDE)) {
            return QuickStage.DECIDING;
        }
        waiters.undecided().forEach(user -> usher.sit(user, null));
        boolean rematch = state.status() == RoomStatus.FINISHED;
        waitedLong = rematch || waits.isOver(new BeforeBots(), BEFORE_BOTS);
        if (waiters.freeSeats() > 0) {
            // Whoever asks for a match wants company, even in a game that one can play alone.
            if (present.size() < Math.max(2, state.game().info().minPlayers())) {
                return QuickStage.GATHERING;
            }
            if (!rematch && !waits.isOver(QuickStage.COUNTDOWN, COUNTDOWN)) {
                return QuickStage.COUNTDOWN;
            }
        }
        return callTheRoll(present);
    }

    private QuickStage callTheRoll(List<String> present) {
        List<String> silent = rollCall.call(present);
        rating.review();
        if (silent.isEmpty() && !rating.isPending()) {
            start();
            return QuickStage.RESTING;
        }
        List<String> gone = silent.stream()
                .filter(user -> waits.isOver(new Silence(user), TO_ANSWER))
                .toList();
        gone.forEach(user -> waiters.release(user, CloseReason.AWAY));
        return gone.isEmpty() ? QuickStage.STARTING : advance();
    }

    private void start() {
        releaseAbsent();
        if (state.status() == RoomStatus.FINISHED) {
            ledger.seal();
            ledger.takeCheckpoint();
        } else if (state.game().measure() == Measure.RATING) {
            // Only now, so that nobody can pick a partner by coming and going.
            usher.drawSeats();
        }
        referee.startMatch(rating.isNextRated());
    }

    private void releaseAbsent() {
        waiters.absent().forEach(user -> waiters.release(user, CloseReason.AWAY));
    }

    private boolean mayStart() {
        return stage == QuickStage.GATHERING
                && waitedLong
                && (bots.areAvailable()
                        || waiters.present().size() >= state.game().info().minPlayers());
    }

    /** A cancellation, a block or a restart can leave two tables waiting that would make one. */
    private void lookForOlderTable() {
        world.sql()
                .run(
                        () -> world.board().wantedElsewhere(room.id()),
                        users -> thread.post(() -> {
                            if (stage == QuickStage.GATHERING) {
                                users.forEach(user -> waiters.release(user, CloseReason.REGROUPED));
                            }
                        }),
                        Advertiser::report);
    }

    /** Null while the matchmaker should send nobody here. */
    @Nullable
    Advert advert() {
        if (state.isPlaying()) {
            return waiters.undecided().isEmpty()
                    ? null
                    : new Advert(Advert.Kind.PLAYING, null, 0, waiters.freeSeats(), Map.of());
        }
        int present = waiters.present().size();
        return present == 0 || stage == QuickStage.DECIDING
                ? null
                : new Advert(Advert.Kind.WAITING, null, present, waiters.freeSeats(), Map.of());
    }

    private void publish() {
        if (state.isPlaying()) {
            shown = null;
            return;
        }
        Long deadline = waits.deadline(stage);
        var now = new Shown(stage, List.copyOf(state.ready()), mayStart(), deadline);
        Countdown clock = deadline == null
                ? null
                : new Countdown(
                        Math.max(0, deadline - world.time().steadyMillis()),
                        (stage == QuickStage.DECIDING ? TO_DECIDE : COUNTDOWN).toMillis());
        for (Audience.Viewer viewer : audience.viewers()) {
            if (viewer.justJoined || !now.equals(shown)) {
                outbox.send(
                        viewer.connection,
                        new QuickStatus(room.code(), stage, now.ready(), now.mayStart(), clock));
            }
        }
        shown = now;
    }
}
