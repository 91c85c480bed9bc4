package parlor.server.rooms.members;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.setup.RoomSettings;
import parlor.server.rooms.state.RoomState;
import parlor.server.text.Names;

import java.util.UUID;

/** Who may come into a room. Each method throws the {@link Refusal} that says why not. */
public record JoinChecks(UUID roomId, RoomState state, RateLimits limits) {
    /** A code can be used again by a later room, so a resuming client names the room's id. */
    public void requireThisRoom(RoomJoin join) {
        if (join.roomId() != null && !roomId.toString().equalsIgnoreCase(join.roomId())) {
            throw RoomCodes.gone();
        }
    }

    void requireWelcome(Caller caller) {
        if (state.isQuick()) {
            Refusal.ifBot(caller.user(), "A quick table is only for people.");
        } else if (state.seating().owner() == null && state.duty() == null) {
            Refusal.ifBot(caller.user(), "Everyone has left that table.");
        }
        if (state.seating().wasKicked(caller.user().id())) {
            throw new Refusal("kicked", "The host removed you from this table.");
        }
        if (!hasRatingAtStake(caller)
                && caller.blocks().received().stream()
                        .anyMatch(blocker -> state.seating().isHost(blocker)
                                || state.seating().isOwner(blocker)
                                || state.seating().seatOf(blocker) != null)) {
            throw new Refusal("not_admitted", "You cannot join this table.");
        }
    }

    void requirePassword(Caller caller, @Nullable String password) {
        String passwordHash = state.settings().passwordHash();
        if (passwordHash == null || hasRatingAtStake(caller)) {
            return;
        }
        if (password == null || password.isBlank()) {
            throw new Refusal("password_required", "This table has a password.");
        }
        limits.spend(Rate.ROOM_PASSWORDS, caller.address());
        if (!RoomSettings.isPassword(passwordHash, roomId, password)) {
            throw new Refusal("wrong_password", "That is not this table's password.");
        }
        limits.refund(Rate.ROOM_PASSWORDS, caller.address());
    }

    /**
     * Those who come by invite or quick match, or who rename themselves here, are numbered instead.
     */
    void requireOwnName(User user) {
        state.seating()
                .namesOfOthers(user.id())
                .filter(other -> Names.imitates(user.name(), other))
                .findFirst()
                .ifPresent(other -> {
                    throw new Refusal(
                            "name_imitates",
                            "Your name looks too much like that of " + other
                                    + ", who is at this table. Change it in Settings.");
                });
    }

    /** Their rivals must not be able to keep them from their own game. */
    private boolean hasRatingAtStake(Caller caller) {
        return state.isRatedFor(caller.user().id());
    }
}
