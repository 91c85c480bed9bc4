package parlor.server.memes;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.games.api.packs.PicturePack;
import parlor.server.cli.Host;
import parlor.server.pictures.Photos;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.Http;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;
import parlor.server.text.Digests;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;

import javax.imageio.ImageIO;

/** Pictures that were stored with their metadata keep their addresses, and lose the metadata. */
class UncleanedPicturesTest {
    private static final String STREET = HexFormat.of().formatHex("Elm Street".getBytes(UTF_8));

    @TempDir
    Path scratch;

    private final TestServer server = new TestServer();
    private final List<String> hashes = new ArrayList<>();

    @BeforeEach
    void storeAsTheFirstReleaseDid() throws IOException {
        server.migrateTo("11");
        try (Handle handle = server.jdbi().open()) {
            handle.execute("INSERT INTO meme_pack VALUES ('trip', 'Trip')");
            for (String format : List.of("jpeg", "png", "webp", "gif")) {
                store(handle, format, Photos.withMetadata(Photos.plain(format), 6));
            }
            store(handle, "png", Photos.withMetadata(Photos.pngClaiming(64, 33), 6));
        }
    }

    private void store(Handle handle, String format, byte[] photo) {
        String hash = Digests.sha256(photo);
        hashes.add(hash);
        handle.execute("INSERT INTO meme_picture VALUES (?, ?, ?)", hash, "image/" + format, photo);
        handle.execute("INSERT INTO meme VALUES ('trip', ?, NULL, ARRAY['One', 'Two'])", hash);
    }

    @Test
    void aServerCleansThemBeforeItAnswersAndKeepsNoOriginal() throws Exception {
        try (server) {
            var http = new Http(server.start().uri());
            var widths = new ArrayList<Integer>();
            for (String hash : hashes) {
                byte[] served =
                        http.get(PicturePack.PICTURE_PATH + hash).response().body();
                assertThat(HexFormat.of().formatHex(served)).doesNotContain(STREET);
                // The last is damaged, so it cannot be turned and keeps its orientation.
                if (widths.size() < 4) {
                    Photos.assertClean(served);
                    widths.add(ImageIO.read(new ByteArrayInputStream(served)).getWidth());
                }
            }
            assertThat(widths).containsExactly(32, 32, 32, 64);
            assertThat(http.get("/api/catalog").text()).contains("Trip");
        }
        assertThat(server.count("pg_relation_size('uncleaned_picture') AS size WHERE size = 0"))
                .isOne();
        assertThat(backupOf(server.database())).contains(hashes).doesNotContain(STREET);
    }

    @Test
    void anOldBackupComesBackClean() throws IOException {
        assertThat(backupOf(server.database())).contains(STREET);
        DatabaseAddress restored = TestPostgres.newDatabase();
        Host.of(restored).ok("restore", scratch.resolve("backup.gz"));
        assertThat(backupOf(restored)).doesNotContain(STREET);
        assertThat(hashes)
                .allMatch(hash -> new MemeRepository(TestPostgres.jdbi(restored))
                        .picture(hash)
                        .isPresent());
    }

    @Test
    void noNodeCanServeOneUntilItIsCleanAndTwoMayCleanAtOnce() {
        Database.open(server.database(), 1).close();
        assertThat(server.count("meme_picture")).isZero();

        var otherNode = CompletableFuture.runAsync(
                () -> server.jdbi().useHandle(UncleanedPictures::cleanAll));
        Host.of(server.database()).ok("memes", "list");
        assertThat(server.count("meme_picture")).isEqualTo(hashes.size());
        otherNode.join();
        assertThat(server.count("uncleaned_picture")).isZero();
    }

    private String backupOf(DatabaseAddress database) throws IOException {
        Path file = scratch.resolve("backup.gz");
        Host.of(database).ok("backup", file, "--force");
        try (var text = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }
}
