package parlor.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.admin.Registration;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.http.Request;

import java.security.MessageDigest;
import java.util.Optional;

/**
 * Who may become a guest or a user. Each check throws the {@link Refusal} that says why not, and
 * blocks.
 */
public record SignUps(Community community, AddressHolds holds) {
    void requireGuestsOpen(Request request) {
        if (!community.takesGuests()) {
            throw new Refusal(
                    "guests_closed", "This server takes no guests. Sign in with an account.");
        }
        holds.requireFree(request.peer().network());
    }

    /**
     * A guest who registers is nobody new, so no hold stops them. A mute does, since they would get
     * a new name.
     */
    void requireRegistrationOpen(
            Request request, @Nullable String invitation, Optional<User> guest) {
        Registration registration = community.registration();
        if (registration == Registration.CLOSED) {
            throw closed("Registration is closed. Ask whoever runs this server for an account.");
        } else if (registration == Registration.INVITATION && invitation == null) {
            throw closed(
                    "Registering takes an invitation link. Ask whoever runs this server for one.");
        } else if (registration == Registration.INVITATION
                && !isCurrent(requireNonNull(invitation))) {
            throw closed(
                    "This invitation link has been replaced, or is not complete. Ask for a new one.");
        }
        guest.ifPresentOrElse(
                known -> community.requireUnmuted(known.id()),
                () -> holds.requireFree(request.peer().network()));
    }

    private boolean isCurrent(String invitation) {
        return MessageDigest.isEqual(
                invitation.getBytes(UTF_8), community.settings().invitation().getBytes(UTF_8));
    }

    private static Refusal closed(String message) {
        return new Refusal("registration_closed", message);
    }
}
