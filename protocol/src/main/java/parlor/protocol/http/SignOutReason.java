package parlor.protocol.http;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a device was signed out without asking to be. */
public enum SignOutReason {
    /** A reset link was used. */
    @JsonProperty("passwordReset")
    PASSWORD_RESET,
    /** The password was changed in the settings, on another device. */
    @JsonProperty("passwordChange")
    PASSWORD_CHANGE,
    @JsonProperty("ban")
    BAN,
    /** A ban, after which the user may now sign in again. */
    @JsonProperty("liftedBan")
    LIFTED_BAN,
    /** The host gave this bot account a new token. */
    @JsonProperty("tokenReset")
    TOKEN_RESET
}
