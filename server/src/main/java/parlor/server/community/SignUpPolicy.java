package parlor.server.community;

import parlor.protocol.admin.Registration;

/** The ways in that the flags of {@code serve} leave open. No setting can open what they close. */
public record SignUpPolicy(boolean mayRegister, boolean mayBeGuests) {
    public static final SignUpPolicy WELCOME = new SignUpPolicy(true, true);

    public Registration registration(CommunitySettings stored) {
        return mayRegister ? stored.registration() : Registration.CLOSED;
    }

    public boolean takesGuests(CommunitySettings stored) {
        return mayBeGuests && stored.guests();
    }
}
