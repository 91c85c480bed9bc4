package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.QuickJoin;
import parlor.protocol.client.RoomCreate;
import parlor.protocol.client.RoomDetach;
import parlor.protocol.client.RoomHint;
import parlor.protocol.client.RoomJoin;
import parlor.protocol.client.RoomLog;
import parlor.protocol.client.RoomMove;
import parlor.protocol.client.RoomStart;
import parlor.protocol.server.Ack;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.ErrorReply;
import parlor.protocol.server.ServerMessage;
import parlor.server.errors.Refusal;
import parlor.server.games.Input;
import parlor.server.games.Question;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.members.ChatHandler;
import parlor.server.rooms.members.JoinChecks;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.BotDriver;
import parlor.server.rooms.play.Hints;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.play.PlayClock;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.policy.Advertiser;
import parlor.server.rooms.policy.QuickTable;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.presence.HostRole;
import parlor.server.rooms.presence.Nudges;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.HandOvers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.MatchSetup;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.views.RoomLogReader;
import parlor.server.rooms.views.ViewPublisher;

import java.time.Duration;
import java.util.List;
import java.util.UUID;

/**
 * One loaded room. It hands each command to the part whose job it is, and after every input brings
 * the clocks, the bots and the viewers up to date. Only its {@link RoomActor} calls it.
 */
final class Room {
    /** A room expires after this long without a change. */
    static final Duration LIFETIME = Duration.ofHours(24);

    private static final int NOT_CALM = -1;

    private final String code;
    private final RoomState state;
    private final Outbox outbox;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final MatchRunner matchRunner;
    private final Membership membership;
    private final Absences absences;
    private final QuestionClock clock;
    private final BotSeats botSeats;
    private final SeatRotation rotation;
    private final BotDriver bots;
    private final Hints hints;
    private final ViewPublisher publisher;
    private final MemberActions actions;
    private final Invitees invitees;
    private final RoomLogReader logReader;
    private final @Nullable QuickTable quick;
    private final Advertiser advertiser;
    private final RatingCheck rating;
    private final PlayClock playClock;

    /** Whether the database is away, or a freeze of the server is being made up for. */
    private boolean halted;

    private boolean paused = true;
    private boolean expired;

    /** The state's revision when last settled, if a move can then change nothing but the views. */
    private int calmAt = NOT_CALM;

    /** Replays the journal, which is slow: call it off the event loop. */
    Room(StoredRoom claimed, Surroundings world, RoomExecutor executor) {
        Catalog.Offer game = world.catalog().find(claimed.game());
        List<Entry> past = game.json().readEntries(claimed.rows());
        StoredRoom stored = claimed.withoutRows();
        UUID id = stored.id();
        this.code = stored.code();
        state = RoomState.replay(game.rules(), past);
        outbox = new Outbox(stored, state, game.json(), world, executor);
        recorder = new EventRecorder(id, state, past, outbox, world.time(), world.uptime());
        viewers = new Viewers(code, outbox);
        playClock = new PlayClock(world.time());
        matchRunner = new MatchRunner(state, recorder, viewers, playClock, world);
        botSeats = new BotSeats(state, recorder, matchRunner, world.catalog());
        var seatAssigner = new SeatAssigner(state, recorder, matchRunner, botSeats);
        rotation = new SeatRotation(state, recorder, viewers, seatAssigner);
        rating = new RatingCheck(state, viewers, rotation, outbox, world, executor);
        var hostRole = new HostRole(state, recorder, viewers);
        membership = new Membership(
                new JoinChecks(id, state, world.limits()),
                hostRole,
                state,
                recorder,
                viewers,
                seatAssigner,
                world.limits());
        absences = new Absences(
                state, recorder, viewers, matchRunner, hostRole, world.time(), executor.newAlarm());
        clock = new QuestionClock(world.time(), executor.newAlarm(), this::timeUp);
        bots = new BotDriver(state, matchRunner, clock, absences, world, executor);
        hints = new Hints(state, outbox, world, executor);
        publisher = new ViewPublisher(
                stored, state, viewers, outbox, clock, absences, rotation, rating, world);
        quick = state.isQuick()
                ? new QuickTable(
                        stored,
                        state,
                        recorder,
                        viewers,
                        outbox,
                        matchRunner,
                        seatAssigner,
                        botSeats,
                        rating,
                        membership,
                        world,
                        executor)
                : null;
        advertiser = new Advertiser(
                stored, state, viewers, seatAssigner, outbox, world, executor.newAlarm());
        var matchSetup = new MatchSetup(
                id, state, recorder, matchRunner, botSeats, rotation, rating, world.catalog());
        var chat = new ChatHandler(code, state, recorder, viewers, matchRunner, world);
        var nudges = new Nudges(code, state, viewers, absences, clock);
        var asking = new SeatRequestHandler(state, recorder, rotation);
        invitees = new Invitees(state, membership, rotation, asking, matchSetup, world.users());
        logReader = new RoomLogReader(state, viewers, chat);
        actions = new MemberActions(
                state,
                viewers,
                matchRunner,
                seatAssigner,
                botSeats,
                rotation,
                new HandOvers(state, recorder, viewers, matchRunner, seatAssigner),
                asking,
                matchSetup,
                chat,
                membership,
                absences,
                nudges,
                quick,
                world.limits());
    }

