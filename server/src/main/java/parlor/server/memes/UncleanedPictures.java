package parlor.server.memes;

import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.pictures.PictureCleaner;
import parlor.server.pictures.PictureException;
import parlor.server.pictures.PictureFile;

import java.util.List;

/**
 * The pictures that an earlier release stored with their metadata. They wait in a table that
 * nothing serves, and each comes back under its old address once it is clean.
 */
public final class UncleanedPictures {
    private static final Logger LOG = LoggerFactory.getLogger(UncleanedPictures.class);

    private static final String MOVE = """
            WITH original AS (DELETE FROM uncleaned_picture WHERE hash = :hash RETURNING hash)
            INSERT INTO meme_picture (hash, content_type, bytes)
            SELECT hash, :type, :bytes FROM original ON CONFLICT DO NOTHING""";

    /**
     * Deleted rows stay in the table's files, which this gives back. If a backup or another node is
     * reading the table, that is left for the next start.
     */
    private static final String DISCARD_FILES = """
            DO $$ BEGIN
                IF pg_relation_size('uncleaned_picture') > 0 THEN
                    LOCK TABLE uncleaned_picture NOWAIT;
                    IF NOT EXISTS (SELECT FROM uncleaned_picture) THEN
                        TRUNCATE uncleaned_picture;
                    END IF;
                END IF;
            EXCEPTION WHEN lock_not_available THEN NULL;
            END $$""";

    private UncleanedPictures() {}

    /**
     * Cleans them all, as whatever migrates a database must do next. Each moves in one statement,
     * so a crash loses none, and several nodes may do this at once.
     */
    public static void cleanAll(Handle handle) {
        List<String> hashes = handle.select("SELECT hash FROM uncleaned_picture ORDER BY random()")
                .mapTo(String.class)
                .list();
        if (!hashes.isEmpty()) {
            LOG.info("Removing the metadata of {} stored picture(s)", hashes.size());
        }
        for (String hash : hashes) {
            handle.select("SELECT bytes FROM uncleaned_picture WHERE hash = ?", hash)
                    .mapTo(byte[].class)
                    .findOne()
                    .map(original -> clean(hash, original))
                    .ifPresent(picture -> handle.createUpdate(MOVE)
                            .bind("hash", hash)
                            .bind("type", picture.contentType())
                            .bind("bytes", picture.bytes())
                            .execute());
        }
        handle.execute(DISCARD_FILES);
    }

    private static PictureFile clean(String hash, byte[] original) {
        try {
            return PictureCleaner.salvage(original);
        } catch (PictureException noPicture) {
            // No importer stores such a row, but one must not keep the server from starting.
            LOG.warn("The stored picture {} is of no known format, and was emptied", hash);
            return new PictureFile("application/octet-stream", new byte[0]);
        }
    }
}
