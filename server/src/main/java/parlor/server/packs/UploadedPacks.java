package parlor.server.packs;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;

import parlor.games.api.packs.QuestionPack;
import parlor.protocol.admin.PackReview;
import parlor.protocol.admin.UploadedPack;
import parlor.protocol.http.PackKind;
import parlor.server.catalog.PackNames;
import parlor.server.errors.Refusal;
import parlor.server.pictures.PictureFile;
import parlor.server.storage.UserRows;
import parlor.server.text.Uuids;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Every player's own packs, for those who moderate them. It blocks. */
public record UploadedPacks(Jdbi jdbi, PackLibrary library) {
    /** A player's photo, and the pack that has it. */
    public record Photo(UUID pack, UUID owner, PictureFile file) {}

    private static final String SELECT = """
            SELECT p.id AS pack, p.name AS pack_name, p.holds, p.revision, p.shared_as, a.id, a.name, a.avatar, a.bot,
                (SELECT count(*) FROM pack_question WHERE pack_id = p.id) + (SELECT count(*) FROM pack_photo WHERE pack_id = p.id) AS size
            FROM pack p JOIN account a ON a.id = p.owner_id
            """;

    /** Some of those that are not empty, the latest changed first. */
    public List<UploadedPack> changedBefore(long revision, int limit) {
        return jdbi.withHandle(handle -> read(handle.select(SELECT + """
                WHERE p.revision < ? AND (EXISTS (SELECT FROM pack_question WHERE pack_id = p.id) OR EXISTS (SELECT FROM pack_photo WHERE pack_id = p.id))
                ORDER BY p.revision DESC LIMIT ?""", revision, limit)));
    }

    /**
     * In a transaction, its owner can add nothing to it until that ends. Throws {@code not_found}.
     */
    public UploadedPack lock(String id) {
        return Uuids.parse(id)
                .flatMap(pack -> jdbi
                        .withHandle(handle -> read(handle.select(
                                SELECT + "WHERE p.id = ? FOR NO KEY UPDATE OF p", pack)))
                        .stream()
                        .findFirst())
                .orElseThrow(() -> new Refusal(
                        "not_found", "There is no such pack. It may have been deleted."));
    }

    private static List<UploadedPack> read(Query query) {
        return query.map((row, context) -> new UploadedPack(
                        row.getString("pack"),
                        row.getString("pack_name"),
                        PackKind.valueOf(row.getString("holds")),
                        UserRows.read(row),
                        row.getInt("size"),
                        row.getLong("revision"),
                        row.getString("shared_as")))
                .list();
    }

    public PackReview review(UploadedPack pack, boolean withholdAnswers) {
        return jdbi.withHandle(handle -> {
            var rows = new PackRows(handle);
            UUID id = UUID.fromString(pack.id());
            return new PackReview(
                    pack,
                    rows.questions(id).entrySet().stream()
                            .map(stored -> OwnPacks.shown(
                                    stored.getKey(),
                                    withholdAnswers
                                            ? withoutAnswers(stored.getValue())
                                            : stored.getValue()))
                            .toList(),
                    rows.photos(id).stream()
                            .map(photo -> withholdAnswers
                                    ? PackRows.photo(photo.id(), photo.alt(), List.of())
                                    : photo)
                            .toList(),
                    withholdAnswers);
        });
    }

    private static QuestionPack.Entry withoutAnswers(QuestionPack.Entry entry) {
        return new QuestionPack.Entry(entry.category(), entry.question(), "", List.of(), List.of());
    }

    /** Offers it to every table, and gives the name that it has there. */
    public String share(UploadedPack pack, String typed) {
        String name = PackNames.check(typed);

        if (PackNames.isReserved(name) || library.offers(name) || isShared(name)) {
            throw Refusal.ofFields(
                    "taken",
                    Map.of("name", "The server has a pack of that name already. Choose another."));
        }
        jdbi.useHandle(handle -> new PackRows(handle).share(UUID.fromString(pack.id()), name));
        return name;
    }

    /** Another node may have shared one a moment ago. */
    private boolean isShared(String name) {
        return jdbi.withHandle(handle -> new PackRows(handle).shared()).stream()
                .anyMatch(head -> PackNames.keyOf(requireNonNull(head.sharedAs()))
                        .equals(PackNames.keyOf(name)));
    }

    public void stopSharing(UploadedPack pack) {
        jdbi.useHandle(handle -> new PackRows(handle).share(UUID.fromString(pack.id()), null));
    }

    public void delete(UploadedPack pack) {
        jdbi.useHandle(handle -> new PackRows(handle).delete(UUID.fromString(pack.id())));
    }

    public void deletePhoto(UploadedPack pack, String photo) {
        jdbi.useHandle(
                handle -> new PackRows(handle).deletePhoto(UUID.fromString(pack.id()), photo));
    }

    public Optional<Photo> findPhoto(String id) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT pack_id, owner_id, bytes FROM pack_photo f JOIN pack p ON p.id = pack_id WHERE f.id = ?",
                        id)
                .map((row, context) -> new Photo(
                        row.getObject("pack_id", UUID.class),
                        row.getObject("owner_id", UUID.class),
                        new PictureFile("image/jpeg", row.getBytes("bytes"))))
                .findOne());
    }
}