    /** A start waits until it is known whether the match will be rated. */
    boolean isReadyFor(RoomCommand command) {
        return !(rating.isPending()
                && command instanceof RoomCommand.Request request
                && request.message() instanceof RoomStart);
    }

    void handle(RoomCommand command) {
        if (command instanceof RoomCommand.Request request) {
            answer(request);
            return;
        }
        if (command instanceof RoomCommand.Disconnected disconnected) {
            String user = viewers.userOf(disconnected.connection());
            viewers.detach(disconnected.connection());
            if (user != null) {
                absences.noteDisconnection(user, disconnected.silentMillis());
            }
        } else if (!expired) {
            obey(command);
        }
        settle();
    }

    private void obey(RoomCommand command) {
        if (command instanceof RoomCommand.Show show) {
            membership.show(show.caller());
        } else if (command instanceof RoomCommand.Heard heard && quick != null) {
            quick.hear(heard.caller());
        } else if (command instanceof RoomCommand.StopWaiting stop && quick != null) {
            quick.stopWaiting(stop.user());
        } else if (command instanceof RoomCommand.Rename rename) {
            membership.rename(rename.user());
            rating.askAgain();
        } else if (command instanceof RoomCommand.Forget forget) {
            membership.forget(forget.user());
        } else if (command instanceof RoomCommand.Merge merge) {
            membership.merge(merge.guest(), merge.account());
        } else if (command instanceof RoomCommand.Expel expel) {
            membership.expel(expel.user());
        } else if (command instanceof RoomCommand.Expire && isDueToExpire()) {
            if (mustBePlayedOut()) {
                // Even if all four walk out, nobody dodges the result.
                bots.playOut(this::isDueToExpire, this::expire);
            } else {
                expire();
            }
        }
    }

    /** The reply goes last, so a client that has its ack has also been shown the effect. */
    private void answer(RoomCommand.Request request) {
        ServerMessage reply;
        try {
            if (expired && !(request.message() instanceof RoomDetach)) {
                throw RoomCodes.missing(request.message());
            }
            ErrorReply stopped = request.refusal();
            if (stopped != null && !recorder.hasAccepted(request.caller(), request.message())) {
                throw new Refusal(stopped.code(), stopped.message());
            }
            if (request.message() instanceof RoomHint hint) {
                hints.request(request.caller(), hint);
                return;
            }
            if (request.message() instanceof QuickJoin join
                    && !requireNonNull(quick).admit(request.caller(), join)) {
                // Another table will answer.
                advertiser.repeat();
                settle();
                return;
            }
            reply = carryOut(request.caller(), request.message(), request.invitation());
        } catch (Refusal refusal) {
            if (recorder.hasUnsealed()) {
                throw new IllegalStateException("Refused a message after acting on it", refusal);
            }
            reply = new ErrorReply(request.message().id(), refusal.code(), refusal.getMessage());
        }
        if (request.message() instanceof RoomMove && calmAt == state.revision()) {
            // Nearly every input comes this way, so it skips all that only people and time change.
            followPlay();
            publisher.publishViews();
        } else {
            settle();
        }
        outbox.answer(request.caller(), reply);
        if (request.invitation() != null) {
            invitees.report(request.caller(), request.invitation(), reply instanceof Ack);
        }
    }

