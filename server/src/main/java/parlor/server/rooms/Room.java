package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.ClientMessage;
import parlor.protocol.ServerMessage;
import parlor.protocol.User;
import parlor.protocol.client.RoomAddBot;
import parlor.protocol.client.RoomChat;
import parlor.protocol.client.RoomConfigure;
import parlor.protocol.client.RoomCreate;
import parlor.protocol.client.RoomDetach;
import parlor.protocol.client.RoomHandOver;
import parlor.protocol.client.RoomJoin;
import parlor.protocol.client.RoomKick;
import parlor.protocol.client.RoomLeave;
import parlor.protocol.client.RoomLog;
import parlor.protocol.client.RoomMove;
import parlor.protocol.client.RoomNudge;
import parlor.protocol.client.RoomRemoveBot;
import parlor.protocol.client.RoomSit;
import parlor.protocol.client.RoomSkip;
import parlor.protocol.client.RoomStart;
import parlor.protocol.server.Ack;
import parlor.protocol.server.ChatLine;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.ErrorReply;
import parlor.protocol.server.Idleness;
import parlor.protocol.server.RoomNudged;
import parlor.protocol.server.RoomStatus;
import parlor.server.games.Input;
import parlor.server.games.Question;
import parlor.server.messaging.Caller;
import parlor.server.messaging.RoomCommand;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Rate;
import parlor.server.support.Refusal;
import parlor.server.support.Text;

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

    private static final int MAX_CHAT_LENGTH = 500;

    private final UUID id;
    private final String code;
    private final Surroundings world;
    private final RoomState state;
    private final Outbox outbox;
    private final Ledger ledger;
    private final Audience audience;
    private final Referee referee;
    private final Seats seats;
    private final Door door;
    private final Absences absences;
    private final QuestionClock clock;
    private final @Nullable BotDriver bots;
    private final Publisher publisher;
    private boolean databaseAway;
    private boolean paused = true;
    private boolean expired;

    /** Replays the journal, which is slow: call it off the event loop. */
    Room(StoredRoom claimed, Surroundings world, RoomThread thread) {
        Catalog.Offer game = world.catalog().find(claimed.game());
        List<Entry> past = claimed.rows().stream()
                .flatMap(row -> game.json().readEntries(row).stream())
                .toList();
        StoredRoom stored = claimed.withoutRows();
        this.id = stored.id();
        this.code = stored.code();
        this.world = world;
        state = RoomState.replay(game.rules(), past);
        outbox = new Outbox(stored, state, game.json(), world, thread);
        ledger = new Ledger(id, state, past, game.json(), outbox, world.time());
        audience = new Audience(code, outbox);
        referee = new Referee(state, ledger, world);
        seats = new Seats(state, ledger, referee, game.bot() != null);
        door = new Door(id, state, ledger, audience, seats, world.limits());
        absences = new Absences(state, ledger, audience, referee, world.time(), thread.newAlarm());
        clock = new QuestionClock(world.time(), thread.newAlarm(), this::timeUp);
        bots = game.bot() == null
                ? null
                : new BotDriver(game.bot(), state, referee, clock, absences, world, thread);
        publisher = new Publisher(stored, state, audience, outbox, clock, absences, world);
    }

    void handle(RoomCommand command) {
        if (command instanceof RoomCommand.Request request) {
            answer(request.caller(), request.message());
            return;
        }
        if (command instanceof RoomCommand.Disconnected disconnected) {
            audience.detach(disconnected.connection());
        } else if (!expired && ledger.idleFor().compareTo(LIFETIME) >= 0) {
            expire();
        }
        settle(null);
    }

    /** The reply goes last, so a client that has its ack has also been shown the effect. */
    private void answer(Caller caller, ClientMessage message) {
        ServerMessage reply = Ack.of(message.id());
        Long accepted = null;
        try {
            String user = caller.user().id();
            long receipt = Receipts.of(user, message.id());
            if (expired) {
                throw RoomCodes.missing(message);
            } else if (message instanceof RoomJoin join) {
                door.join(caller, join);
                absences.returned(user);
            } else if (message instanceof RoomCreate) {
                if (state.seating().isMember(user)) {
                    audience.attach(caller);
                }
                reply = new Ack(message.id(), code, null, null);
            } else if (message instanceof RoomDetach) {
                audience.detach(caller.connection());
            } else if (message instanceof RoomLog) {
                requireMember(user);
                reply = log(message.id());
            } else if (!ledger.hasAccepted(receipt)) {
                act(requireMember(user), message);
                accepted = receipt;
            }
        } catch (Refusal refusal) {
            if (ledger.hasUnsealed()) {
                throw new IllegalStateException("Refused a message after acting on it", refusal);
            }
            reply = new ErrorReply(message.id(), refusal.code(), refusal.getMessage());
        }
        settle(accepted);
        outbox.send(caller.connection(), reply);
    }

    private void act(User member, ClientMessage message) {
        String user = member.id();
        if (message instanceof RoomMove move) {
            int seat = requireSeated(user);
            referee.move(seat, move.step(), move.move());
            if (absences.isAway(seat) && audience.isOnline(user)) {
                absences.returned(user);
            }
        } else if (message instanceof RoomChat chat) {
            say(member, chat.text());
        } else if (message instanceof RoomSit sit) {
            seats.sit(user, sit.seat());
        } else if (message instanceof RoomLeave) {
            door.leave(user);
        } else if (message instanceof RoomStart) {
            start(user);
        } else if (message instanceof RoomNudge nudge) {
            requireIdle(
                    user,
                    nudge.seat(),
                    Idleness.IDLE,
                    "Someone can be nudged once the table has waited a minute for them.");
            clock.nudge(nudge.seat());
            audience.broadcast(new RoomNudged(code, nudge.seat(), member));
        } else if (message instanceof RoomSkip skip) {
            requireIdle(
                    user,
                    skip.seat(),
                    Idleness.UNRESPONSIVE,
                    "Nudge them first, and give them a few seconds.");
            absences.skip(skip.seat());
        } else {
            requireHost(user);
            actAsHost(message);
        }
    }

    private void actAsHost(ClientMessage message) {
        if (message instanceof RoomConfigure change) {
            var settings = RoomSettings.change(
                    state.settings(),
                    id,
                    state.game().info(),
                    change.options(),
                    change.password(),
                    change.botTakeover());
            if (!settings.options().equals(state.settings().options())) {
                seats.requireBetweenMatches();
            }
            ledger.record(settings);
        } else if (message instanceof RoomAddBot add) {
            seats.addBot(add.seat());
        } else if (message instanceof RoomRemoveBot remove) {
            seats.removeBot(remove.seat());
        } else if (message instanceof RoomKick kick) {
            door.kick(kick.user());
        } else if (message instanceof RoomHandOver handOver) {
            seats.handOver(handOver.seat(), handOver.user(), audience::isOnline);
        } else {
            throw new IllegalArgumentException("Rooms do not handle " + message.getClass());
        }
    }

    private void start(String user) {
        boolean rematch = state.status() == RoomStatus.FINISHED;
        if (rematch
                && !audience.isOnline(requireNonNull(state.seating().host()))
                && !state.seating().isHost(user)) {
            requireSeated(user);
        } else {
            requireHost(user);
        }
        seats.requireBetweenMatches();
        seats.requireEnoughToStart();
        if (rematch) {
            ledger.takeCheckpoint();
        }
        seats.fillWithBots();
        referee.startMatch();
    }

    private void say(User member, String typed) {
        String text = Text.line("A chat message", typed, MAX_CHAT_LENGTH);
        world.limits().spend(Rate.CHAT, member.id());
        var said = new RoomEvent.Said(
                state.chat().nextNumber(),
                member.id(),
                member.name(),
                text,
                world.time().nowMillis());
        ledger.record(said);
        audience.broadcast(chatLine(said));
    }

    private Ack log(String messageId) {
        Match<?> match = state.match();
        return new Ack(
                messageId,
                null,
                match == null ? List.of() : match.log(),
                state.chat().recent().stream().map(this::chatLine).toList());
    }

    private ChatLine chatLine(RoomEvent.Said said) {
        return new ChatLine(
                code, said.number(), new User(said.user(), said.name()), said.text(), said.at());
    }

    private void timeUp() {
        if (bots == null) {
            referee.tell(new Input.TimeUp());
        }
    }

    private void expire() {
        referee.tell(new Input.Close());
        state.seating()
                .members()
                .forEach(member -> audience.dismiss(member.id(), CloseReason.EXPIRED));
        outbox.store(new Write.DeleteRoom());
        expired = true;
    }

    /** While the database is away every clock stops, and afterwards each starts again in full. */
    void setDatabaseAway(boolean away) {
        if (away == databaseAway) {
            return;
        }
        databaseAway = away;
        Question question = state.question();
        if (!away && !audience.isEmpty() && question != null && question.limit() != null) {
            // A new view, for its restarted clock.
            ledger.recordPlay(List.of());
        }
        settle(null);
    }

    /** Ends an input. A table with nobody connected is paused, like one without its database. */
    void settle(@Nullable Long receipt) {
        boolean wasPaused = paused;
        paused = databaseAway || audience.isEmpty();
        if (wasPaused && !paused) {
            referee.tell(new Input.Resume());
        }
        absences.review(!paused);
        Question question = paused ? null : state.question();
        clock.follow(question);
        if (bots != null) {
            bots.follow(question);
        }
        ledger.seal(receipt);
        publisher.publish();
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

    private User requireMember(String user) {
        User member = state.seating().member(user);
        if (member == null) {
            throw new Refusal("not_member", "Join this table first.");
        }
        return member;
    }

    private int requireSeated(String user) {
        Integer seat = state.seating().seatOf(user);
        if (seat == null) {
            throw new Refusal("not_seated", "Only a seated player can do that.");
        }
        return seat;
    }

    private void requireHost(String user) {
        if (!state.seating().isHost(user)) {
            throw new Refusal("not_host", "Only the host can do that.");
        }
    }

    private void requireIdle(String asker, int seat, Idleness atLeast, String otherwise) {
        if (!state.seating().isHost(asker)) {
            requireSeated(asker);
        }
        Idleness idle = publisher.seatInfo(seats.requireSeat(seat)).idle();
        if (idle == null || idle.compareTo(atLeast) < 0) {
            throw new Refusal("not_idle", otherwise);
        }
    }
}
