package parlor.server.rooms.views;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.SeatView;
import parlor.protocol.patch.PatchWriter;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.output.SharedJson;
import parlor.server.rooms.output.Viewers;

/**
 * Encodes one moment of a room for its viewers. What they share is encoded once, and only if
 * needed.
 */
final class ViewFrames {

    private static final Codec CODEC = new Codec();
    private static final ThreadLocal<PatchWriter> PATCHES =
            ThreadLocal.withInitial(CODEC::newPatchWriter);

    private final RoomView publicView;
    private @Nullable SharedJson publicJson;

    ViewFrames(RoomView publicView) {
        this.publicView = publicView;
    }

    /** The view, as a patch if the viewer takes those and has the one before for the same seat. */
    Delivery.Frame next(Viewers.Viewer viewer, @Nullable SeatView you, RoleViews roles) {

        RoomView before = viewer.viewShown;
        var view = new RoomView(
                publicView.room(),
                publicView.seq(),
                publicView.clock(),
                publicView.table(),
                publicView.progress(),
                you,
                roles.spectator(),
                roles.host());
        viewer.viewShown = viewer.patches ? view : null;
        return new Delivery.Frame(
                before != null && before.seq() == view.seq() - 1 && !viewer.justJoined
                        ? patch(before, view)
                        : roles.equals(RoleViews.NONE) ? whole(you) : CODEC.encode(view));
    }

    private static byte[] patch(RoomView before, RoomView after) {
        boolean written = false;
        try {
            byte[] patch = PATCHES.get().write(before, after);
            written = true;
            return patch;
        } finally {
            if (!written) {
                // A plug-in's view can throw anything, and other rooms share the writer.
                PATCHES.remove();
            }
        }
    }

    private byte[] whole(@Nullable SeatView you) {
        if (publicJson == null) {
            publicJson = new SharedJson(publicView);
        }
        return publicJson.withYou(you);
    }
}
