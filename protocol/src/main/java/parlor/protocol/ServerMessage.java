package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import parlor.protocol.server.AccountChanged;
import parlor.protocol.server.Ack;
import parlor.protocol.server.ChatLine;
import parlor.protocol.server.Contacts;
import parlor.protocol.server.ErrorReply;
import parlor.protocol.server.InviteEnded;
import parlor.protocol.server.InviteReceived;
import parlor.protocol.server.InviteSent;
import parlor.protocol.server.Presence;
import parlor.protocol.server.QuickStatus;
import parlor.protocol.server.RoomClosed;
import parlor.protocol.server.RoomInfo;
import parlor.protocol.server.RoomNudged;
import parlor.protocol.server.RoomPaused;
import parlor.protocol.server.RoomReacted;
import parlor.protocol.server.RoomRenamed;
import parlor.protocol.server.RoomScores;
import parlor.protocol.server.RoomView;
import parlor.protocol.server.Tables;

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
