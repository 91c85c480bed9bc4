package parlor.server.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.PlayerSocket.newId;

import com.fasterxml.jackson.databind.JsonNode;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.Notice;
import parlor.protocol.NoticeKind;
import parlor.protocol.admin.Report;
import parlor.protocol.admin.ServerSettings;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.clubs.Club;
import parlor.protocol.clubs.ClubMember;
import parlor.protocol.clubs.ClubSummary;
import parlor.protocol.clubs.Season;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.NoticeSettings;
import parlor.protocol.http.PackInfo;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.EventStage;
import parlor.protocol.server.EventStanding;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.server.cli.Host;
import parlor.server.memes.SamplePack;
import parlor.server.rooms.RoomWaker;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.testing.Admin;
import parlor.server.testing.CardNight;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PushService;
import parlor.server.testing.PushService.Device;
import parlor.server.testing.Records;
import parlor.server.testing.SchemaEight;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Backups from the command line, and what comes back from them. */
class BackupTest {
    @TempDir
    Path scratch;

    private Path file(byte[] content) throws IOException {
        return Files.write(Files.createTempFile(scratch, "backup", ".gz"), content);
    }

    /**
     * One that belongs to a role with no special rights and short time limits, as a provider gives.
     */
    private static DatabaseAddress ordinaryDatabase() {
        DatabaseAddress admin = TestPostgres.newDatabase();
        String name = admin.jdbcUrl().replaceFirst(".*/", "");
        for (String sql : List.of(
                "DROP ROLE IF EXISTS %1$s",
                "CREATE ROLE %1$s LOGIN PASSWORD 'secret'",
                "ALTER DATABASE %1$s OWNER TO %1$s",
                "ALTER ROLE %1$s SET bytea_output = 'escape'",
                "CREATE EXTENSION pg_stat_statements")) {
            Databases.execute(admin, sql.formatted(name));
        }
        return new DatabaseAddress(admin.jdbcUrl(), name, "secret");
    }

    @Test
    void theFirstReleasesBackupRestoresForAnOrdinaryRoleAndPlaysOn() throws IOException {
        DatabaseAddress target = ordinaryDatabase();
        assertThat(Host.of(target).ok("restore", file(KeptBackup.bytes())))
                .startsWith("Restored 6 accounts, 6 finished games and 7 open tables");
        assertThat(Databases.tables(target))
                .isEqualTo(Databases.tables(TestPostgres.newMigratedDatabase()));
        SchemaEight.assertOpensWholeAndPlaysOn(new TestServer().withDatabase(target));
    }

    /**
     * It was taken with moves in the journal's tail and a result not yet counted, and is never
     * edited.
     */
    @Test
    void aBackupInMidPlayRestoresWithItsLastMovesAndItsLastResult() throws IOException {
        DatabaseAddress target = ordinaryDatabase();
        try (InputStream kept = getClass().getResourceAsStream("/stored/backup-schema-18.gz")) {
            Host.of(target).ok("restore", file(kept.readAllBytes()));
        }

        try (TestServer server = new TestServer().withDatabase(target).start()) {
            var http = new Http(server.uri());
            Function<String, Player> signIn = name ->
                    server.connect(http.post("/api/sessions", new SignInForm(name, "correct horse"))
                            .session());
            Player seated = signIn.apply("South").join("HLKRSG");
            assertThat(seated.view().seq()).isEqualTo(9);
            assertThat(seated.log().chat())
                    .map(ChatLine::text)
                    .containsExactly("Zoë says \"hi\" 🍀");
            seated.ok(seated.saying("Back again"));
            assertThat(new Records(http, signIn.apply("Ann")).stats("wavelength"))
                    .extracting(GameStats::games, GameStats::wins, GameStats::best)
                    .containsExactly(1, 1, 2);
        }
    }

