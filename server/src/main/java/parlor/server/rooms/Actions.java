package parlor.server.rooms;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.ClientMessage;
import parlor.protocol.User;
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
import parlor.server.messaging.Caller;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Rate;
import parlor.server.support.RateLimits;
import parlor.server.support.Refusal;

/** Hands a member's message to the part whose job it is, once {@link Roles} has allowed it. */
final class Actions {
    private final RoomState state;
    private final Audience audience;
    private final Roles roles;
    private final Referee referee;
    private final Usher usher;
    private final BotSeats bots;
    private final Rotation rotation;
    private final HandOvers handOvers;
    private final SeatAsking asking;
    private final Programme programme;
    private final Talk talk;
    private final Door door;
    private final Absences absences;
    private final Nudges nudges;
    private final @Nullable QuickTable quick;
    private final RateLimits limits;

    Actions(
            RoomState state,
            Audience audience,
            Referee referee,
            Usher usher,
            BotSeats bots,
            Rotation rotation,
            HandOvers handOvers,
            SeatAsking asking,
            Programme programme,
            Talk talk,
            Door door,
            Absences absences,
            Nudges nudges,
            @Nullable QuickTable quick,
            RateLimits limits) {
        this.state = state;
        this.audience = audience;
        this.roles = new Roles(state, audience);
        this.referee = referee;
        this.usher = usher;
        this.bots = bots;
        this.rotation = rotation;
        this.handOvers = handOvers;
        this.asking = asking;
        this.programme = programme;
        this.talk = talk;
        this.door = door;
        this.absences = absences;
        this.nudges = nudges;
        this.quick = quick;
        this.limits = limits;
    }

    void perform(Caller caller, ClientMessage message) {
        String user = caller.user().id();
        User member = roles.requireMember(user);
        if (message instanceof RoomMove move) {
            int seat = roles.requireSeated(user);
            referee.move(seat, move.step(), move.move(), false);
            if (absences.isAway(seat) && audience.isOnline(user)) {
                absences.returned(user);
            }
        } else if (message instanceof RoomChat chat) {
            talk.say(caller, member, chat.text());
        } else if (message instanceof RoomReact react) {
            talk.react(caller, member, react.reaction());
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
                usher.sitAnywhere(user);
            } else {
                usher.sit(user, sit.seat());
            }
        } else if (message instanceof RoomLeave) {
            door.leave(user);
        } else if (message instanceof RoomStart && quick != null) {
            roles.requireSeated(user);
            quick.askToStart(user);
        } else if (message instanceof RoomStart) {
            roles.requireMayStart(user);
            programme.start(caller);
        } else if (message instanceof RoomNudge nudge) {
            roles.requireHostOrSeated(user);
            nudges.nudge(caller, member, nudge.seat());
        } else if (message instanceof RoomSkip skip) {
            roles.requireHostOrSeated(user);
            nudges.skip(caller, skip.seat());
        } else {
            roles.requireHost(user);
            if (!(message instanceof RoomKick)) {
                limits.spend(Rate.TABLE_CHANGES, user);
            }
            if (affectsPlayers(message)) {
                roles.requireSayOverPlayers(user);
            } else if (message instanceof RoomClearScores
                    || (message instanceof RoomConfigure change
                            && (change.password() != null || change.listed() != null))) {
                roles.requireOwnRole();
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
            programme.configure(change);
        } else if (message instanceof RoomNextGame next) {
            programme.moveOn(next);
        } else if (message instanceof RoomClearScores) {
            programme.clearScores();
        } else if (message instanceof RoomEnd) {
            referee.endMatch();
        } else if (message instanceof RoomAddBot add) {
            bots.add(add.seat());
        } else if (message instanceof RoomRemoveBot remove) {
            bots.remove(remove.seat());
        } else if (message instanceof RoomSetBot set) {
            bots.setLevel(set.seat(), set.level());
        } else if (message instanceof RoomKick kick) {
            door.kick(kick.user());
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
            roles.requireHost(sender);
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
