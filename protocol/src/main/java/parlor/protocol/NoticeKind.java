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
    RESCHEDULED,
    /** A daily or planned table has gone over to another game. */
    @JsonProperty("gameChanged")
    GAME_CHANGED,
    /** The host of a daily or planned table has left it to this person. */
    @JsonProperty("hosting")
    HOSTING,
    /** The host has removed this person from a daily or planned table. */
    @JsonProperty("removed")
    REMOVED,
    /** Someone asks the host for a seat in a daily match. */
    @JsonProperty("seatAsked")
    SEAT_ASKED,
    /** A club has planned a night, or its weekly one is near and wants an answer. */
    @JsonProperty("clubNight")
    CLUB_NIGHT,
    /** A club's night has been called off. */
    @JsonProperty("clubNightOff")
    CLUB_NIGHT_OFF,
    /** An administrator has closed a table. */
    @JsonProperty("tableClosed")
    TABLE_CLOSED,
    /** For administrators: a report is waiting. */
    @JsonProperty("reported")
    REPORTED,
    /** This person's report has been acted on. */
    @JsonProperty("reportUpheld")
    REPORT_UPHELD,
    /** This person's report has been closed with no action. */
    @JsonProperty("reportDismissed")
    REPORT_DISMISSED,
    /** An administrator has muted this person. */
    @JsonProperty("muted")
    MUTED,
    /** An administrator has changed this person's name. */
    @JsonProperty("renamed")
    RENAMED,
    /** This person's pack is now offered to everyone. */
    @JsonProperty("packShared")
    PACK_SHARED,
    /** An administrator has removed this person's pack, or a photo from it. */
    @JsonProperty("packRemoved")
    PACK_REMOVED
}