    /**
     * It has a host's questions, a player's packs, and a checkpoint of a vote on her photo in which
     * a spectator has voted. It is never edited.
     */
    @Test
    void aBackupKeepsPacksAndWhatATableHasSeenOfThem() throws IOException {
        DatabaseAddress target = ordinaryDatabase();
        try (InputStream kept = getClass().getResourceAsStream("/stored/backup-schema-20.gz")) {
            Host.of(target).ok("restore", file(kept.readAllBytes()));
        }

        try (TestServer server = new TestServer().withDatabase(target).start()) {
            var http = new Http(server.uri());
            Function<String, Player> signIn = name ->
                    server.connect(http.post("/api/sessions", new SignInForm(name, "correct horse"))
                            .session());
            Player ann = signIn.apply("Ann").join("HLKRSG");
            assertThat(http.get("/api/packs", Http.bearer(ann.session))
                            .page(PackInfo.class)
                            .items())
                    .map(pack -> pack.value() + " " + pack.size())
                    .contains("pub 1", "mine:Holiday 2", "mine:Ours 2");
            String photo = pictureAt(ann);
            assertThat(http.get(photo).header("Content-Type")).isEqualTo("image/jpeg");
            Player fan = signIn.apply("Fan").watch("HLKRSG");
            assertThat(((JsonNode) fan.view().spectator().fields()).has("vote")).isTrue();

            ann.ok(new RoomEnd(newId(), ann.room()));
            ann.start();
            assertThat(pictureAt(ann)).isNotEqualTo(photo);
        }
    }

    /**
     * It has settings, reports, a mute, a ban with a hold, a shared pack, and a filtered table that
     * an administrator watches. It is never edited.
     */
    @Test
    void aBackupKeepsAllOfModeration() throws IOException {
        DatabaseAddress target = ordinaryDatabase();
        try (InputStream kept = getClass().getResourceAsStream("/stored/backup-schema-22.gz")) {
            Host.of(target).ok("restore", file(kept.readAllBytes()));
        }
        try (TestServer server = new TestServer().withDatabase(target).start()) {
            var http = new Http(server.uri());
            Function<String, Http.Reply> signIn =
                    name -> http.post("/api/sessions", new SignInForm(name, "correct horse"));
            var admin = new Admin(server, server.connect(signIn.apply("Mod").session()));

            assertThat(http.get("/api/server").text())
                    .contains(
                            "Oak School",
                            "Room 12",
                            "Be kind.",
                            "invitationOnly",
                            "uploadsClosed",
                            "meme",
                            "Club at four");
            assertThat(admin.get("/settings").as(ServerSettings.class).filterLanguages())
                    .containsExactly("en", "fr");
            assertThat(admin.reports()).map(Report::quote).containsExactly(null, "You grub 🍀");
            assertThat(http.get(admin.reports().get(0).picture(), Http.bearer(admin.player.session))
                            .header("Content-Type"))
                    .isEqualTo("image/jpeg");
            assertThat(admin.audit()).hasSize(8);
            assertThat(signIn.apply("Pest").error(403, "banned").message())
                    .contains("4 January 2030", "Spam");
            http.post("/api/guests", "{}").error(403, "address_held");
            assertThat(http.get("/api/packs").text()).contains("Pub quiz");
            Player rude = server.connect(signIn.apply("Rude").session()).join("HLKRSG");
            rude.refused("muted", rude.saying("Again"));
            assertThat(rude.log().chat()).map(ChatLine::text).containsExactly("You **** 🍀");
            assertThat(admin.watch(rude).log().chat()).isEmpty();
        }
    }

