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
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** Lets people into a room and out of it, and sees that it has a host while anyone is inside. */
final class Door {
    private static final int MAX_SPECTATORS = 100;

    private final UUID roomId;
    private final RoomState state;
    private final Seating seating;
    private final Ledger ledger;
    private final Audience audience;
    private final Usher usher;
    private final RateLimits limits;

    Door(
            UUID roomId,
            RoomState state,
            Ledger ledger,
            Audience audience,
            Usher usher,
            RateLimits limits) {
        this.roomId = roomId;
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
        if (resuming && !roomId.toString().equalsIgnoreCase(join.roomId())) {
            throw RoomCodes.gone();
        }
        if (!seating.isMember(user)) {
            requireWelcome(caller);
            // A phone that wakes up must not take back a seat that its owner left from another
            // device.
            if (resuming && !spectate) {
                throw RoomCodes.gone();
            }
            requirePassword(caller, join.password());
            requireOwnName(caller.user());
        }
        boolean wantsSeat = !resuming
                && !spectate
                && seating.seatOf(user) == null
                && !state.queue().has(user);
        if (wantsSeat || !seating.isMember(user)) {
            limits.spend(Rate.TABLE_CHANGES, user);
        }
        if (wantsSeat) {
            usher.requireMayReturn(user);
        }
        enter(caller, wantsSeat ? usher.findFor(user).orElseThrow(Door::full) : null);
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
            requireWelcome(caller);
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
        ensureHost();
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

    private void requireWelcome(Caller caller) {
        if (seating.wasKicked(caller.user().id())) {
            throw new Refusal("kicked", "The host removed you from this table.");
        }
        if (caller.blocks().received().stream()
                .anyMatch(blocker -> seating.isHost(blocker) || seating.seatOf(blocker) != null)) {
            throw new Refusal("not_admitted", "You cannot join this table.");
        }
    }

    /**
     * Those who come by invite or quick match, or who rename themselves here, are numbered instead.
     */
    private void requireOwnName(User user) {
        seating.namesOfOthers(user.id())
                .filter(other -> Names.imitates(user.name(), other))
                .findFirst()
                .ifPresent(other -> {
                    throw new Refusal(
                            "name_imitates",
                            "Your name looks too much like that of " + other
                                    + ", who is at this table. Change it in Settings.");
                });
    }

    private void requirePassword(Caller caller, @Nullable String password) {
        String passwordHash = state.settings().passwordHash();
        if (passwordHash == null) {
            return;
        }
        if (password == null || password.isBlank()) {
            throw new Refusal("password_required", "This table has a password.");
        }
        limits.spend(Rate.ROOM_PASSWORDS, caller.address());
        if (!RoomSettings.isPassword(passwordHash, roomId, password)) {
            throw new Refusal("wrong_password", "That is not this table's password.");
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

    void kick(String user) {
        if (!seating.isMember(user) || seating.isHost(user)) {
            throw new Refusal("bad_user", "Only someone else who is at this table can be removed.");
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
        ensureHost();
    }

    /** Players come before spectators, then those online, then whoever has been here longest. */
    private void ensureHost() {
        if (seating.host() == null && !state.isQuick()) {
            seating.members().stream()
                    .map(User::id)
                    .min(Comparator.comparing((String user) -> seating.seatOf(user) == null)
                            .thenComparing(user -> !audience.isOnline(user)))
                    .ifPresent(heir -> ledger.record(new RoomEvent.HostChosen(heir)));
        }
    }
}
