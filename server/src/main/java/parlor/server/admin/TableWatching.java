package parlor.server.admin;

import org.jdbi.v3.core.Jdbi;

import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.text.Uuids;
import parlor.server.websocket.WatchRights;

import java.util.UUID;

/** Lets administrators watch any open table by its id. */
public record TableWatching(Jdbi jdbi, Community community) implements WatchRights {
    @Override
    public String codeOf(String roomId, String user) {
        return jdbi.withHandle(handle -> {
            Actor.require(handle, UUID.fromString(user));
            return Uuids.parse(roomId)
                    .flatMap(id -> handle.select("SELECT code FROM room WHERE id = ?", id)
                            .mapTo(String.class)
                            .findOne())
                    .orElseThrow(() -> new Refusal("room_gone", "That table has closed."));
        });
    }

    @Override
    public boolean mayGoOn(String user) {
        return community.isAdmin(user);
    }
}