    /**
     * It has a club with a night and a finished event, and a Swiss whose last table is in its last
     * hand. It is never edited.
     */
    @Test
    void aBackupKeepsAClubAndAnEventInMidRound() throws IOException {
        DatabaseAddress target = ordinaryDatabase();
        try (InputStream kept = getClass().getResourceAsStream("/stored/backup-schema-23.gz")) {
            Host.of(target).ok("restore", file(kept.readAllBytes()));
        }
        try (TestServer server = new TestServer().withDatabase(target).start()) {
            var http = new Http(server.uri());
            Function<String, Player> signIn = name ->
                    server.connect(http.post("/api/sessions", new SignInForm(name, "correct horse"))
                            .session());
            Player ann = signIn.apply("Ann");
            String[] asAnn = Http.bearer(ann.session);
            String path = "/api/clubs/"
                    + http.get("/api/clubs", asAnn)
                            .page(ClubSummary.class)
                            .items()
                            .get(0)
                            .id();
            Club club = http.get(path, asAnn).as(Club.class);
            assertThat(club.rules()).isEqualTo(Map.of("euchre", Map.of("deck", 32)));
            assertThat(club.night().timeZone()).isEqualTo("Europe/London");
            assertThat(club.members())
                    .map(ClubMember::coming)
                    .containsExactlyInAnyOrder(true, null);
            assertThat(http.get(path + "/seasons/" + club.seasons().get(0).id(), asAnn)
                            .as(Season.class)
                            .standings())
                    .map(line -> line.user().name())
                    .startsWith("Player E", "Player B", "Player C")
                    .hasSize(5);

            var night = new CardNight(
                    ann,
                    "CCVNSQ",
                    Stream.of(1, 3, 5, 8)
                            .map(number -> signIn.apply("Player" + number))
                            .toList());
            assertThat(night.info().stage()).isEqualTo(EventStage.LAST_HAND);
            night.playTable(1);
            assertThat(night.info().status()).isEqualTo(RoomStatus.FINISHED);
            assertThat(night.info().standings())
                    .map(EventStanding::scores)
                    .contains(List.of(1, 1), List.of(2, 0))
                    .allSatisfy(scores -> assertThat(scores).doesNotContainNull());
        }
    }

    private static String pictureAt(Player player) {
        return ((JsonNode) player.view().table().fields()).at("/picture/url").asText();
    }

    /**
     * It has a phone, notices, a daily table and an invite to a planned one, and is never edited.
     */
    @Test
    void aBackupKeepsThePushKeyAndWhatWaitsForSomeoneAway() throws IOException {
        DatabaseAddress target = ordinaryDatabase();
        try (InputStream kept = getClass().getResourceAsStream("/stored/backup-schema-19.gz")) {
            Host.of(target).ok("restore", file(kept.readAllBytes()));
        }

        try (var service = new PushService();
                TestServer server = new TestServer()
                        .withDatabase(target)
                        .withPushTo(service)
                        .start()) {
            // The service that the phone subscribed at is long gone.
            Device phone = service.newDevice();
            server.jdbi()
                    .useHandle(handle -> handle.execute(
                            "UPDATE push_subscription SET endpoint = ?", phone.endpoint));
            var http = new Http(server.uri());
            Session ben = http.post("/api/sessions", new SignInForm("Ben", "correct horse"))
                    .session();
            assertThat(http.get("/api/notices", Http.bearer(ben))
                            .page(Notice.class)
                            .items())
                    .map(Notice::title)
                    .containsExactlyInAnyOrder("Your turn in Euchre", "Ann invites you to Spades");
            assertThat(http.get("/api/notices/settings", Http.bearer(ben)).as(NoticeSettings.class))
                    .isEqualTo(new NoticeSettings(
                            List.of(NoticeKind.NUDGE), null, null, "Europe/Amsterdam", false));
            assertThat(http.get("/api/rooms", Http.bearer(ben))
                            .page(RoomSummary.class)
                            .items())
                    .singleElement()
                    .returns(12, RoomSummary::turnHours)
                    .returns(true, RoomSummary::yourTurn);
            assertThat(http.get("/api/rooms/HSBJFT/calendar.ics").text())
                    .contains("DTSTART:20300104T0000");

            server.time.advance(Duration.ofHours(12));
            Eventually.eventually().pollInterval(Duration.ofMillis(20)).until(() -> {
                server.time.advance(RoomWaker.INTERVAL);
                return !phone.received.isEmpty();
            });
            assertThat(server.countEntries("entry LIKE '%\"lapsed\":true%'")).isOne();
            assertThat(phone.received.get(0).headers().getFirst("Authorization"))
                    .contains("k=BJ53ygE_-n6AikYmuI9ZjcBBnp8VHG2ZbM66uxRkTg4s");
            assertThat(server.connect(ben)
                            .awaitMessage(InviteReceived.class, any -> true)
                            .game())
                    .isEqualTo("spades");
        }
    }

