package parlor.server.packs;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.PicturePack;
import parlor.games.api.packs.QuestionPack;
import parlor.protocol.http.PackInfo;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.PackPhoto;
import parlor.server.catalog.PackNames;
import parlor.server.memes.HostPacks;
import parlor.server.pictures.PictureFile;
import parlor.server.text.Digests;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The SQL of question packs and players' own packs. Who may touch which is for the caller to check.
 */
record PackRows(Handle handle) {
    /** A pack without its contents. */
    record Head(
            UUID id, String name, PackKind holds, @Nullable String sharedAs) {}

    private static final String HEADS = "SELECT id, name, holds, shared_as FROM pack WHERE ";

    List<Head> ownedBy(UUID owner) {
        return heads(handle.select(HEADS + "owner_id = ? ORDER BY name_key", owner));
    }

    /**
     * Those that other members share with this person's clubs, each named with its owner so that it
     * stands apart from the person's own. A block or a ban takes one away.
     */
    List<Head> lentTo(UUID member) {
        return heads(handle.createQuery("""
          SELECT DISTINCT p.id, p.name || ' (' || a.name || ')' AS name, p.holds, p.shared_as
          FROM club_member m JOIN club_pack c USING (club_id) JOIN pack p ON p.id = c.pack_id JOIN account a ON a.id = p.owner_id
          WHERE m.account_id = :me AND NOT m.removed AND a.id <> :me AND a.banned_at IS NULL
              AND NOT EXISTS (SELECT FROM block WHERE (blocker_id, blocked_id) IN ((:me, a.id), (a.id, :me)))
          ORDER BY 2, 1""").bind("me", member));
    }

    List<Head> imported() {
        return heads(handle.select(HEADS + "owner_id IS NULL ORDER BY name_key"));
    }

    /** Players' own that everyone is offered. */
    List<Head> shared() {
        return heads(handle.select(HEADS + "shared_as IS NOT NULL ORDER BY lower(shared_as)"));
    }

    private static List<Head> heads(Query query) {
        return query.map((row, context) -> new Head(
                        row.getObject("id", UUID.class),
                        row.getString("name"),
                        PackKind.valueOf(row.getString("holds")),
                        row.getString("shared_as")))
                .list();
    }

    Head create(@Nullable UUID owner, String name, PackKind holds) {
        var head = new Head(UUID.randomUUID(), name, holds, null);
        handle.execute(
                "INSERT INTO pack (id, owner_id, holds, name, name_key) VALUES (?, CAST(? AS uuid), ?, ?, ?)",
                head.id(),
                owner == null ? null : owner.toString(),
                holds.name(),
                name,
                PackNames.keyOf(name));
        return head;
    }

    void rename(UUID pack, String name) {
        handle.execute(
                "UPDATE pack SET name = ?, name_key = ? WHERE id = ?",
                name,
                PackNames.keyOf(name),
                pack);
    }

    /** Null stops sharing it. */
    void share(UUID pack, @Nullable String name) {
        handle.execute("UPDATE pack SET shared_as = CAST(? AS text) WHERE id = ?", name, pack);
        announce();
    }

    /** What has not been reviewed is never offered to everyone. */
    private void noteChange(UUID pack) {
        handle.execute("UPDATE pack SET revision = DEFAULT, shared_as = NULL WHERE id = ?", pack);
    }

    private void announceIfShared(UUID pack) {
        if (!heads(handle.select(HEADS + "id = ? AND shared_as IS NOT NULL", pack))
                .isEmpty()) {
            announce();
        }
    }

    private void announce() {
        handle.execute("NOTIFY " + HostPacks.CHANNEL);
    }

    void delete(UUID pack) {
        handle.execute("DELETE FROM pack WHERE id = ?", pack);
    }

    /** As a game plays with it, under this id. */
    Pack pack(Head head, String id) {
        return pack(head, id, head.name());
    }

    Pack pack(Head head, String id, String name) {
        return head.holds() == PackKind.QUESTIONS
                ? new QuestionPack(id, name, List.copyOf(questions(head.id()).values()))
                : new PicturePack(
                        id,
                        name,
                        photos(head.id()).stream()
                                .map(photo -> new PicturePack.Picture(
                                        photo.id(), photo.alt(), photo.captions()))
                                .toList());
    }

