package parlor.server.rooms.members;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.server.CloseReason;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.text.Names;
import parlor.server.tournaments.Tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lets people into a room and out of it. */
public record Membership(
        JoinChecks checks,
        RoomState state,
        EventRecorder recorder,
        Viewers viewers,
        SeatAssigner seats,
        SpeechRules speech,
        RateLimits limits) {
    private static final int MAX_SPECTATORS = 100;
    private static final int MAX_TVS = 20;

    public void join(Caller caller, RoomJoin join) {
        String user = caller.user().id();
        boolean resuming = join.roomId() != null;
        boolean spectate = Boolean.TRUE.equals(join.spectate());
        checks.requireThisRoom(join);
        if (!state.seating().isMember(user)) {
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
                && state.seating().seatOf(user) == null
                && !state.queue().has(user)
                && !(state.seating().isMember(user) && seats.isReplaced(user));
        if (wantsSeat || !state.seating().isMember(user)) {
            limits.spend(Rate.TABLE_CHANGES, user);
        }
        if (wantsSeat) {
            seats.requireMayReturn(user);
        }

        enter(caller, wantsSeat ? seats.findFor(user).orElseThrow(Membership::full) : null);
    }

    /**
     * A TV, or an administrator who watches from the console, needs what a spectator would. It
     * becomes no member, so it can have no seat or role.
     */
    public void joinAsTv(Caller tv, RoomJoin join) {
        checks.requireThisRoom(join);
        if (!viewers.has(tv.connection())) {
            if (!state.seating().isMember(tv.user().id())) {
                checks.requireWelcome(tv);
                checks.requirePassword(tv, join.password());
            }
            if (!tv.fromConsole() && viewers.tvs().size() >= MAX_TVS) {
                throw new Refusal(
                        "too_many_spectators",
                        "A table can be shown on at most " + MAX_TVS + " TVs.");
            }
            limits.spend(Rate.TABLE_CHANGES, tv.user().id());
            if (tv.fromConsole()) {
                // The console withholds pack answers and captions' authors from a table's visitors.
                recorder.noteVisitor(tv.user().id());
            }
        }
        viewers.attach(tv);
    }

    /**
     * A guest needs no password while their inviter is here, and watches if the seats have gone.
     */
    public void joinByInvite(Caller caller, String inviter) {
        if (!state.seating().isMember(inviter)) {
            throw new Refusal("room_gone", "Your friend has left that table.");
        }
        String user = caller.user().id();
        if (!state.seating().isMember(user)) {
            checks.requireWelcome(caller);
        }
        admit(caller);
    }

    /** Lets in someone who has been vouched for, to their own seat or to a free one. */
    public void admit(Caller caller) {
        String user = caller.user().id();
        enter(
                caller,
                state.seating().seatOf(user) == null ? seats.findFor(user).orElse(null) : null);
    }

    /** Attaches a member's connection, and does nothing for anyone else's. */
    public void show(Caller caller) {
        if (state.seating().isMember(caller.user().id())) {
            viewers.attach(caller);
        }
    }

    private void enter(Caller caller, @Nullable Integer newSeat) {
        String user = caller.user().id();
        // An event has no seats, so its players are among these.
        int most = MAX_SPECTATORS + (state.tournament() == null ? 0 : Tournament.MOST_PLAYERS);
        if (newSeat == null
                && !state.seating().isMember(user)
                && state.seating().spectators().size() >= most) {
            throw new Refusal(
                    "too_many_spectators",
                    state.tournament() == null
                            ? "A table can have at most " + most + " spectators."
                            : "An event can have at most " + most + " people.");
        }
        if (!state.seating().isMember(user)) {
            recorder.noteVisitor(user);
        }
        // A tournament has given its players names that tell them apart at all its tables.
        if (state.duty() == null || !state.isPlayer(user)) {
            recordName(caller.user());
        }
        if (newSeat != null) {
            seats.seat(user, newSeat);
        }
        viewers.attach(caller);
    }

    /** Seats someone whom a tournament has sent, whether or not they have come yet. */
    public void seatByOrder(User user, int seat) {
        recorder.noteVisitor(user.id());
        recorder.record(RoomEvent.Entered.of(user));
        seats.seat(user.id(), seat);
    }

    /** Has a member go by a new name or avatar, and does nothing for anyone else. */
    public void rename(User user) {
        if (state.seating().isMember(user.id())) {
            recordName(user);
        }
    }

    /**
     * For a table that may just have got the word filter. A name that it masked comes back when its
     * owner next joins.
     */
    public void maskNames() {
        state.seating().members().stream()
                .filter(member -> !speech.shown(member.name()).equals(member.name()))
                .forEach(this::recordName);
    }

    private void recordName(User user) {
        var entered = RoomEvent.Entered.of(
                user.withName(distinctName(user.withName(speech.shown(user.name())))));
        if (!entered.member().equals(state.seating().member(user.id()))) {
            announceName(entered.member());
            recorder.record(entered);
        }
    }

    private void announceName(User user) {
        if (state.chat().misnames(user)) {
            viewers.announceName(user);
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
        var names = new ArrayList<>(state.seating().namesOfOthers(exceptByUser).toList());
        if (state.isPlaying() && state.game().seatsLatecomers()) {
            names.addAll(requireNonNull(state.match()).namesOfOthers(exceptByUser));
        }
        return names;
    }

    public void leave(String user) {
        remove(user, CloseReason.LEFT);
    }

    /** Lets the bot accounts go from a table that has nobody left for them to play with. */
    public void dismissBotAccounts() {
        state.seating().members().stream()
                .filter(User::automated)
                .forEach(bot -> remove(bot.id(), CloseReason.DESERTED));
    }

    public void expel(String user) {
        if (state.seating().isMember(user)) {
            leave(user);
        }
    }

    /**
     * Someone whose account is gone leaves, if they have not already, and takes their name along.
     */
    public void forget(String user) {
        expel(user);
        announceName(new RoomEvent.Forgotten(user).nameless());
        recorder.forgetVisitor(user);
    }

    /** An account takes over from its guest, unless that would give one person two hands. */
    public void merge(String guest, User account) {
        if (state.seating().wasKicked(account.id()) || haveHadTwoHands(guest, account.id())) {
            forget(guest);
            return;
        }
        if (state.seating().seatOf(account.id()) != null) {
            seats.sit(guest, null);
        }
        if (hasHadAPlace(guest) || hasHadAPlace(account.id())) {
            recorder.record(new RoomEvent.Queued(guest, null));
            recorder.record(new RoomEvent.Queued(account.id(), null));
        }
        recorder.mergeVisitor(guest, account.id());
        rename(account);
    }

    /** In an event, someone may have taken over their own place from another phone. */
    private boolean haveHadTwoHands(String guest, String account) {
        Integer seat = state.seatKnownTo(guest);
        Integer other = state.seatKnownTo(account);
        if (seat != null && other != null) {
            return state.duty() == null || !seat.equals(other);
        }
        return hasHadAPlace(guest) && hasHadAPlace(account) && placesHeldBy(guest, account) > 1;
    }

    private boolean hasHadAPlace(String user) {
        return placesHeldBy(user) > 0;
    }

    private long placesHeldBy(String... users) {
        Tournament tournament = state.tournament();
        return tournament == null
                ? 0
                : tournament.places().stream()
                        .filter(place ->
                                Stream.of(users).anyMatch(user -> place.wasHeldBy(user, 0)))
                        .count();
    }

    public void kick(String user) {
        boolean here = state.seating().isMember(user)
                || viewers.all().stream().anyMatch(viewer -> viewer.user.equals(user));
        if (!here || state.seating().isHost(user)) {
            throw new Refusal("bad_user", "Only someone else who is at this table can be removed.");
        }
        if (state.seating().isOwner(user)) {
            throw new Refusal(
                    "bad_user",
                    "You are only standing in for them as host, so you cannot remove them.");
        }
        if (state.isRatedFor(user)) {
            throw new Refusal("rated_game", "Nobody can be removed from a rated game.");
        }
        remove(user, CloseReason.KICKED);
    }

    public void remove(String user, CloseReason reason) {
        Integer seat = state.seating().seatOf(user);
        recorder.record(new RoomEvent.Exited(user, reason == CloseReason.KICKED));
        viewers.dismiss(user, reason);
        if (seat != null) {
            seats.vacated(seat);
        }
    }
}
