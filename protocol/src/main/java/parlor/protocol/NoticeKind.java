package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a notice is about. The names are stored. */
public enum NoticeKind {
    @JsonProperty("invite")
    INVITE,
    @JsonProperty("inviteAccepted")
    INVITE_ACCEPTED,
    @JsonProperty("inviteDeclined")
    INVITE_DECLINED,
    @JsonProperty("friendRequest")
    FRIEND_REQUEST,
    @JsonProperty("friendAccepted")
    FRIEND_ACCEPTED,
    @JsonProperty("turn")
    TURN,
    /** A daily turn ran out. */
    @JsonProperty("timeUp")
    TIME_UP,
    /** So many daily turns ran out that the seat is lost. */
    @JsonProperty("unseated")
    UNSEATED,
    @JsonProperty("nudge")
    NUDGE,
    @JsonProperty("starting")
    STARTING,
    /** A daily match is over. */
    @JsonProperty("finished")
    FINISHED,
    /** A planned game is near. */
    @JsonProperty("reminder")
    REMINDER,
    /** A planned game has a new time, or none. */
    @JsonProperty("rescheduled")
    RESCHEDULED
}
