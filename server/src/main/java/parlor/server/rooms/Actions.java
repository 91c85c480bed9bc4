package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.ClientMessage;
import parlor.protocol.RoundLog;
import parlor.protocol.User;
import parlor.protocol.client.RoomAddBot;
import parlor.protocol.client.RoomChat;
import parlor.protocol.client.RoomConfigure;
import parlor.protocol.client.RoomEnd;
import parlor.protocol.client.RoomHandOver;
import parlor.protocol.client.RoomKick;
import parlor.protocol.client.RoomLeave;
import parlor.protocol.client.RoomLog;
import parlor.protocol.client.RoomMove;
import parlor.protocol.client.RoomNudge;
import parlor.protocol.client.RoomRemoveBot;
import parlor.protocol.client.RoomSetBot;
import parlor.protocol.client.RoomSit;
import parlor.protocol.client.RoomSkip;
import parlor.protocol.client.RoomStart;
import parlor.protocol.server.Ack;
import parlor.protocol.server.ChatLine;
import parlor.protocol.server.Idleness;
import parlor.protocol.server.RoomNudged;
import parlor.protocol.server.RoomStatus;
import parlor.server.games.Options;
import parlor.server.messaging.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Rate;
import parlor.server.support.Refusal;
import parlor.server.support.Text;

import java.util.List;
import java.util.UUID;

/** What the people in a room can do, and who may do which. Each check comes before any change. */
final class Actions {
    private static final int MAX_CHAT_LENGTH = 500;

    private final UUID id;
    private final String code;
    private final RoomState state;
    private final Ledger ledger;
    private final Audience audience;
    private final Referee referee;
    private final Usher usher;
    private final Door door;
    private final Absences absences;
    private final QuestionClock clock;
    private final @Nullable QuickTable quick;
    private final Surroundings world;

    Actions(
            StoredRoom room,
            RoomState state,
            Ledger ledger,
            Audience audience,
            Referee referee,
            Usher usher,
            Door door,
            Absences absences,
            QuestionClock clock,
            @Nullable QuickTable quick,
            Surroundings world) {
        this.id = room.id();
        this.code = room.code();
        this.state = state;
        this.ledger = ledger;
        this.audience = audience;
        this.referee = referee;
        this.usher = usher;
        this.door = door;
        this.absences = absences;
        this.clock = clock;
        this.quick = quick;
        this.world = world;
    }

    void perform(Caller caller, ClientMessage message) {
        String user = caller.user().id();
        User member = requireMember(user);
        if (message instanceof RoomMove move) {
            int seat = requireSeated(user);
            referee.move(seat, move.step(), move.move(), false);
            if (absences.isAway(seat) && audience.isOnline(user)) {
                absences.returned(user);
            }
        } else if (message instanceof RoomChat chat) {
            say(caller, member, chat.text());
        } else if (message instanceof RoomSit sit) {
            world.limits().spend(Rate.TABLE_CHANGES, user);
            if (quick != null) {
                usher.sitAnywhere(user);
            } else {
                usher.sit(user, sit.seat());
            }
        } else if (message instanceof RoomLeave) {
            door.leave(user);
        } else if (message instanceof RoomStart && quick != null) {
            requireSeated(user);
            quick.askToStart(user);
        } else if (message instanceof RoomStart) {
            start(caller);
        } else if (message instanceof RoomNudge nudge) {
            requireIdle(
                    caller,
                    nudge.seat(),
                    Idleness.IDLE,
                    "Someone can be nudged once the table has waited a minute for them.");
            clock.nudge(nudge.seat());
            audience.relay(caller, new RoomNudged(code, nudge.seat(), member));
        } else if (message instanceof RoomSkip skip) {
            requireIdle(
                    caller,
                    skip.seat(),
                    Idleness.UNRESPONSIVE,
                    "Nudge them first, and give them a few seconds.");
            absences.skip(skip.seat());
        } else {
            requireHost(user);
            if (!(message instanceof RoomKick)) {
                world.limits().spend(Rate.TABLE_CHANGES, user);
            }
            actAsHost(message);
        }
    }

