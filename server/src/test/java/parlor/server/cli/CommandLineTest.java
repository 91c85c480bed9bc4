package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.server.limits.Rate;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.Http;
import parlor.server.testing.Ports;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A host's mistakes each get one clear line and a non-zero exit. */
class CommandLineTest {
    @TempDir
    Path scratch;

    private static String failure(Map<String, String> environment, String... arguments) {
        var errors = new StringWriter();
        var variables = new HashMap<>(Map.of("PARLOR_HOST", "127.0.0.1", "PARLOR_PORT", "0"));
        variables.putAll(environment);
        int exit = Main.commandLine(variables)
                .setErr(new PrintWriter(errors, true))
                .execute(Main.withDefaultCommand(arguments));
        assertThat(exit).isNotZero();
        assertThat(errors.toString()).hasLineCount(1).startsWith("parlor: ");
        return errors.toString();
    }

    private static String url(DatabaseAddress database, String password) {
        return database.jdbcUrl()
                .replace("jdbc:postgresql://", "postgres://postgres:" + password + "@");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--prot 80 | --prot",
                "srve | no command 'srve'",
                "arena wavelength | one of spades, euchre, hearts",
                "arena euchre genius | not 'genius'",
                "arena euchre basic random --games 7 | even number",
                "arena euchre basic random --option deck=52 | one of 24, 32",
                "--port eighty | eighty",
                "--port 70000 | 65535",
                "--public-url example.com/games | https://",
                "--trusted-proxy nginx | IP address",
                "--data target/a$b | cannot run from",
                "--database-url mysql://db | postgres://",
                "--data here --database-url postgres://127.0.0.1/x | not both"
            })
    void aMistakeIsNamed(String arguments, String hint) {
        assertThat(failure(Map.of(), arguments.split(" ", -1))).contains(hint);
    }

    /** A complaint about the URL shows that the variable was let through. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PARLOR_NO_GUEST | PARLOR_NO_GUEST. Rename it PARLOR_NO_GUESTS
            PARLOR_PUBLIC_URl | Rename it PARLOR_PUBLIC_URL
            PARLOR_DATABASE_ULR | Rename it PARLOR_DATABASE_URL
            parlor_data | Rename it PARLOR_DATA
            PARLOR_HSOT | Rename it PARLOR_HOST
            PARLOR_DAT | Rename it PARLOR_DATA
            PARLOR_NOGUEST | Rename it PARLOR_NO_GUESTS
            PARLOR_HOME | postgres://
            PARLOR_SERVICE_HOST | postgres://
            PARLOR_LOG_LEVEL | postgres://
            PARLOR_BACKUPS_KEPT | postgres://
            """)
    void aMisspeltVariableIsRefusedWithoutItsValue(String name, String hint) {
        for (String command : List.of("serve", "users list", "backup -")) {
            String[] arguments = (command + " --database-url mysql://db").split(" ", -1);
            assertThat(failure(Map.of(name, "hunter2"), arguments))
                    .contains(hint)
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void aBadValueIsBlamedOnWhatTheHostTyped() {
        var variable = Map.of("PARLOR_PUBLIC_URL", "games.test");
        assertThat(failure(variable)).contains("PARLOR_PUBLIC_URL must look like");
        assertThat(failure(variable, "--public-url=x")).contains("--public-url must look like");
        assertThat(failure(Map.of("PARLOR_PORT", "eighty"))).contains("PARLOR_PORT", "eighty");
    }

    @Test
    void theArenaReportsTheSameFiguresOnAnyNumberOfThreads() {
        assertThat(arena("2"))
                .isEqualTo(arena("1"))
                .contains("Euchre, basic against random: 20 games", "95% interval");
    }

    private static String arena(String threads) {
        var report = new StringWriter();
        var progress = new StringWriter();
        int exit = Main.commandLine(Map.of())
                .setOut(new PrintWriter(report))
                .setErr(new PrintWriter(progress))
                .execute(
                        "arena",
                        "Euchre",
                        "basic",
                        "random",
                        "--games",
                        "20",
                        "--threads",
                        threads);
        assertThat(exit).isZero();
        assertThat(progress.toString()).contains("#] 20 of 20 games");
        return report.toString().replaceFirst("CPU.*", "");
    }

    @Test
    void aTakenPort() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(failure(Map.of("PARLOR_PORT", "" + taken.getLocalPort())))
                    .contains("Port " + taken.getLocalPort() + " is already in use");
        }
    }

    @Test
    void aDataFolderThatIsAFile() throws IOException {
        assertThat(failure(
                        Map.of(),
                        "--data",
                        Files.createFile(scratch.resolve("file")).toString()))
                .contains("is a file");
    }

    @Test
    void anUnreachableDatabaseOrAWrongPasswordWhichIsNotRepeated() {
        assertThat(failure(Map.of(
                        "PARLOR_DATABASE_URL",
                        "postgres://me:hunter2@127.0.0.1:" + Ports.unused() + "/db")))
                .contains("Cannot connect to the database at 127.0.0.1")
                .doesNotContain("hunter2");
        assertThat(failure(Map.of(), "--database-url", url(TestPostgres.newDatabase(), "hunter2")))
                .contains("password authentication failed")
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--database-url jdbc:postgresql://me:hunter2@127.0.0.1:1/db",
                "--database-url jdbc:postgresql://127.0.0.1:1/db;password=hunter2",
                "--database-url postgres://127.0.0.1:1/db?password=x@hunter2",
                "--database-url postgres://me:hunter2/db",
                "--databse-url postgres://me:hunter2@127.0.0.1:1/db",
                "--port=postgres://me:hunter2@127.0.0.1:1/db",
                "postgres://me:hunter2@127.0.0.1:1/db"
            })
    void aMistypedDatabaseUrlIsNotRepeated(String arguments) {
        assertThat(failure(Map.of(), arguments.split(" ", -1))).doesNotContain("hunter2");
    }

    @Test
    void theDriverDoesNotRepeatAUrlThatItRefuses() throws IOException {
        try (var server = new ServerProcess(
                scratch,
                Map.of(),
                "--port",
                "0",
                "--database-url",
                "jdbc:postgresql://127.0.0.1:1?password=hunter2")) {
            assertThat(server.exitCode()).isNotZero();
            assertThat(server.output()).contains("is not valid").doesNotContain("hunter2");
        }
    }

    @Test
    void aDatabaseFromANewerParlor() {
        DatabaseAddress database = TestPostgres.newDatabase();
        Database.open(database, 1).close();
        TestPostgres.jdbi(database).useHandle(handle -> handle.execute("""
                INSERT INTO flyway_schema_history
                VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', 0, 'me', now(), 0, true)"""));
        assertThat(failure(Map.of(), "--database-url", url(database, database.password())))
                .contains("newer Parlor");
    }

    @Test
    void aDatabaseUrlMayHaveAnAwkwardPasswordEscapedOrNot() {
        var expected = new DatabaseAddress(
                "jdbc:postgresql://db:5433/parlor?sslmode=require", "me", "p@ss+w/rd%");
        assertThat(DatabaseAddress.parse(
                        "postgresql://me:p%40ss%2Bw%2Frd%25@db:5433/parlor?sslmode=require",
                        Map.of()))
                .isEqualTo(expected);
        assertThat(DatabaseAddress.parse(
                        " postgres://me:p@ss+w/rd%@db:5433/parlor?sslmode=require", Map.of()))
                .isEqualTo(expected);
    }

    @Test
    void anExistingDatabaseIsUsedInPlaceOfTheEmbeddedOne() throws IOException {
        DatabaseAddress database = TestPostgres.newDatabase();
        int port = Ports.unused();
        var environment = Map.of(
                "PARLOR_DATA",
                scratch.resolve("unused").toString(),
                "PARLOR_NO_RATE_LIMITS",
                "1",
                "PARLOR_NO_REGISTRATION",
                "true");
        try (var server = new ServerProcess(
                scratch,
                environment,
                "serve",
                "--port",
                "" + port,
                "--database-url",
                url(database, database.password()))) {
            server.ready();
            var http = new Http(URI.create("http://127.0.0.1:" + port));
            for (int i = 0; i < Rate.SIGN_INS.burst() * 2; i++) {
                http.post("/api/sessions", "{}").error(400, "invalid_form");
            }
            http.post("/api/guests", "{}").session();
            http.post("/api/users", "{}").error(403, "registration_closed");
            assertThat(server.output()).doesNotContain(database.password());
        }
        int accounts = TestPostgres.jdbi(database)
                .withHandle(handle -> handle.createQuery("SELECT count(*) FROM account")
                        .mapTo(Integer.class)
                        .one());
        assertThat(accounts).isEqualTo(1);
        assertThat(scratch.resolve("unused")).doesNotExist();
    }
}
