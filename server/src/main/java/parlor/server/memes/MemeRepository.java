package parlor.server.memes;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.games.api.packs.PicturePack;
import parlor.server.pictures.PictureFile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The hosts' packs, and every picture that a pack has ever had. It blocks. */
public record MemeRepository(Jdbi jdbi) {

    private record Row(String id, String name, PicturePack.Picture picture) {}

    /** In the order of their names. */
    List<PicturePack> all() {
        Map<String, List<Row>> rowsByPack = jdbi
                .withHandle(handle -> handle.createQuery("""
                        SELECT p.id, p.name, m.picture_hash, m.alt, m.captions AS best
                        FROM meme_pack p JOIN meme m ON m.pack_id = p.id
                        ORDER BY p.id, m.picture_hash""")
                        .map((row, context) -> new Row(
                                row.getString("id"),
                                row.getString("name"),
                                new PicturePack.Picture(
                                        row.getString("picture_hash"),
                                        row.getString("alt"),
                                        List.of((String[]) row.getArray("best").getArray()))))
                        .list())
                .stream()
                .collect(Collectors.groupingBy(Row::id, LinkedHashMap::new, Collectors.toList()));
        return rowsByPack.values().stream()
                .map(rows -> new PicturePack(
                        rows.get(0).id(),
                        rows.get(0).name(),
                        rows.stream().map(Row::picture).toList()))
                .toList();
    }

    /**
     * Stores a pack in place of any with its id, all or nothing.
     *
     * @param files reads a picture by its hash; asked for one at a time, and only for new ones
     */
    void save(PicturePack pack, Function<String, PictureFile> files) {
        jdbi.useTransaction(handle -> {
            // Two imports that share pictures could otherwise deadlock.
            handle.execute("LOCK TABLE meme_pack IN SHARE ROW EXCLUSIVE MODE");
            keepPictures(handle, pack, files);
            delete(handle, pack.id());
            handle.execute(
                    "INSERT INTO meme_pack (id, name) VALUES (?, ?)", pack.id(), pack.name());
            PreparedBatch memes = handle.prepareBatch("""
                    INSERT INTO meme (pack_id, picture_hash, alt, captions)
                    VALUES (:pack, :hash, :alt, :best)""");
            pack.pictures()
                    .forEach(picture -> memes.bind("pack", pack.id())
                            .bind("hash", picture.hash())
                            .bind("alt", picture.alt())
                            .bindArray("best", String.class, picture.best())
                            .add());
            memes.execute();
        });
    }

    /** Its pictures stay, for the games that showed them. */
    void remove(String id) {
        jdbi.useTransaction(handle -> delete(handle, id));
    }

    private static void delete(Handle handle, String id) {
        handle.execute("DELETE FROM meme_pack WHERE id = ?", id);
        // Delivered once the transaction commits.
        handle.execute("NOTIFY " + HostPacks.CHANNEL);
    }

    /** Stores a pack's pictures alone. */
    void keepPictures(PicturePack pack, Function<String, PictureFile> files) {
        jdbi.useTransaction(handle -> keepPictures(handle, pack, files));
    }

    private static void keepPictures(
            Handle handle, PicturePack pack, Function<String, PictureFile> files) {
        List<String> missing = handle.createQuery("""
                        SELECT unnest(:hashes) AS hash EXCEPT SELECT hash FROM meme_picture
                        ORDER BY hash""")
                .bindArray(
                        "hashes",
                        String.class,
                        pack.pictures().stream().map(PicturePack.Picture::hash).toList())
                .mapTo(String.class)
                .list();
        for (String hash : missing) {
            PictureFile file = files.apply(hash);
            handle.createUpdate("""
                            INSERT INTO meme_picture (hash, content_type, bytes)
                            VALUES (:hash, :type, :bytes) ON CONFLICT DO NOTHING""")
                    .bind("hash", hash)
                    .bind("type", file.contentType())
                    .bind("bytes", file.bytes())
                    .execute();
        }
    }

    public Optional<PictureFile> picture(String hash) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT content_type, bytes FROM meme_picture WHERE hash = ?", hash)
                .map((row, context) ->
                        new PictureFile(row.getString("content_type"), row.getBytes("bytes")))
                .findOne());
    }
}
