package parlor.server;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.TablesWatch;
import parlor.server.errors.Refusal;
import parlor.server.limits.LoadMonitor;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.client.RepeatedMessages;
import parlor.server.social.Invites;

/** Hands each client message to the feature that it is for. */
record MessageRouter(
        MessageHandler rooms,
        MessageHandler invites,
        MessageHandler matchmaker,
        MessageHandler tableWatchers,
        LoadMonitor load)
        implements MessageHandler {
    @Override
    public void handle(Caller caller, ClientMessage message) {
        if (caller.tv() && !onlyLooks(message)) {
            throw new Refusal(
                    "tv_only", "A TV only shows the table. Use your own screen for that.");
        }
        if (opensATable(message)) {
            load.requireRoom();
        }
        featureFor(message).handle(caller, message);
    }

    @Override
    public void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        if (!RepeatedMessages.areRecognised(message)) {
            throw refusal;
        }
        featureFor(message).refuse(caller, message, refusal);
    }

    private static boolean onlyLooks(ClientMessage message) {
        return message instanceof RoomJoin
                || message instanceof EventJoin
                || message instanceof RoomLog
                || message instanceof RoomDetach;
    }

    private static boolean opensATable(ClientMessage message) {
        return message instanceof RoomCreate
                || message instanceof EventCreate
                || message instanceof QuickJoin
                || (message instanceof InviteSend invite && invite.room() == null);
    }

    private MessageHandler featureFor(ClientMessage message) {
        if (message instanceof QuickJoin) {
            return matchmaker;
        } else if (message instanceof TablesWatch) {
            return tableWatchers;
        }
        return Invites.takes(message) ? invites : rooms;
    }

    @Override
    public void closed(ConnectionId connection) {
        tableWatchers.closed(connection);
    }
}
