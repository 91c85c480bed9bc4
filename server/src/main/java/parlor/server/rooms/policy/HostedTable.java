package parlor.server.rooms.policy;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.members.Permissions;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.presence.HostRole;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.MatchSetup;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;

import java.util.List;
import java.util.stream.Stream;

/**
 * A table with a host, who chooses the rules and starts each match. Its spare players take turns.
 */
public record HostedTable(
        RoomState state,
        Viewers viewers,
        HostRole hostRole,
        Membership membership,
        SeatAssigner seats,
        SeatRotation rotation,
        SeatRequestHandler requests,
        MatchSetup setup)
        implements TablePolicy {
    @Override
    public void sit(String user, @Nullable Integer seat) {
        seats.sit(user, seat);
    }

    /**
     * The host starts a match. A rematch is also either of two players', or any if the host is
     * away.
     */
    @Override
    public void start(Caller caller) {
        Seating seating = state.seating();
        boolean needsNoHost = seating.capacity() == 2
                || !(state.schedule().isDaily()
                        || viewers.isOnline(requireNonNull(seating.host())));
        if (state.status() == RoomStatus.FINISHED && needsNoHost) {
            Permissions.requireHostOrSeated(seating, caller.user().id());
        } else {
            requireHost(caller.user().id());
        }
        setup.start(caller);
    }

    @Override
    public void requireHost(String user) {
        if (!state.seating().isHost(user)) {
            throw new Refusal("not_host", "Only the host can do that.");
        }
    }

    @Override
    public void requireQueue() {}

    @Override
    public boolean isOutdated() {
        return state.tournament() != null;
    }

    @Override
    public List<String> nextPlayers() {
        return setup.nextPlayers();
    }

    @Override
    public @Nullable Advert advert() {
        if (!state.isPublic()) {
            return null;
        }
        Seating seating = state.seating();
        String host = seating.host();
        boolean attended = Stream.concat(
                        Stream.ofNullable(host), seating.players().values().stream())
                .anyMatch(user -> viewers.isOnline(user) && seating.keepsTableGoing(user));
        return attended
                ? new Advert(
                        Advert.Kind.LISTED,
                        host,
                        0,
                        seats.seatsForNewcomers(),
                        state.settings().options())
                : null;
    }

    @Override
    public void review(boolean running) {
        rotation.fillOpenSeats();
    }

    @Override
    public void appointHost() {
        if (hostRole.needsOwner()) {
            setup.dropOwnPack();
            if (!hostRole.chooseOwner()) {
                membership.dismissBotAccounts();
            }
        }
    }

    /** A guest was asked to play, so one who finds the seats gone joins the queue. */
    @Override
    public void welcomeInvited(String user, boolean late) {
        if (state.seating().seatOf(user) == null) {
            rotation.enqueue(user, null);
            requests.askIfAllowed(user);
        } else if (!late || (state.schedule().isDaily() && state.schedule().startsAt() == null)) {
            setup.startIfFull();
        }
    }
}
