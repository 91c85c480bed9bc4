package parlor.server.rooms;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomHint;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.rooms.actions.JoinHandler;
import parlor.server.rooms.actions.MemberActions;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.play.Hints;
import parlor.server.rooms.setup.TablePacks;
import parlor.server.rooms.views.RoomLogReader;

/** Carries out a client's message in a room, and answers it with one ack or error. */
record RequestHandler(
        EventRecorder recorder,
        Outbox outbox,
        JoinHandler joins,
        MemberActions actions,
        RoomLogReader logReader,
        Hints hints,
        RoomUpdater updater,
        TablePacks packs) {
    /**
     * A start waits until it is known whether the match will be rated. A message also waits for any
     * pack that it needs to be read.
     */
    boolean isReadyFor(RoomCommand.Request request) {
        return !(updater.isRatingPending() && request.message() instanceof RoomStart)
                && packs.isReadyFor(request.caller().user().id(), request.message());
    }

    /** The reply goes last, so a client that has its ack has also been shown the effect. */
    void answer(RoomCommand.Request request, boolean expired) {
        reply(request, expired);
        packs.release();
    }

    private void reply(RoomCommand.Request request, boolean expired) {
        Caller caller = request.caller();
        ClientMessage message = request.message();
        ServerMessage reply;
        try {
            if (expired && !(message instanceof RoomDetach)) {
                throw RoomCodes.missing(message);
            }
            ErrorReply stopped = request.refusal();
            if (stopped != null && !recorder.hasAccepted(caller, message)) {
                throw new Refusal(stopped.code(), stopped.message());
            }
            if (message instanceof RoomHint hint) {
                hints.request(caller, hint);
                return;
            }
            if (message instanceof QuickJoin join && !joins.admitMatched(caller, join)) {
                // Another table will answer.
                updater.repeatAdvert();
                updater.updateAll();
                return;
            }
            reply = carryOut(caller, message, request.invitation());
        } catch (Refusal refusal) {
            if (recorder.hasUnsealed()) {
                throw new IllegalStateException("Refused a message after acting on it", refusal);
            }
            reply = new ErrorReply(message.id(), refusal.code(), refusal.getMessage());
        }
        if (message instanceof RoomMove) {
            updater.updateAfterMove();
        } else {
            updater.updateAll();
        }
        outbox.answer(caller, reply);
        if (request.invitation() != null) {
            joins.tellInviter(caller, request.invitation(), reply instanceof Ack);
        }
    }

    private Ack carryOut(
            Caller caller, ClientMessage message, RoomCommand.@Nullable Invitation invitation) {
        if (invitation != null
                || message instanceof RoomCreate
                || message instanceof EventCreate
                || message instanceof QuickJoin) {
            return joins.enter(caller, message, invitation);
        } else if (message instanceof RoomLog log) {
            return logReader.answer(caller, log);
        } else if (message instanceof RoomJoin join) {
            joins.join(caller, join);
            updater.recheckRating();
        } else if (message instanceof EventJoin join) {
            joins.joinEvent(caller, join);
        } else if (message instanceof RoomDetach) {
            joins.detach(caller);
        } else {
            recorder.once(caller, message, () -> actions.perform(caller, message));
        }
        return Ack.of(message.id());
    }
}
