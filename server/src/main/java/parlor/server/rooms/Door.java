package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.client.RoomJoin;
import parlor.protocol.server.CloseReason;
import parlor.server.messaging.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;
import parlor.server.support.Names;
import parlor.server.support.Rate;
import parlor.server.support.RateLimits;
import parlor.server.support.Refusal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Lets people into a room and out of it. */
final class Door {
    private static final int MAX_SPECTATORS = 100;
    private static final int MAX_TVS = 20;

    private final JoinChecks checks;
    private final HostRole hostRole;
    private final RoomState state;
    private final Seating seating;
    private final Ledger ledger;
    private final Audience audience;
    private final Usher usher;
    private final RateLimits limits;

    Door(
            JoinChecks checks,
            HostRole hostRole,
            RoomState state,
            Ledger ledger,
            Audience audience,
            Usher usher,
            RateLimits limits) {
        this.checks = checks;
        this.hostRole = hostRole;
        this.state = state;
        this.seating = state.seating();
        this.ledger = ledger;
        this.audience = audience;
        this.usher = usher;
        this.limits = limits;
    }

    void join(Caller caller, RoomJoin join) {
        String user = caller.user().id();
        boolean resuming = join.roomId() != null;
        boolean spectate = Boolean.TRUE.equals(join.spectate());
        checks.requireThisRoom(join);
        if (!seating.isMember(user)) {
            checks.requireWelcome(caller);
            // A phone that wakes up must not take back a seat that its owner left from another
            // device.
            if (resuming && !spectate) {
                throw RoomCodes.gone();
            }
            checks.requirePassword(caller, join.password());
            checks.requireOwnName(caller.user());
        }
        boolean wantsSeat = !resuming
                && !spectate
                && seating.seatOf(user) == null
                && !state.queue().has(user)
                && !(seating.isMember(user) && usher.isReplaced(user));
        if (wantsSeat || !seating.isMember(user)) {
            limits.spend(Rate.TABLE_CHANGES, user);
        }
        if (wantsSeat) {
            usher.requireMayReturn(user);
        }
        enter(caller, wantsSeat ? usher.findFor(user).orElseThrow(Door::full) : null);
    }

    /** A TV needs what a spectator would, but becomes no member, so it can have no seat or role. */
    void joinAsTv(Caller tv, RoomJoin join) {
        checks.requireThisRoom(join);
        if (!audience.has(tv.connection())) {
            if (!seating.isMember(tv.user().id())) {
                checks.requireWelcome(tv);
                checks.requirePassword(tv, join.password());
            }
            if (audience.tvs().size() >= MAX_TVS) {
                throw new Refusal(
                        "too_many_spectators",
                        "A table can be shown on at most " + MAX_TVS + " TVs.");
            }
            limits.spend(Rate.TABLE_CHANGES, tv.user().id());
        }
        audience.attach(tv);
    }

    /**
     * A guest needs no password while their inviter is here, and watches if the seats have gone.
     */
    void joinByInvite(Caller caller, String inviter) {
        if (!seating.isMember(inviter)) {
            throw new Refusal("room_gone", "Your friend has left that table.");
        }
        String user = caller.user().id();
        if (!seating.isMember(user)) {
            checks.requireWelcome(caller);
        }
        admit(caller);
    }

    /** Lets in someone who has been vouched for, to their own seat or to a free one. */
    void admit(Caller caller) {
        String user = caller.user().id();
        enter(caller, seating.seatOf(user) == null ? usher.findFor(user).orElse(null) : null);
    }

    /** Attaches a member's connection, and does nothing for anyone else's. */
    void show(Caller caller) {
        if (seating.isMember(caller.user().id())) {
            audience.attach(caller);
        }
    }

    private void enter(Caller caller, @Nullable Integer newSeat) {
        String user = caller.user().id();
        if (newSeat == null
                && !seating.isMember(user)
                && seating.spectators().size() >= MAX_SPECTATORS) {
            throw new Refusal(
                    "too_many_spectators",
                    "A table can have at most " + MAX_SPECTATORS + " spectators.");
        }
        if (!seating.isMember(user)) {
            ledger.noteVisitor(user);
        }
        introduce(caller.user());
        if (newSeat != null) {
            usher.seat(user, newSeat);
        }
        audience.attach(caller);
        hostRole.ensureOwner();
    }

    /** Has a member go by a new name or avatar, and does nothing for anyone else. */
    void rename(User user) {
        if (seating.isMember(user.id())) {
            introduce(user);
        }
    }

    private void introduce(User user) {
        var entered = new RoomEvent.Entered(user.id(), distinctName(user), user.avatar());
        if (!entered.member().equals(seating.member(user.id()))) {
            announceName(entered.member());
            ledger.record(entered);
        }
    }

    private void announceName(User user) {
        if (state.chat().misnames(user)) {
            audience.announceName(user);
        }
    }

    private static Refusal full() {
        return new Refusal(
                "room_full", "There is no seat for you at this table, but you can watch.");
    }

    /** The second Sam in a room is "Sam 2". */
    private String distinctName(User user) {
        Predicate<String> isTaken = Names.readingLike(takenNames(user.id()));
        String name = user.name();
        for (int number = 2; isTaken.test(name); number++) {
            name = user.name() + " " + number;
        }
        return name;
    }

    /** Whoever left a match keeps their name on its scoreboard, which a latecomer would join. */
    private List<String> takenNames(String exceptByUser) {
        var names = new ArrayList<>(seating.namesOfOthers(exceptByUser).toList());
        if (state.isPlaying() && state.game().seatsLatecomers()) {
            names.addAll(requireNonNull(state.match()).namesOfOthers(exceptByUser));
        }
        return names;
    }

    void leave(String user) {
        showOut(user, CloseReason.LEFT);
    }

    void expel(String user) {
        if (seating.isMember(user)) {
            leave(user);
        }
    }

    /**
     * Someone whose account is gone leaves, if they have not already, and takes their name along.
     */
    void forget(String user) {
        expel(user);
        announceName(new RoomEvent.Forgotten(user).nameless());
        ledger.forgetVisitor(user);
    }

    /** An account takes over from its guest, unless that would give one person two hands. */
    void merge(String guest, User account) {
        if (seating.wasKicked(account.id())
                || (state.seatKnownTo(guest) != null && state.seatKnownTo(account.id()) != null)) {
            forget(guest);
            return;
        }
        if (seating.seatOf(account.id()) != null) {
            usher.sit(guest, null);
        }
        ledger.mergeVisitor(guest, account.id());
        rename(account);
    }

    void kick(String user) {
        boolean here = seating.isMember(user)
                || audience.tvs().stream().anyMatch(owner -> owner.id().equals(user));
        if (!here || seating.isHost(user)) {
            throw new Refusal("bad_user", "Only someone else who is at this table can be removed.");
        }
        if (seating.isOwner(user)) {
            throw new Refusal(
                    "bad_user",
                    "You are only standing in for them as host, so you cannot remove them.");
        }
        if (state.isRatedFor(user)) {
            throw new Refusal("rated_game", "Nobody can be removed from a rated game.");
        }
        showOut(user, CloseReason.KICKED);
    }

    void showOut(String user, CloseReason reason) {
        Integer seat = seating.seatOf(user);
        ledger.record(new RoomEvent.Exited(user, reason == CloseReason.KICKED));
        audience.dismiss(user, reason);
        if (seat != null) {
            usher.vacated(seat);
        }
        hostRole.ensureOwner();
    }
}
