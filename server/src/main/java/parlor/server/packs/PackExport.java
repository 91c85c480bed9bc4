package parlor.server.packs;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.Page;

import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/** A person's packs for the download of their data, one pack or one photo to a page. It blocks. */
public record PackExport(Jdbi jdbi) {
    /** A photo's JPEG, which JSON has in Base64. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Photo(String id, byte[] jpeg) {}

    public Page<OwnPack> packs(User owner, @Nullable String cursor) {
        return jdbi.withHandle(handle -> {
            var rows = new PackRows(handle);
            return rows.ownedBy(UUID.fromString(owner.id())).stream()
                    .filter(head -> cursor == null || head.id().toString().compareTo(cursor) > 0)
                    .min(Comparator.comparing(head -> head.id().toString()))
                    .map(head -> new Page<>(
                            List.of(OwnPacks.contents(rows, head)), head.id().toString()))
                    .orElse(new Page<>(List.of(), null));
        });
    }

    public Page<Photo> photos(User owner, @Nullable String cursor) {
        return jdbi.withHandle(handle -> handle.select(
                        """
                        SELECT pack_photo.id, bytes FROM pack_photo JOIN pack ON pack.id = pack_id
                        WHERE owner_id = ? AND pack_photo.id > ? ORDER BY pack_photo.id LIMIT 1""", UUID.fromString(owner.id()), requireNonNullElse(cursor, ""))
                .map((row, context) -> new Page<>(
                        List.of(new Photo(row.getString("id"), row.getBytes("bytes"))),
                        row.getString("id")))
                .findOne()
                .orElse(new Page<>(List.of(), null)));
    }
}