    /** By id, oldest first. */
    Map<Long, QuestionPack.Entry> questions(UUID pack) {
        return handle.select("SELECT * FROM pack_question WHERE pack_id = ? ORDER BY id", pack)
                .map((row, context) -> Map.entry(
                        row.getLong("id"),
                        new QuestionPack.Entry(
                                row.getString("category"),
                                row.getString("question"),
                                row.getString("answer"),
                                texts(row, "also_accepted"),
                                texts(row, "wrong_choices"))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    List<PackInfo.Category> categories(UUID pack) {
        return handle.select(
                        "SELECT category, count(*) FROM pack_question WHERE pack_id = ? GROUP BY category",
                        pack)
                .map((row, context) -> new PackInfo.Category(row.getString(1), row.getInt(2)))
                .list();
    }

    void addQuestions(UUID pack, List<QuestionPack.Entry> entries) {
        if (!entries.isEmpty()) {
            noteChange(pack);
        }
        try (PreparedBatch batch = handle.prepareBatch("""
                INSERT INTO pack_question (pack_id, category, question, answer, also_accepted, wrong_choices)
                VALUES (:pack, :category, :question, :answer, :also, :wrong)""")) {
            entries.forEach(entry -> bind(batch, pack, entry).add());
            batch.execute();
        }
    }

    boolean changeQuestion(UUID pack, long id, QuestionPack.Entry entry) {
        noteChange(pack);
        return bind(handle.createUpdate("""
                UPDATE pack_question SET category = :category, question = :question, answer = :answer,
                    also_accepted = :also, wrong_choices = :wrong
                WHERE pack_id = :pack AND id = :id"""), pack, entry).bind("id", id).execute() > 0;
    }

    private static <T extends SqlStatement<T>> T bind(
            T statement, UUID pack, QuestionPack.Entry entry) {
        return statement
                .bind("pack", pack)
                .bind("category", entry.category())
                .bind("question", entry.question())
                .bind("answer", entry.answer())
                .bindArray("also", String.class, entry.alsoAccepted())
                .bindArray("wrong", String.class, entry.wrongChoices());
    }

    void deleteQuestion(UUID pack, long id) {
        handle.execute("DELETE FROM pack_question WHERE pack_id = ? AND id = ?", pack, id);
        announceIfShared(pack);
    }

    /** Oldest first. */
    List<PackPhoto> photos(UUID pack) {
        return handle.select(
                        "SELECT id, alt, captions AS best FROM pack_photo WHERE pack_id = ? ORDER BY position",
                        pack)
                .map((row, context) ->
                        photo(row.getString("id"), row.getString("alt"), texts(row, "best")))
                .list();
    }

    static PackPhoto photo(String id, @Nullable String alt, List<String> captions) {
        return new PackPhoto(id, PicturePack.PICTURE_PATH + id, alt, captions);
    }

    /** The id of the photo in this pack that has these bytes. */
    Optional<String> findPhoto(UUID pack, PictureFile file) {
        return handle.select(
                        "SELECT id FROM pack_photo WHERE pack_id = ? AND digest = ?",
                        pack,
                        file.hash())
                .mapTo(String.class)
                .findOne();
    }

    int countPhotosOf(UUID owner) {
        return handle.select(
                        "SELECT count(*) FROM pack_photo JOIN pack ON pack.id = pack_id WHERE owner_id = ?",
                        owner)
                .mapTo(Integer.class)
                .one();
    }

    PackPhoto addPhoto(UUID pack, PictureFile file) {
        noteChange(pack);
        String id = Digests.sha256(UUID.randomUUID().toString());
        handle.execute(
                "INSERT INTO pack_photo (id, pack_id, digest, captions, bytes) VALUES (?, ?, ?, '{}', ?)",
                id,
                pack,
                file.hash(),
                file.bytes());
        return photo(id, null, List.of());
    }

    boolean changePhoto(UUID pack, PackPhoto photo) {
        noteChange(pack);
        return handle.createUpdate(
                                "UPDATE pack_photo SET alt = :alt, captions = :best WHERE pack_id = :pack AND id = :id")
                        .bind("alt", photo.alt())
                        .bindArray("best", String.class, photo.captions())
                        .bind("pack", pack)
                        .bind("id", photo.id())
                        .execute()
                > 0;
    }

    void deletePhoto(UUID pack, String id) {
        handle.execute("DELETE FROM pack_photo WHERE pack_id = ? AND id = ?", pack, id);
        announceIfShared(pack);
    }

    Optional<PictureFile> photoFile(String id) {
        return handle.select("SELECT bytes FROM pack_photo WHERE id = ?", id)
                .mapTo(byte[].class)
                .findOne()
                .map(bytes -> new PictureFile("image/jpeg", bytes));
    }

    private static List<String> texts(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }
}
