package parlor.server.rooms;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.RoomAddBot;
import parlor.protocol.client.RoomAsk;
import parlor.protocol.client.RoomChat;
import parlor.protocol.client.RoomClearScores;
import parlor.protocol.client.RoomConfigure;
import parlor.protocol.client.RoomDecline;
import parlor.protocol.client.RoomEnd;
import parlor.protocol.client.RoomHandOver;
import parlor.protocol.client.RoomKick;
import parlor.protocol.client.RoomLeave;
import parlor.protocol.client.RoomMove;
import parlor.protocol.client.RoomNextGame;
import parlor.protocol.client.RoomNudge;
import parlor.protocol.client.RoomQueue;
import parlor.protocol.client.RoomReact;
import parlor.protocol.client.RoomRemoveBot;
import parlor.protocol.client.RoomSetBot;
import parlor.protocol.client.RoomSit;
import parlor.protocol.client.RoomSkip;
import parlor.protocol.client.RoomStart;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.members.ChatHandler;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.members.Permissions;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.policy.QuickTable;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.presence.Nudges;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.HandOvers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.MatchSetup;
import parlor.server.rooms.state.RoomState;

/**
 * Hands a member's message to the part whose job it is, once {@link Permissions} has allowed it.
 */
final class MemberActions {
    private final RoomState state;
    private final Viewers viewers;
    private final Permissions permissions;
    private final MatchRunner matchRunner;
    private final SeatAssigner seatAssigner;
    private final BotSeats bots;
    private final SeatRotation rotation;
    private final HandOvers handOvers;
    private final SeatRequestHandler asking;
    private final MatchSetup matchSetup;
    private final ChatHandler chat;
    private final Membership membership;
    private final Absences absences;
    private final Nudges nudges;
    private final @Nullable QuickTable quick;
    private final RateLimits limits;

    MemberActions(
            RoomState state,
            Viewers viewers,
            MatchRunner matchRunner,
            SeatAssigner seatAssigner,
            BotSeats bots,
            SeatRotation rotation,
            HandOvers handOvers,
            SeatRequestHandler asking,
            MatchSetup matchSetup,
            ChatHandler chat,
            Membership membership,
            Absences absences,
            Nudges nudges,
            @Nullable QuickTable quick,
            RateLimits limits) {
        this.state = state;
        this.viewers = viewers;
        this.permissions = new Permissions(state, viewers);
        this.matchRunner = matchRunner;
        this.seatAssigner = seatAssigner;
        this.bots = bots;
        this.rotation = rotation;
        this.handOvers = handOvers;
        this.asking = asking;
        this.matchSetup = matchSetup;
        this.chat = chat;
        this.membership = membership;
        this.absences = absences;
        this.nudges = nudges;
        this.quick = quick;
        this.limits = limits;
    }

    void perform(Caller caller, ClientMessage message) {
        String user = caller.user().id();
        User member = permissions.requireMember(user);
        if (message instanceof RoomMove move) {
            int seat = permissions.requireSeated(user);
            matchRunner.move(seat, move.step(), move.move(), false);
            if (absences.isAway(seat) && viewers.isOnline(user)) {
                absences.returned(user);
            }
        } else if (message instanceof RoomChat line) {
            chat.say(caller, member, line.text());
        } else if (message instanceof RoomReact react) {
            chat.react(caller, member, react.reaction());
        } else if (message instanceof RoomQueue request) {
            queue(user, request);
        } else if (message instanceof RoomAsk ask) {
            limits.spend(Rate.TABLE_CHANGES, user);
            if (ask.asking()) {
                asking.ask(user);
            } else {
                asking.withdraw(user);
            }
        } else if (message instanceof RoomSit sit) {
            limits.spend(Rate.TABLE_CHANGES, user);
            if (quick != null) {
                seatAssigner.sitAnywhere(user);
            } else {
                seatAssigner.sit(user, sit.seat());
            }
        } else if (message instanceof RoomLeave) {
            membership.leave(user);
        } else if (message instanceof RoomStart && quick != null) {
            permissions.requireSeated(user);
            quick.askToStart(user);
        } else if (message instanceof RoomStart) {
            permissions.requireMayStart(user);
            matchSetup.start(caller);
        } else if (message instanceof RoomNudge nudge) {
            permissions.requireHostOrSeated(user);
            nudges.nudge(caller, member, nudge.seat());
        } else if (message instanceof RoomSkip skip) {
            permissions.requireHostOrSeated(user);
            nudges.skip(caller, skip.seat());
        } else {
            permissions.requireHost(user);
            if (!(message instanceof RoomKick)) {
                limits.spend(Rate.TABLE_CHANGES, user);
            }
            if (affectsPlayers(message)) {
                permissions.requireSayOverPlayers(user);
            } else if (message instanceof RoomClearScores
                    || (message instanceof RoomConfigure change
                            && (change.password() != null || change.listed() != null))) {
                permissions.requireOwnRole();
            }
            actAsHost(message);
        }
    }

    private boolean affectsPlayers(ClientMessage message) {
        return message instanceof RoomKick
                || (state.isPlaying()
                        && (message instanceof RoomEnd
                                || message instanceof RoomHandOver
                                || message instanceof RoomDecline));
    }

    private void actAsHost(ClientMessage message) {
        if (message instanceof RoomConfigure change) {
            matchSetup.configure(change);
        } else if (message instanceof RoomNextGame next) {
            matchSetup.moveOn(next);
        } else if (message instanceof RoomClearScores) {
            matchSetup.clearScores();
        } else if (message instanceof RoomEnd) {
            matchRunner.endMatch();
        } else if (message instanceof RoomAddBot add) {
            bots.add(add.seat());
        } else if (message instanceof RoomRemoveBot remove) {
            bots.remove(remove.seat());
        } else if (message instanceof RoomSetBot set) {
            bots.setLevel(set.seat(), set.level());
        } else if (message instanceof RoomKick kick) {
            membership.kick(kick.user());
        } else if (message instanceof RoomHandOver handOver) {
            handOvers.give(handOver.seat(), handOver.user());
        } else if (message instanceof RoomDecline decline) {
            asking.decline(decline.user());
        } else {
            throw new IllegalArgumentException("Rooms do not handle " + message.getClass());
        }
    }

    /** Anyone may come and go at the back; only the host changes the order. */
    private void queue(String sender, RoomQueue request) {
        String user = requireNonNullElse(request.user(), sender);
        if (!user.equals(sender) || request.place() != null) {
            permissions.requireHost(sender);
        }
        if (!user.equals(sender) && !state.queue().has(user)) {
            throw new Refusal("bad_user", "They are not waiting for a seat.");
        }
        limits.spend(Rate.TABLE_CHANGES, sender);
        if (request.waiting()) {
            rotation.enqueue(user, request.place());
        } else {
            rotation.dequeue(user);
        }
    }
}
