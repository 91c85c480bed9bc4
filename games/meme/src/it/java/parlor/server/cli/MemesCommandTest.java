package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.games.meme.wire.MemeMove.ChooseCaption;
import parlor.games.meme.wire.MemeMove.NextMeme;
import parlor.games.meme.wire.MemeRound;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.PastGameDetail;
import parlor.server.memes.HostPacks;
import parlor.server.memes.SamplePack;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;
import parlor.server.text.Digests;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A host's packs from the command line to the table, with a server running and without. */
class MemesCommandTest {
    private record Outcome(int exit, String output) {}

    @TempDir
    Path scratch;

    private Path pets;
    private Map<String, String> environment = Map.of();

    @BeforeEach
    void makeFolder() throws IOException {
        pets = SamplePack.in(scratch);
    }

    @Test
    void aRunningServerOffersAPackAtOnceAndItsGamesOutliveIt() throws IOException {
        try (TestServer server = new TestServer().start()) {
            use(server.database());
            var http = new Http(server.uri());
            int builtInPictures = server.count("meme_picture");
            assertThat(ok("import", pets)).startsWith("Imported \"Pets\" (4 pictures, 8 captions)");
            assertThat(ok("import", pets, "--name", "PETS")).contains("It replaces \"Pets\"");
            assertThat(server.count("meme")).isEqualTo(4);
            assertThat(server.count("meme_picture")).isEqualTo(builtInPictures + 4);
            eventually().until(() -> http.get("/api/catalog").text().contains("PETS"));

            Player ann = server.guest("Ann");
            var tooLong = new RoomCreate(
                    newId(), "meme", Map.of("pack", "Pets", "rounds", 5), null, null);
            assertThat(ann.refused("bad_option", tooLong)).contains("only 4 pictures");
            ann.create("meme", Map.of("pack", "Pets", "rounds", 2));
            ann.start();

            // The server must also hear of what happens while its line to the database is down.
            server.jdbi().useHandle(handle -> handle.execute("""
                    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE datname = current_database() AND query LIKE 'LISTEN%'"""));
            assertThat(ok("remove", " pets ")).startsWith("Removed \"PETS\"");
            eventually().until(() -> !http.get("/api/catalog").text().contains("PETS"));

            server.restart();
            ann = ann.resumed();
            ann.ok(ann.moving(new ChooseCaption(0)));
            ann.ok(ann.moving(new NextMeme()));
            ann.ok(ann.moving(new ChooseCaption(0)));
            PastGameDetail past = http.get(
                            "/api/games/" + ann.info().matchId(), Http.bearer(ann.session))
                    .as(PastGameDetail.class);
            assertThat(past.rounds()).hasSize(2).allSatisfy(round -> {
                String url = read(MemeRound.class, round).picture().url();
                assertThat(url).endsWith(Digests.sha256(http.get(url).response().body()));
            });
            assertThat(ann.refused("bad_option", new RoomStart(newId(), ann.room())))
                    .contains("has been removed");
        }
    }

    @Test
    void aFailedImportLeavesThePackAsItWas() throws IOException {
        DatabaseAddress database = TestPostgres.newDatabase();
        use(database);
        ok("import", pets);
        Path sheet = pets.resolve("captions.csv");

        Files.writeString(sheet, SamplePack.SHEET + "gone.png,One\ncat.png,Two\n,Three\n");
        assertThat(failure("import", pets).lines())
                .hasSize(2)
                .allMatch(line -> line.matches("parlor: captions.csv, row 1[02]: .*"));

        TestPostgres.jdbi(database)
                .useHandle(handle ->
                        handle.execute("ALTER TABLE meme ADD CHECK (cardinality(captions) < 3)"));
        Files.writeString(sheet, SamplePack.SHEET + "owl.webp,Three\n");
        assertThat(failure("import", pets)).hasLineCount(1).contains("The database at");

        assertThat(failure("import", pets, "--name", "BuiltIn")).contains("built-in pack");
        assertThat(failure("import", sheet)).contains("is not a folder");
        assertThat(failure("import", scratch)).contains("no file \"captions.csv\"");
        assertThat(failure("remove", "Parlor originals")).contains("cannot be removed");
        assertThat(failure("remove", "Cars")).contains("There is no pack \"Cars\"");
        assertThat(ok("list")).containsPattern("4 +8 +Pets");
    }

    @Test
    void aDataFolderWorksWithOrWithoutAServerOnIt() throws IOException {
        Path data = scratch.resolve("data");
        assertThat(ok("list", "--data", data)).contains("(built in)", "There is no Parlor data");
        assertThat(data).doesNotExist();

        ok("import", pets, "--data", TestPostgres.withPrograms(data));
        assertThat(data.resolve("database/postmaster.pid")).doesNotExist();
        try (var running = EmbeddedPostgres.start(data)) {
            assertThat(ok("remove", "Pets", "--data", data)).startsWith("Removed");
            assertThat(ok("list", "--data", data)).contains("No pack has been imported");
            assertThat(new HostPacks(TestPostgres.jdbi(running.address())).list())
                    .isEmpty();
        }
    }

    private void use(DatabaseAddress database) {
        environment = Map.of(
                "PARLOR_DATABASE_URL",
                database.jdbcUrl() + "?user=postgres&password=" + database.password(),
                "PARLOR_NAME",
                "Not a variable");
    }

    private String ok(Object... arguments) {
        Outcome outcome = run(arguments);
        assertThat(outcome.exit()).as(outcome.output()).isZero();
        return outcome.output();
    }

    private String failure(Object... arguments) {
        Outcome outcome = run(arguments);
        assertThat(outcome.exit()).as(outcome.output()).isOne();
        return outcome.output();
    }

    private Outcome run(Object... arguments) {
        var output = new StringWriter();
        var writer = new PrintWriter(output, true);
        int exit = Main.commandLine(environment)
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.concat(Stream.of("memes"), Stream.of(arguments))
                        .map(Object::toString)
                        .toArray(String[]::new));
        return new Outcome(exit, output.toString());
    }
}
