package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.ClientMessage;
import parlor.protocol.ServerMessage;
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
import parlor.server.games.Input;
import parlor.server.games.Question;
import parlor.server.messaging.Caller;
import parlor.server.messaging.RoomCommand;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Refusal;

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
    private final Ledger ledger;
    private final Audience audience;
    private final Referee referee;
    private final Door door;
    private final Absences absences;
    private final QuestionClock clock;
    private final BotSeats botSeats;
    private final Rotation rotation;
    private final BotDriver bots;
    private final Hints hints;
    private final Publisher publisher;
    private final Actions actions;
    private final Invitees invitees;
    private final Recap recap;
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
    Room(StoredRoom claimed, Surroundings world, RoomThread thread) {
        Catalog.Offer game = world.catalog().find(claimed.game());
        List<Entry> past = game.json().readEntries(claimed.rows());
        StoredRoom stored = claimed.withoutRows();
        UUID id = stored.id();
        this.code = stored.code();
        state = RoomState.replay(game.rules(), past);
        outbox = new Outbox(stored, state, game.json(), world, thread);
        ledger = new Ledger(id, state, past, outbox, world.time(), world.uptime());
        audience = new Audience(code, outbox);
        playClock = new PlayClock(world.time());
        referee = new Referee(state, ledger, audience, playClock, world);
        botSeats = new BotSeats(state, ledger, referee, world.catalog());
        var usher = new Usher(state, ledger, referee, botSeats);
        rotation = new Rotation(state, ledger, audience, usher);
        rating = new RatingCheck(state, audience, rotation, outbox, world, thread);
        var hostRole = new HostRole(state, ledger, audience);
        door = new Door(
                new JoinChecks(id, state, world.limits()),
                hostRole,
                state,
                ledger,
                audience,
                usher,
                world.limits());
        absences = new Absences(
                state, ledger, audience, referee, hostRole, world.time(), thread.newAlarm());
        clock = new QuestionClock(world.time(), thread.newAlarm(), this::timeUp);
        bots = new BotDriver(state, referee, clock, absences, world, thread);
        hints = new Hints(state, outbox, world, thread);
        publisher = new Publisher(
                stored, state, audience, outbox, clock, absences, rotation, rating, world);
        quick = state.isQuick()
                ? new QuickTable(
                        stored, state, ledger, audience, outbox, referee, usher, botSeats, rating,
                        door, world, thread)
                : null;
        advertiser =
                new Advertiser(stored, state, audience, usher, outbox, world, thread.newAlarm());
        var programme = new Programme(
                id, state, ledger, referee, botSeats, rotation, rating, world.catalog());
        var talk = new Talk(code, state, ledger, audience, referee, world);
        var nudges = new Nudges(code, state, audience, absences, clock);
        var asking = new SeatAsking(state, ledger, rotation);
        invitees = new Invitees(state, door, rotation, asking, programme, world.users());
        recap = new Recap(state, audience, talk);
        actions = new Actions(
                state,
                audience,
                referee,
                usher,
                botSeats,
                rotation,
                new HandOvers(state, ledger, audience, referee, usher),
                asking,
                programme,
                talk,
                door,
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
            String user = audience.userOf(disconnected.connection());
            audience.detach(disconnected.connection());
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
            door.show(show.caller());
        } else if (command instanceof RoomCommand.Heard heard && quick != null) {
            quick.hear(heard.caller());
        } else if (command instanceof RoomCommand.StopWaiting stop && quick != null) {
            quick.stopWaiting(stop.user());
        } else if (command instanceof RoomCommand.Rename rename) {
            door.rename(rename.user());
            rating.askAgain();
        } else if (command instanceof RoomCommand.Forget forget) {
            door.forget(forget.user());
        } else if (command instanceof RoomCommand.Merge merge) {
            door.merge(merge.guest(), merge.account());
        } else if (command instanceof RoomCommand.Expel expel) {
            door.expel(expel.user());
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
            if (stopped != null && !ledger.hasAccepted(request.caller(), request.message())) {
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
            if (ledger.hasUnsealed()) {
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
            ledger.once(caller, message, () -> invitees.admit(caller, invitation));
            door.show(caller);
            return new Ack(message.id(), code, invitation.invite(), null, null);
        } else if (message instanceof RoomCreate || message instanceof QuickJoin) {
            door.show(caller);
            return new Ack(message.id(), code, null, null, null);
        } else if (message instanceof RoomLog log) {
            return recap.answer(caller, log);
        } else if (message instanceof RoomJoin join && caller.tv()) {
            door.joinAsTv(caller, join);
        } else if (message instanceof RoomJoin join) {
            door.join(caller, join);
            absences.returned(caller.user().id());
            rating.askAgain();
        } else if (message instanceof RoomDetach) {
            audience.detach(caller.connection());
        } else {
            ledger.once(caller, message, () -> actions.perform(caller, message));
        }
        return Ack.of(message.id());
    }

    private void timeUp() {
        if (!botSeats.areAvailable()) {
            referee.tell(new Input.TimeUp());
        }
    }

    private boolean isDueToExpire() {
        return !expired && ledger.hasBeenIdleFor(LIFETIME);
    }

    private boolean mustBePlayedOut() {
        return state.isPlayingRated() && botSeats.areAvailable();
    }

    /** Chat keeps a room alive, but must not put off a rated result. */
    private boolean isStalled() {
        return !expired
                && mustBePlayedOut()
                && !isDueToExpire()
                && ledger.hasHadNoMoveFor(LIFETIME);
    }

    private void expire() {
        referee.tell(new Input.Close());
        audience.dismiss(viewer -> true, CloseReason.EXPIRED);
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
        if (!halt && audience.hasPeople() && question != null && question.limit() != null) {
            // A new view, for its restarted clock.
            ledger.recordPlay(List.of(), false);
        }
        settle();
    }

    /** Ends an input. A table with nobody connected is paused, like one without its database. */
    void settle() {
        boolean wasPaused = paused;
        paused = halted || !audience.hasPeople();
        if (paused != wasPaused && !halted) {
            // A TV stays while everyone comes and goes, and must see the clock stop and start.
            audience.refreshTvs();
        }
        if (wasPaused && !paused) {
            referee.tell(new Input.Resume());
        } else if (paused && !wasPaused && !expired) {
            referee.tell(new Input.Pause());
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
        ledger.seal();
        advertiser.review(quick);
    }

    Outbox outbox() {
        return outbox;
    }

    Audience audience() {
        return audience;
    }

    boolean isExpired() {
        return expired;
    }
}
