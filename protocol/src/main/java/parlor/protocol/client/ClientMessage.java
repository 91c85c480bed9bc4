package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a client sends over the WebSocket. Each gets exactly one ack or error. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(Ping.class),
    @JsonSubTypes.Type(RoomCreate.class),
    @JsonSubTypes.Type(RoomJoin.class),
    @JsonSubTypes.Type(RoomDetach.class),
    @JsonSubTypes.Type(RoomLeave.class),
    @JsonSubTypes.Type(RoomSit.class),
    @JsonSubTypes.Type(RoomConfigure.class),
    @JsonSubTypes.Type(RoomAddBot.class),
    @JsonSubTypes.Type(RoomRemoveBot.class),
    @JsonSubTypes.Type(RoomSetBot.class),
    @JsonSubTypes.Type(RoomKick.class),
    @JsonSubTypes.Type(RoomHandOver.class),
    @JsonSubTypes.Type(RoomAsk.class),
    @JsonSubTypes.Type(RoomDecline.class),
    @JsonSubTypes.Type(RoomStart.class),
    @JsonSubTypes.Type(RoomEnd.class),
    @JsonSubTypes.Type(RoomMove.class),
    @JsonSubTypes.Type(RoomHint.class),
    @JsonSubTypes.Type(RoomNudge.class),
    @JsonSubTypes.Type(RoomSkip.class),
    @JsonSubTypes.Type(RoomChat.class),
    @JsonSubTypes.Type(RoomLog.class),
    @JsonSubTypes.Type(RoomNextGame.class),
    @JsonSubTypes.Type(RoomQueue.class),
    @JsonSubTypes.Type(RoomClearScores.class),
    @JsonSubTypes.Type(RoomReact.class),
    @JsonSubTypes.Type(QuickJoin.class),
    @JsonSubTypes.Type(TablesWatch.class),
    @JsonSubTypes.Type(InviteSend.class),
    @JsonSubTypes.Type(InviteAnswer.class),
    @JsonSubTypes.Type(InviteCancel.class)
})
public sealed interface ClientMessage
        permits Ping,
                RoomCreate,
                RoomJoin,
                RoomDetach,
                RoomLeave,
                RoomSit,
                RoomConfigure,
                RoomAddBot,
                RoomRemoveBot,
                RoomSetBot,
                RoomKick,
                RoomHandOver,
                RoomAsk,
                RoomDecline,
                RoomStart,
                RoomEnd,
                RoomMove,
                RoomHint,
                RoomNudge,
                RoomSkip,
                RoomChat,
                RoomLog,
                RoomNextGame,
                RoomQueue,
                RoomClearScores,
                RoomReact,
                QuickJoin,
                TablesWatch,
                InviteSend,
                InviteAnswer,
                InviteCancel {
    /** The longest id allowed. */
    int MAX_ID_LENGTH = 64;

    /** Random and unique per user, so that a message sent twice has one effect. */
    String id();
}
