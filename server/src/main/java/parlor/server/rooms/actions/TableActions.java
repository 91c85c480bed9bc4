package parlor.server.rooms.actions;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomAsk;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomQueue;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.client.ClientMessage.RoomToEvent;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.tournament.Conversion;

/**
 * Carries out a member's messages about seats and starting, as far as the table's policy allows.
 */
public record TableActions(
        RoomState state,
        TablePolicy policy,
        Membership membership,
        SeatRotation rotation,
        SeatRequestHandler requests,
        HostActions host,
        Conversion conversion,
        RateLimits limits) {
    void perform(Caller caller, ClientMessage message) {
        String user = caller.user().id();
        if (policy.perform(caller, message)) {
            return;
        }
        if (message instanceof RoomQueue request) {
            queue(user, request);
        } else if (message instanceof RoomAsk ask) {
            limits.spend(Rate.TABLE_CHANGES, user);
            if (ask.asking()) {
                policy.requireQueue();
                requests.ask(user);
            } else {
                requests.withdraw(user);
            }
        } else if (message instanceof RoomSit sit) {
            limits.spend(Rate.TABLE_CHANGES, user);
            policy.sit(user, sit.seat());
        } else if (message instanceof RoomLeave) {
            membership.leave(user);
        } else if (message instanceof RoomStart) {
            policy.start(caller);
        } else if (message instanceof RoomToEvent change) {
            policy.requireHost(user);
            conversion.toEvent(change.format());
        } else {
            policy.requireHost(user);
            if (!(message instanceof RoomKick)) {
                limits.spend(Rate.TABLE_CHANGES, user);
            }
            host.perform(user, message);
        }
    }

    /** Anyone may come and go at the back; only the host changes the order. */
    private void queue(String sender, RoomQueue request) {
        String user = requireNonNullElse(request.user(), sender);
        if (!user.equals(sender) || request.place() != null) {
            policy.requireHost(sender);
        }
        if (!user.equals(sender) && !state.queue().has(user)) {
            throw new Refusal("bad_user", "They are not waiting for a seat.");
        }
        limits.spend(Rate.TABLE_CHANGES, sender);
        if (request.waiting()) {
            policy.requireQueue();
            rotation.enqueue(user, request.place());
        } else {
            rotation.dequeue(user);
        }
    }
}
