package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.AuditEntry;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.GuestForm;
import parlor.protocol.http.Leaderboard;
import parlor.protocol.http.LinkOwner;
import parlor.protocol.http.PasswordResetForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.AccountStatus;
import parlor.server.cli.Host;
import parlor.server.community.SignUpPolicy;
import parlor.server.storage.Database;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.ManualTime;
import parlor.server.testing.Player;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;
import parlor.server.time.SystemTime;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** {@code parlor users} beside a running server, with which it shares only the database. */
class UsersCommandTest {
    private static final int SIGNED_OUT = 4401;
    private static final String OLD = "correct horse";
    private static final String NEW = "battery staple";

    private static TestServer server;
    private static Http http;
    private static Host host;

    @BeforeAll
    static void start() {
        // The command reads the real clock.
        server = new TestServer().withGameTime(SystemTime.shared()).start();
        http = new Http(server.uri());
        host = Host.of(server.database());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Http.Reply signIn(String login, String password) {
        return http.post("/api/sessions", new SignInForm(login, password));
    }

    private static Http.Reply whoIs(Session session) {
        return http.get("/api/sessions/current", Http.bearer(session));
    }

    private static String tokenIn(String output) {
        return output.substring(output.indexOf("/reset#") + "/reset#".length()).strip();
    }

    private static String link(String who) {
        return tokenIn(host.ok("users", "reset-password", who));
    }

    private static Http.Reply check(String token) {
        return http.post("/api/password-resets/check", new PasswordResetForm(token, null, null));
    }

    private static Http.Reply reset(String token, String password) {
        return http.post("/api/password-resets", new PasswordResetForm(token, password, null));
    }

    private static List<BoardEntry> board() {
        return http.get("/api/leaderboards/wavelength").as(Leaderboard.class).items();
    }

    @Test
    void aDatabaseIsNotMigratedUnderAnOlderServer() throws SQLException {
        var older = new TestServer();
        older.migrateTo("8");
        try (Connection serving = Database.connect(older.database())) {
            assertThat(Host.of(older.database()).refused("users", "list")).contains("older Parlor");
            assertThat(serving.isValid(1)).isTrue();
        }
        assertThat(older.count("flyway_schema_history")).isEqualTo(8);
    }

    @Test
    void theShellMakesAdministratorsAndDoesWhatTheConsoleDoesIntoOneLog() {
        Player boss = server.user("Boss");
        Player loud = server.user("Loud").join(boss.create("spades", null));
        var console = new Admin(server, boss);
        console.send("GET", "/audit", "").error(403, "not_admin");
        assertThat(host.refused("users", "promote", server.guest("Passing").id()))
                .contains("Only a registered user");

        assertThat(host.ok("users", "promote", "boss")).contains("Boss is now an administrator");
        assertThat(host.ok("users", "promote", "boss")).contains("Nothing changed");
        assertThat(host.ok("users", "list", "boss")).contains(" admin ");
        host.ok("users", "mute", "loud", "--hours", "2", "--reason", "Shouting");
        loud.awaitMessage(AccountStatus.class, status -> status.mute() != null);
        host.ok("users", "rename", "loud", "Quiet");
        boss.awaitInfo(info -> info.seats().get(1).user().name().equals("Quiet"));
        assertThat(host.refused("users", "delete", "loud")).contains("--yes");
        host.ok("users", "delete", "loud", "--yes");
        assertThat(loud.awaitClose()).isEqualTo(SIGNED_OUT);

        assertThat(console.audit().subList(0, 4))
                .allMatch(entry -> entry.by() == null)
                .map(AuditEntry::action)
                .containsExactly(
                        AuditAction.DELETE,
                        AuditAction.RENAME,
                        AuditAction.MUTE,
                        AuditAction.PROMOTE);
        host.ok("users", "demote", "boss");
        console.send("GET", "/audit", "").error(403, "not_admin");
    }

    @Test
    void aBanEndsSocketsSeatsAndSignInsAndAnUnbanLetsThemSignInAgain() {
        Player rude = server.user("Rude");
        Player otherDevice = server.connect(signIn("rude", OLD).session());
        Player polite = server.guest("Polite").join(rude.create("spades", Map.of()));
        String token = link("rude");

        assertThat(host.ok("users", "ban", "RUDE@example.com")).startsWith("Banned Rude.");
        assertThat(List.of(rude.awaitClose(), otherDevice.awaitClose())).containsOnly(SIGNED_OUT);
        polite.awaitInfo(info -> polite.id().equals(info.host()));
        assertThat(server.count("room_seat WHERE account_id = '" + rude.id() + "'"))
                .isZero();
        whoIs(rude.session).error(401, "signed_out");
        signIn("rude", OLD).error(403, "banned");
        signIn("rude", "a wrong guess").error(401, "wrong_login");
        check(token).error(410, "link_gone");
        assertThat(host.refused("users", "reset-password", "rude")).contains("Unban it first");
        assertThat(host.ok("users", "ban", "rude")).contains("banned already");
        assertThat(host.ok("users", "list", "--banned")).contains("Rude").doesNotContain("Polite");

        assertThat(host.ok("users", "unban", "rude")).startsWith("Unbanned Rude.");
        assertThat(host.ok("users", "unban", "rude")).contains("was not banned");
        whoIs(rude.session).error(401, "signed_out");
        server.connect(signIn("rude", OLD).session()).join(polite.room());
    }

    @Test
    void aGuestIsBannedByIdAndGetsTheirSignInBack() {
        Player guest = server.guest("Pest");
        assertThat(host.refused("users", "ban", "Pest")).contains("find the id");
        assertThat(host.refused("users", "reset-password", guest.id())).contains("no password");

        assertThat(host.ok("users", "ban", guest.id())).startsWith("Banned the guest Pest.");
        assertThat(guest.awaitClose()).isEqualTo(SIGNED_OUT);
        whoIs(guest.session).error(401, "signed_out");

        host.ok("users", "unban", guest.id());
        assertThat(whoIs(guest.session).session().user().id()).isEqualTo(guest.id());
        // The server closes a socket that opens before the news has reached it.
        eventually()
                .ignoreExceptions()
                .untilAsserted(() -> guest.newTab().create("spades", Map.of()));
    }

    @Test
    void aBanIsActedOnEvenIfItsNotificationIsLost() {
        Player missed = server.guest("Missed");
        server.jdbi().useHandle(handle -> {
            handle.execute(
                    "UPDATE sign_in SET revoked_at = now() WHERE account_id = CAST(? AS uuid)",
                    missed.id());
            handle.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN revocations'");
        });
        assertThat(missed.awaitClose()).isEqualTo(SIGNED_OUT);
    }

    @Test
    void aBanHidesAPlaceOnTheBoardsForAsLongAsItLasts() {
        Player cheat = server.user("Cheat");
        Player friend = server.user("Friend");
        WordGames.win(cheat, friend, 1);
        WordGames.win(cheat, server.user("Helper"), 2);
        List<BoardEntry> before = board();
        assertThat(before.get(0).user().name()).isEqualTo("Cheat");

        host.ok("users", "ban", "cheat");
        assertThat(board())
                .extracting(BoardEntry::user)
                .extracting(User::name)
                .startsWith("Friend")
                .doesNotContain("Cheat");
        assertThat(board().get(0).rank()).isOne();
        host.ok("users", "unban", "cheat");
        assertThat(board()).isEqualTo(before);
    }

    @Test
    void aLinkSetsAPasswordOnceAndSignsOutEveryOtherDevice() {
        Player forgetful = server.user("Forgetful");
        String output = host.ok("users", "reset-password", "forgetful");
        assertThat(output).contains(server.uri() + "/reset#", "24 hours");
        String token = tokenIn(output);
        assertThat(server.count(
                        "password_reset r WHERE strpos(CAST(r AS text), '" + token + "') > 0"))
                .isZero();

        assertThat(check(token).as(LinkOwner.class).username()).isEqualTo("Forgetful");
        assertThat(reset(token, "short").error(400, "invalid_form").fields())
                .containsOnlyKeys("password");
        Stream.of(null, "", token.substring(1), "\0")
                .forEach(wrong -> reset(wrong, NEW).error(410, "link_gone"));
        forgetful.create("spades", Map.of());

        List<Http.Reply> uses = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> reset(token, NEW), task -> new Thread(task).start()))
                .limit(2)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(uses).extracting(Http.Reply::status).containsExactlyInAnyOrder(200, 410);
        assertThat(forgetful.awaitClose()).isEqualTo(SIGNED_OUT);
        whoIs(forgetful.session).error(401, "signed_out");
        server.connect(uses.get(uses.get(0).status() == 200 ? 0 : 1).session())
                .join(forgetful.room());
        signIn("forgetful", OLD).error(401, "wrong_login");
        signIn("forgetful", NEW).session();
    }

    @Test
    void aLinkEndsWithANewerLinkANewPasswordOrItsDay() {
        Player slow = server.user("Slow");
        String first = link("slow");
        String second = link("slow");
        check(first).error(410, "link_gone");
        assertThat(check(second).status()).isEqualTo(200);
        http.send(
                "PUT",
                "/api/account/password",
                "{\"currentPassword\":\"%s\",\"password\":\"%s\"}".formatted(OLD, NEW),
                Http.bearer(slow.session));
        check(second).error(410, "link_gone");

        var time = new ManualTime();
        var resets = new PasswordResets(server.jdbi(), time);
        var form = new PasswordResetForm(
                tokenIn(resets.issue(
                        new Members(server.jdbi(), time).find("slow").orElseThrow())),
                NEW,
                null);
        time.advance(Duration.ofHours(24).minusSeconds(1));
        assertThat(resets.check(form).username()).isEqualTo("Slow");
        time.advance(Duration.ofSeconds(1));
        assertThatThrownBy(() -> resets.redeem(form)).hasMessageContaining("has expired");
    }

    @Test
    void theListIsSearchedAsPlainTextAndCannotSteerATerminal() {
        Player zoe = server.user("Zoë");
        Player sly = server.guest("100% sly");
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "UPDATE account SET name = name || chr(27) || '[2J' WHERE id = CAST(? AS uuid)",
                        sly.id()));

        assertThat(host.ok("users", "list")).startsWith("Id  ").contains(zoe.id(), sly.id());
        assertThat(host.ok("users", "list", "ZOE"))
                .hasLineCount(2)
                .containsPattern(
                        zoe.id() + "(  \\d{4}-\\d\\d-\\d\\d){2}  user +Zoë +Zoë@example.com +Zoë");
        assertThat(host.ok("users", "list", "%"))
                .hasLineCount(2)
                .containsPattern("guest +- +- +100% sly<U\\+001B>\\[2J");
        assertThat(host.ok("users", "list", zoe.id())).hasLineCount(2);
        assertThat(host.ok("users", "list", zoe.id().substring(0, 8))).startsWith("Found nobody");
    }

    @Test
    void mistakesAreNamedAndAddNobody(@TempDir Path scratch) {
        server.user("Taken");
        int before = server.count("account");
        assertThat(host.refused("users", "add", "TAKEN", "other@example.com"))
                .contains("username is taken");
        assertThat(host.refused("users", "add", "x", "nowhere"))
                .contains("at least 3", "name@example.com");
        assertThat(host.refused(
                        "users",
                        "add",
                        "Other",
                        "other@example.com",
                        "--public-url",
                        "example.com"))
                .contains("must look like");
        assertThat(server.count("account")).isEqualTo(before);

        assertThat(Host.of(TestPostgres.newMigratedDatabase())
                        .refused("users", "add", "First", "first@example.com"))
                .contains("--public-url");
        assertThat(host.refused("users", "list", "--data", scratch.resolve("typo")))
                .contains("no Parlor data");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void eachWayInClosesByItselfAndTheHostCanStillAddSomeone() {
        try (TestServer closed = new TestServer()
                .withGameTime(SystemTime.shared())
                .withNewcomers(new SignUpPolicy(false, true))
                .start()) {
            var membership = new Http(closed.uri());
            var stranger = new RegisterForm("Stranger", "stranger@example.com", OLD, null, null);
            Player early = closed.guest("Early");
            assertThat(membership.get("/api/server").text())
                    .isEqualTo("{\"registrationOpen\":false,\"guestsOpen\":true}");
            membership.post("/api/users", stranger).error(403, "registration_closed");
            membership
                    .post("/api/users", stranger, Http.bearer(early.session))
                    .error(403, "registration_closed");

            String output = Host.of(closed.database())
                    .ok(
                            "users",
                            "add",
                            "Invited",
                            "invited@example.com",
                            "--public-url",
                            "https://games.example.com/");
            assertThat(output)
                    .startsWith("Added Invited.")
                    .contains("\nhttps://games.example.com/reset#");
            assertThat(membership
                            .post(
                                    "/api/password-resets",
                                    new PasswordResetForm(tokenIn(output), NEW, NEW))
                            .session()
                            .guest())
                    .isFalse();

            closed.withNewcomers(new SignUpPolicy(true, false)).restart();
            membership.post("/api/guests", new GuestForm("Late", null)).error(403, "guests_closed");
            assertThat(membership
                            .post("/api/users", stranger, Http.bearer(early.session))
                            .session()
                            .user()
                            .id())
                    .isEqualTo(early.id());
        }
    }
}
