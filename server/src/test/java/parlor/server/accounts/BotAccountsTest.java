package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.EndedSignIn;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.PastSeat;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.SignInForm;
import parlor.protocol.http.SignOutReason;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.server.cli.Host;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A bot account's life, from {@code parlor users add-bot} to its removal. */
class BotAccountsTest {
    private static final int SIGNED_OUT = 4401;

    private static TestServer server;
    private static Http http;
    private static Host host;

    @BeforeAll
    static void start() {
        server = new TestServer().start();
        http = new Http(server.uri());
        host = Host.of(server.database());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Http.Reply call(Player as, String method, String path) {
        return http.send(method, path, "{}", Http.bearer(as.session));
    }

    private static Contact befriend(Player person, Player bot) {
        return http.post(
                        "/api/friends",
                        new FriendForm(bot.session.user().name()),
                        Http.bearer(person.session))
                .as(Contact.class);
    }

    @Test
    void itsTokenIsAllThatIsPrintedAndItsOnlyWayIn() {
        String printed = host.ok("users", "add-bot", "Robo");
        assertThat(printed).matches("\\S+\\R");
        Player robo = server.connect(server.sessionOf(printed.strip()));
        assertThat(robo.session.user().bot()).isTrue();
        assertThat(robo.session.guest()).isFalse();
        assertThat(host.ok("users", "list", "robo")).containsPattern("bot +Robo +- +Robo");

        http.post("/api/sessions", new SignInForm("Robo", printed.strip()))
                .error(401, "wrong_login");
        call(robo, "POST", "/api/device-codes").error(403, "not_for_bots");
        call(robo, "PUT", "/api/account/email").error(403, "not_for_bots");
        call(robo, "PUT", "/api/account/password").error(403, "not_for_bots");
        call(robo, "DELETE", "/api/account").error(403, "not_for_bots");
        assertThat(host.refused("users", "reset-password", "Robo")).contains("reset-token");
    }

    @Test
    void botsAndPeopleShareOneSetOfUsernames() {
        server.user("Paula");
        server.bot("Hal");
        assertThat(host.refused("users", "add-bot", "PAULA")).contains("is taken");
        var bots = new BotAccounts(server.jdbi(), server.time);
        assertThatThrownBy(() -> bots.add("PauIa")).hasMessageContaining("looks too much like");
        assertThatThrownBy(() -> bots.add("hal")).hasMessageContaining("is taken");
        assertThatThrownBy(() -> bots.add("a@b.c")).hasMessageContaining("A username can have");
        http.post(
                        "/api/users",
                        new RegisterForm("hal", "hal@example.com", "correct horse", null, null))
                .error(409, "taken");
        assertThat(host.refused("users", "remove-bot", "Paula")).contains("is a person");
        assertThat(host.refused("users", "reset-token", "Paula")).contains("is a person");
    }

    @Test
    void aNewTokenEndsTheOldOneForGoodAndKeepsTheSeats() {
        Player old = server.bot("Lossy").join(server.guest("Gil").create("spades", null));

        String token = host.ok("users", "reset-token", "lossy").strip();
        assertThat(old.awaitClose()).isEqualTo(SIGNED_OUT);
        assertThat(call(old, "GET", "/api/sessions/ended").as(EndedSignIn.class).reason())
                .isEqualTo(SignOutReason.TOKEN_RESET);
        Player renewed = server.connect(server.sessionOf(token));
        assertThat(call(renewed, "GET", "/api/rooms").text()).contains(old.room(), "Lossy (bot)");

        host.ok("users", "ban", "lossy");
        assertThat(host.refused("users", "reset-token", "lossy")).contains("Unban it first");
        assertThat(host.ok("users", "unban", "lossy")).contains("needs a new token");
        call(old, "GET", "/api/account").error(401, "signed_out");
        call(renewed, "GET", "/api/account").error(401, "signed_out");
    }

    @Test
    void itsTokenOutlastsAnySignInAndComesBackFromABackup(@TempDir Path folder) {
        Player bot = server.bot("Steady");
        Player person = server.user("Sleepy");
        Path backup = folder.resolve("backup.gz");
        host.ok("backup", backup);
        DatabaseAddress restored = TestPostgres.newDatabase();
        Host.of(restored).ok("restore", backup);

        var accounts = new AccountRepository(TestPostgres.jdbi(restored));
        accounts.removeSignInsUnusedSince(Instant.parse("2999-01-01T00:00:00Z"), 1000);

        try (TestServer moved = new TestServer().withDatabase(restored).start()) {
            assertThat(moved.sessionOf(bot.session.token())).isEqualTo(bot.session);
            new Http(moved.uri())
                    .get("/api/account", Http.bearer(person.session))
                    .error(401, "signed_out");
        }
    }

    @Test
    void anyoneCanInviteItAndItIsMarkedWhereverItIsNamed() {
        Player ann = server.user("Ann");
        Player bot = server.bot("Marked");
        assertThat(befriend(ann, bot).relation()).isEqualTo(Relation.FRIEND);
        String room = ann.create("spades", Map.of());
        ann.ok(new InviteSend(newId(), bot.id(), "spades", room, true));
        bot.ok(new InviteAnswer(
                newId(), bot.awaitMessage(InviteReceived.class, any -> true).invite(), true));
        bot.ok(bot.saying("Beep"));
        WordGames.win(ann, bot, 1);

        List<String> answers = List.of(
                String.join("", ann.caughtUp().transcript()),
                String.join("", ann.newTab().join(room).caughtUp().transcript()),
                call(ann, "GET", "/api/friends").text(),
                call(ann, "GET", "/api/friends/top").text(),
                call(ann, "GET", "/api/friends/" + bot.id()).text(),
                call(ann, "GET", "/api/profiles/" + bot.id()).text(),
                call(ann, "GET", "/api/games").text(),
                call(bot, "GET", "/api/account/export").text(),
                http.post("/api/friends/lookup", new FriendForm("marked"), Http.bearer(ann.session))
                        .text());
        for (String json : answers) {
            assertThat(usersIn(json, bot))
                    .as(json)
                    .isNotEmpty()
                    .allMatch(user -> user.contains("\"bot\":true"));
            assertThat(usersIn(json, ann)).noneMatch(user -> user.contains("bot"));
        }
    }

    private static List<String> usersIn(String json, Player who) {
        return Pattern.compile("\\{\"id\":\"" + who.id() + "\"[^}]*}")
                .matcher(json)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void aWinWithItIsInBothHistoriesButCountsForNeitherOnABoard() {
        Player bea = server.user("Bea");
        Player bot = server.bot("Helper");
        befriend(bea, bot);
        WordGames.win(bea, bot, 1);
        host.ok("users", "ban", "Helper");
        host.ok("users", "unban", "Helper");

        var records = new Records(http, bea);
        assertThat(records.stats("wavelength").wins()).isOne();
        assertThat(records.stats("wavelength").rank()).isNull();
        assertThat(server.count("match_player WHERE NOT ranked AND account_id IN ('%s', '%s')"
                        .formatted(bea.id(), bot.id())))
                .isEqualTo(2);
        assertThat(server.count("standing WHERE listed AND account_id = '" + bot.id() + "'"))
                .isZero();
        for (String board :
                List.of("wavelength", "wavelength?scope=friends", "spades?period=week")) {
            assertThat(records.board(board).items())
                    .map(entry -> entry.user().id())
                    .contains(bea.id())
                    .doesNotContain(bot.id());
        }
    }

    @Test
    void aRunningServerShowsARemovedBotOutAtOnce() {
        Player cy = server.user("Cyrus");
        Player bot = server.bot("Doomed");
        befriend(cy, bot);
        WordGames.win(cy, bot, 1);

        assertThat(host.ok("users", "remove-bot", "doomed")).startsWith("Removed Doomed.");
        assertThat(bot.awaitClose()).isEqualTo(SIGNED_OUT);
        cy.awaitInfo(info -> info.seats().get(1).user() == null);
        assertThat(call(cy, "GET", "/api/friends").text()).doesNotContain(bot.id());
        assertThat(new Records(http, cy).games("").get(0).seats())
                .map(PastSeat::user)
                .containsExactly(cy.session.user(), null);
        assertThat(server.bot("Doomed").id()).isNotEqualTo(bot.id());
    }
}