    @Test
    void everythingComesBackThroughADataFolderAndNothingIsCountedTwice() throws IOException {
        var server = new TestServer();
        SchemaEight.loadInto(server);
        server.start().stop();
        DatabaseAddress source = server.database();
        // Longer than any buffer, and full of what ends a row or a table.
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "UPDATE review SET report = ?", "\n\\.\n\t\\N\r🍀".repeat(30_000)));
        Path first = scratch.resolve("first.gz");
        Path second = scratch.resolve("second one.gz");
        Path folder = TestPostgres.withPrograms(scratch.resolve("new data"));
        Host host = Host.of(source);

        assertThat(host.ok("backup", first)).startsWith("Backed up 6 accounts");
        assertThat(Files.getPosixFilePermissions(first))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(host.ok("restore", "--check", first)).contains("is whole: 6 accounts");
        host.ok("restore", first, "--data", folder);
        try (var running = EmbeddedPostgres.start(folder)) {
            assertThat(host.refused("restore", first, "--data", folder)).contains("not empty");
            host.ok("backup", second, "--data", folder);
            assertThat(Databases.everything(running.address()))
                    .isEqualTo(Databases.everything(source));
        }
        DatabaseAddress last = TestPostgres.newDatabase();
        Host.of(last).ok("restore", second);
        assertThat(Databases.everything(last)).isEqualTo(Databases.everything(source));
    }

    @Test
    void aBackupIsOfOneInstantAndGamesGoOnMeanwhile() throws IOException {
        DatabaseAddress target = TestPostgres.newDatabase();
        try (TestServer server = new TestServer().start()) {
            CardTable table = CardTable.spades(server, Map.of()).play(6);
            var before = new ArrayList<>(Databases.everything(server.database()));
            var file = new ByteArrayOutputStream() {
                /** The first write comes before any table is read. */
                @Override
                public synchronized void write(byte[] bytes, int offset, int length) {
                    if (server.count("match") == 0) {
                        table.play(3);
                        WordGames.win(server.user("Ann"), server.user("Ben"), 1);
                    }
                    super.write(bytes, offset, length);
                }
            };
            Backup.write(server.database(), "source", file);
            assertThat(server.count("match")).isOne();
            Host.of(target).ok("restore", file(file.toByteArray()));
            assertThat(Databases.everything(target)).isEqualTo(before);
        }
    }

    @Test
    void aRestoreThatFailsOrIsCutOffLeavesTheTargetEmpty() throws IOException {
        DatabaseAddress target = TestPostgres.newDatabase();
        Host host = Host.of(target);
        byte[] orphans =
                KeptBackup.resealed(text -> text.replaceFirst("(table account\n).*\n", "$1"));
        assertThat(host.refused("restore", file(orphans))).contains("violates foreign key");
        assertThat(Databases.tables(target)).isEmpty();

        byte[] whole = KeptBackup.resealed(
                text -> text.replace("table review\n", "table review\n" + " ".repeat(400_000)));
        var cutOff = new ByteArrayInputStream(whole) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                if (pos > whole.length / 2) {
                    Databases.execute(
                            target,
                            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'parlor'");
                }
                return super.read(bytes, offset, length);
            }
        };
        assertThatThrownBy(() -> Restore.into(target, "target", cutOff, "It"))
                .hasMessageStartingWith("Cannot restore into target");
        assertThat(Databases.tables(target)).isEmpty();

        byte[] withAnotherTable = KeptBackup.resealed(text -> text.replace(
                        "\"tables\":[", "\"tables\":[{\"name\":\"notes\",\"columns\":[\"note\"]},")
                .replace("table account\n", "table notes\nhello\n\\.\ntable account\n"));
        assertThat(host.ok("restore", file(withAnotherTable)))
                .contains("Restored 6 accounts", "Left out the table notes");
    }

    @Test
    void aBadBackupOrTargetChangesNothing() throws IOException {
        DatabaseAddress used = TestPostgres.newDatabase();
        Databases.execute(used, "CREATE TABLE recipes (name text)");
        Host host = Host.of(used);
        assertThat(host.refused("restore", file(KeptBackup.bytes()))).contains("not empty");
        assertThat(host.refused("backup", scratch.resolve("new.gz"))).contains("no Parlor data");
        assertThat(Databases.tables(used)).containsExactly("recipes");

        Path folder = scratch.resolve("data");
        assertThat(host.refused(
                        "restore", file(Arrays.copyOf(KeptBackup.bytes(), 5000)), "--data", folder))
                .contains("cut short");
        assertThat(host.refused("restore", scratch.resolve("lost.gz"), "--data", folder))
                .contains("no file");
        assertThat(host.refused("restore", scratch, "--data", folder)).contains("is a folder");
        assertThat(host.refused("backup", scratch.resolve("new.gz"), "--data", folder))
                .contains("no Parlor data");
        assertThat(folder).doesNotExist();
        assertThat(scratch).isDirectoryNotContaining("glob:**/{new.gz,*.partial}");
    }

    @Test
    void anOlderBackupIsReplacedOnlyWhenAskedAndByAWholeOne() throws IOException {
        var server = new TestServer();
        server.migrateTo("2");
        List<String> unmigrated = Databases.everything(server.database());
        Host host = Host.of(server.database());
        Path older = Files.writeString(scratch.resolve("nightly.gz"), "older");

        assertThat(host.refused("backup", older)).contains("exists", "--force");
        assertThat(host.refused("backup", scratch, "--force")).contains("is a folder");
        assertThat(host.refused("backup", scratch.resolve("nowhere/new.gz"))).contains("no folder");
        Host.of(TestPostgres.newDatabase()).refused("backup", older, "--force");
        assertThat(older).hasContent("older");
        host.ok("backup", older, "--force");
        host.ok("restore", older, "--check");
        assertThat(Databases.everything(server.database())).isEqualTo(unmigrated);
    }

    @Test
    void everyCommandLeavesANewerParlorsDatabaseUntouched() throws IOException {
        DatabaseAddress newer = TestPostgres.newMigratedDatabase();
        Databases.execute(
                newer,
                "INSERT INTO flyway_schema_history VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', 0, 'me', now(), 0, true)");
        List<String> before = Databases.everything(newer);
        Host host = Host.of(newer);
        assertThat(List.of(
                        host.refused("serve", "--host", "127.0.0.1", "--port", 0),
                        host.refused("backup", scratch.resolve("new.gz")),
                        host.refused("memes", "import", SamplePack.in(scratch)),
                        host.refused("users", "ban", "someone"),
                        host.refused("loadtest", "clean")))
                .allMatch(message -> message.contains("newer Parlor"));
        assertThat(Databases.everything(newer)).isEqualTo(before);
    }

    @Test
    void aFolderOfAnotherPostgresSaysHowToCarryItOver() throws IOException {
        Path cluster = Files.createDirectories(scratch.resolve("database"));
        Files.writeString(cluster.resolve("PG_VERSION"), "17\n");
        assertThat(new Host(Map.of())
                        .refused("serve", "--host", "127.0.0.1", "--port", 0, "--data", scratch))
                .contains("PostgreSQL 17", "parlor backup FILE", "parlor restore FILE");
        assertThat(scratch).isDirectoryNotContaining("glob:**/postgres-*");
    }
}
