package parlor.server.rooms;

import parlor.server.messaging.room.RoomCommand;
import parlor.server.rooms.actions.JoinHandler;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.policy.TablePolicy;

/**
 * One loaded room, which hands each command to the part whose job it is. Only its {@link RoomActor}
 * calls it.
 */
record Room(
        Outbox outbox,
        Viewers viewers,
        RequestHandler requests,
        JoinHandler joins,
        Membership membership,
        TablePolicy policy,
        RoomUpdater updater,
        RoomExpiry expiry) {
    boolean isReadyFor(RoomCommand command) {
        return !policy.isOutdated()
                && (!(command instanceof RoomCommand.Request request)
                        || requests.isReadyFor(request));
    }

    void handle(RoomCommand command) {
        if (command instanceof RoomCommand.Request request) {
            requests.answer(request, expiry.isExpired());

            return;
        }
        if (command instanceof RoomCommand.Disconnected disconnected) {
            joins.disconnect(disconnected);
        } else if (!expiry.isExpired()) {
            apply(command);
        }
        updater.updateAll();
    }

    private void apply(RoomCommand command) {
        if (command instanceof RoomCommand.Show show) {
            membership.show(show.caller());
        } else if (command instanceof RoomCommand.Heard heard) {
            policy.heardFrom(heard.caller());
        } else if (command instanceof RoomCommand.StopWaiting stop) {
            policy.stopWaiting(stop.user());
        } else if (command instanceof RoomCommand.Direct direct) {
            policy.obey(direct.orders());
        } else if (command instanceof RoomCommand.Report report) {
            policy.hear(report.report());
        } else if (command instanceof RoomCommand.Rename rename) {
            membership.rename(rename.user());
            updater.recheckRating();
        } else if (command instanceof RoomCommand.Forget forget) {
            membership.forget(forget.user());
        } else if (command instanceof RoomCommand.Merge merge) {
            membership.merge(merge.guest(), merge.account());
        } else if (command instanceof RoomCommand.Expel expel) {
            membership.expel(expel.user());
        } else if (command instanceof RoomCommand.Close close) {
            expiry.close(close.roomId());
        } else if (command instanceof RoomCommand.Hidden page) {
            joins.setHidden(page);
        } else if (command instanceof RoomCommand.Expire || command instanceof RoomCommand.Wake) {
            expiry.expireIfDue();
        }
    }
}
