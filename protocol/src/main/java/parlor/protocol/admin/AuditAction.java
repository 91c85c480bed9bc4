package parlor.protocol.admin;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an administrator did. The names are stored. */
public enum AuditAction {
    @JsonProperty("promote")
    PROMOTE,
    @JsonProperty("demote")
    DEMOTE,
    @JsonProperty("addUser")
    ADD_USER,
    @JsonProperty("addBot")
    ADD_BOT,
    @JsonProperty("resetToken")
    RESET_TOKEN,
    @JsonProperty("resetLink")
    RESET_LINK,
    @JsonProperty("rename")
    RENAME,
    @JsonProperty("mute")
    MUTE,
    @JsonProperty("unmute")
    UNMUTE,
    @JsonProperty("ban")
    BAN,
    @JsonProperty("unban")
    UNBAN,
    @JsonProperty("holdAddress")
    HOLD_ADDRESS,
    @JsonProperty("releaseAddress")
    RELEASE_ADDRESS,
    @JsonProperty("delete")
    DELETE,
    @JsonProperty("watchTable")
    WATCH_TABLE,
    @JsonProperty("closeTable")
    CLOSE_TABLE,
    @JsonProperty("closeReport")
    CLOSE_REPORT,
    @JsonProperty("readPack")
    READ_PACK,
    @JsonProperty("sharePack")
    SHARE_PACK,
    @JsonProperty("unsharePack")
    UNSHARE_PACK,
    @JsonProperty("removePack")
    REMOVE_PACK,
    @JsonProperty("removePhoto")
    REMOVE_PHOTO,
    @JsonProperty("changeSettings")
    CHANGE_SETTINGS,
    @JsonProperty("newInvitation")
    NEW_INVITATION,
    @JsonProperty("announce")
    ANNOUNCE,
    @JsonProperty("endAnnouncement")
    END_ANNOUNCEMENT
}
