package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What the server sends over the WebSocket. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(Ack.class),
    @JsonSubTypes.Type(ErrorReply.class),
    @JsonSubTypes.Type(RoomInfo.class),
    @JsonSubTypes.Type(RoomView.class),
    @JsonSubTypes.Type(ChatLine.class),
    @JsonSubTypes.Type(RoomReacted.class),
    @JsonSubTypes.Type(RoomRenamed.class),
    @JsonSubTypes.Type(RoomScores.class),
    @JsonSubTypes.Type(RoomNudged.class),
    @JsonSubTypes.Type(RoomPaused.class),
    @JsonSubTypes.Type(RoomClosed.class),
    @JsonSubTypes.Type(QuickStatus.class),
    @JsonSubTypes.Type(Tables.class),
    @JsonSubTypes.Type(AccountChanged.class),
    @JsonSubTypes.Type(Contacts.class),
    @JsonSubTypes.Type(Presence.class),
    @JsonSubTypes.Type(InviteReceived.class),
    @JsonSubTypes.Type(InviteSent.class),
    @JsonSubTypes.Type(InviteEnded.class)
})
public sealed interface ServerMessage
        permits Ack,
                ErrorReply,
                RoomInfo,
                RoomView,
                ChatLine,
                RoomReacted,
                RoomRenamed,
                RoomScores,
                RoomNudged,
                RoomPaused,
                RoomClosed,
                QuickStatus,
                Tables,
                AccountChanged,
                Contacts,
                Presence,
                InviteReceived,
                InviteSent,
                InviteEnded {}