    private void actAsHost(ClientMessage message) {
        if (message instanceof RoomConfigure change) {
            var settings = RoomSettings.change(
                    state.settings(),
                    id,
                    state.game(),
                    change.options(),
                    change.password(),
                    change.botTakeover());
            if (!settings.options().equals(state.settings().options())) {
                usher.requireBetweenMatches();
            }
            ledger.record(settings);
            if (change.listed() != null) {
                ledger.record(new RoomEvent.Listed(change.listed()));
            }
        } else if (message instanceof RoomEnd) {
            referee.endMatch();
        } else if (message instanceof RoomAddBot add) {
            usher.addBot(add.seat());
        } else if (message instanceof RoomRemoveBot remove) {
            usher.removeBot(remove.seat());
        } else if (message instanceof RoomSetBot set) {
            usher.setBot(set.seat(), set.level());
        } else if (message instanceof RoomKick kick) {
            door.kick(kick.user());
        } else if (message instanceof RoomHandOver handOver) {
            usher.handOver(handOver.seat(), handOver.user(), audience::isOnline);
        } else {
            throw new IllegalArgumentException("Rooms do not handle " + message.getClass());
        }
    }

    /** A lobby that the guest fills starts at once, as there is nothing left to wait for. */
    void acceptInvite(Caller guest, String inviter) {
        door.joinByInvite(guest, inviter);
        if (state.status() == RoomStatus.LOBBY
                && quick == null
                && usher.isFullOfPeople()
                && state.seating().seatOf(guest.user().id()) != null) {
            referee.startMatch();
        }
    }

    private void start(Caller caller) {
        String user = caller.user().id();
        boolean rematch = state.status() == RoomStatus.FINISHED;
        boolean needsNoHost = state.seating().capacity() == 2
                || !audience.isOnline(requireNonNull(state.seating().host()));
        if (rematch && needsNoHost && !state.seating().isHost(user)) {
            requireSeated(user);
        } else {
            requireHost(user);
        }
        usher.requireBetweenMatches();
        usher.requireEnoughToStart();
        RoomSettings.requirePlayable(state.game(), new Options(state.settings().options()));
        if (state.seating().capacity() == 2
                && state.seating().players().values().stream()
                        .anyMatch(caller.blocks()::separateFrom)) {
            throw new Refusal("not_admitted", "You cannot start a game with this player.");
        }
        if (rematch) {
            ledger.takeCheckpoint();
        }
        usher.fillWithBots();
        referee.startMatch();
    }

    private void say(Caller caller, User member, String typed) {
        String text = Text.line("A chat message", typed, MAX_CHAT_LENGTH);
        world.limits().spend(Rate.CHAT, member.id());
        world.limits().spend(Rate.TABLE_CHAT, code);
        referee.requireMaySay(member.id(), text);
        var said = new RoomEvent.Said(
                state.chat().nextNumber(),
                member.id(),
                member.name(),
                text,
                world.time().nowMillis(),
                member.avatar());
        ledger.record(said);
        audience.relay(caller, chatLine(said));
    }

    Ack log(Caller caller, RoomLog request) {
        requireMember(caller.user().id());
        Match<?> match = state.match();
        List<RoundLog> rounds = null;
        if (!Boolean.TRUE.equals(request.chatOnly())) {
            rounds = match == null ? List.of() : match.log();
        }
        return new Ack(
                request.id(),
                null,
                null,
                rounds,
                state.chat().recent().stream()
                        .filter(said -> !caller.blocks().separateFrom(said.user()))
                        .map(this::chatLine)
                        .toList());
    }

    private ChatLine chatLine(RoomEvent.Said said) {
        return new ChatLine(
                code,
                said.number(),
                new User(said.user(), said.name(), said.avatar()),
                said.text(),
                said.at());
    }

    private User requireMember(String user) {
        User member = state.seating().member(user);
        if (member == null) {
            throw RoomCodes.notMember();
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
            throw new Refusal(
                    "not_host",
                    quick != null
                            ? "A quick table has no host, so nobody can do that."
                            : "Only the host can do that.");
        }
    }

    private void requireIdle(Caller caller, int seat, Idleness atLeast, String otherwise) {
        String asker = caller.user().id();
        if (!state.seating().isHost(asker)) {
            requireSeated(asker);
        }
        String player = state.seating().playerAt(usher.requireSeat(seat));
        // A block must not let a loser hold up a rated game.
        boolean shielded = player != null
                && caller.blocks().received().contains(player)
                && !(state.isPlaying() && requireNonNull(state.match()).isRated());
        Idleness idle = player == null || shielded ? null : clock.idleness(seat);
        if (idle == null || idle.compareTo(atLeast) < 0) {
            throw new Refusal("not_idle", otherwise);
        }
    }
}