    private Ack carryOut(
            Caller caller, ClientMessage message, RoomCommand.@Nullable Invitation invitation) {
        if (invitation != null) {
            recorder.once(caller, message, () -> invitees.admit(caller, invitation));
            membership.show(caller);
            return new Ack(message.id(), code, invitation.invite(), null, null);
        } else if (message instanceof RoomCreate || message instanceof QuickJoin) {
            membership.show(caller);
            return new Ack(message.id(), code, null, null, null);
        } else if (message instanceof RoomLog log) {
            return logReader.answer(caller, log);
        } else if (message instanceof RoomJoin join && caller.tv()) {
            membership.joinAsTv(caller, join);
        } else if (message instanceof RoomJoin join) {
            membership.join(caller, join);
            absences.returned(caller.user().id());
            rating.askAgain();
        } else if (message instanceof RoomDetach) {
            viewers.detach(caller.connection());
        } else {
            recorder.once(caller, message, () -> actions.perform(caller, message));
        }
        return Ack.of(message.id());
    }

    private void timeUp() {
        if (!botSeats.areAvailable()) {
            matchRunner.tell(new Input.TimeUp());
        }
    }

    private boolean isDueToExpire() {
        return !expired && recorder.hasBeenIdleFor(LIFETIME);
    }

    private boolean mustBePlayedOut() {
        return state.isPlayingRated() && botSeats.areAvailable();
    }

    /** Chat keeps a room alive, but must not put off a rated result. */
    private boolean isStalled() {
        return !expired
                && mustBePlayedOut()
                && !isDueToExpire()
                && recorder.hasHadNoMoveFor(LIFETIME);
    }

    private void expire() {
        matchRunner.tell(new Input.Close());
        viewers.dismiss(viewer -> true, CloseReason.EXPIRED);
        outbox.store(new Write.DeleteRoom());
        expired = true;
    }

    /** A freeze of the server costs nobody any time, just as an outage of the database does not. */
    void resumeAfter(long downtimeMillis) {
        boolean wasHalted = halted;
        // Halting stops each clock where it was, before the lost time is taken off.
        setHalted(true);
        playClock.addDowntime(downtimeMillis);
        setHalted(wasHalted);
    }

    /** While a room is halted every clock stops, and afterwards each starts again in full. */
    void setHalted(boolean halt) {
        if (halt == halted) {
            return;
        }
        halted = halt;
        Question question = state.question();
        if (!halt && viewers.hasPeople() && question != null && question.limit() != null) {
            // A new view, for its restarted clock.
            recorder.recordPlay(List.of(), false);
        }
        settle();
    }

    /** Ends an input. A table with nobody connected is paused, like one without its database. */
    void settle() {
        boolean wasPaused = paused;
        paused = halted || !viewers.hasPeople();
        if (paused != wasPaused && !halted) {
            // A TV stays while everyone comes and goes, and must see the clock stop and start.
            viewers.refreshTvs();
        }
        if (wasPaused && !paused) {
            matchRunner.tell(new Input.Resume());
        } else if (paused && !wasPaused && !expired) {
            matchRunner.tell(new Input.Pause());
        }
        absences.review(!paused);
        if (quick != null) {
            quick.endIfDeserted(absences::isGone);
            quick.review(!halted && !expired);
        }
        rotation.fillOpenSeats();
        rating.review();
        followPlay();
        if (!halted && isStalled()) {
            bots.playOut(this::isStalled, () -> {});
        }
        publisher.publishAll();
        calmAt = absences.areAllPresent() && !clock.hasWaitedLong() ? state.revision() : NOT_CALM;
    }

    private void followPlay() {
        Question question = paused ? null : state.question();
        clock.follow(question);
        bots.follow(question);
        recorder.seal();
        advertiser.review(quick);
    }

    Outbox outbox() {
        return outbox;
    }

    Viewers viewers() {
        return viewers;
    }

    boolean isExpired() {
        return expired;
    }
}
