package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.http.Account;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.errors.Refusal;
import parlor.server.testing.Http;
import parlor.server.testing.TestServer;
import parlor.server.text.Text;

import java.util.List;
import java.util.UUID;

/** However a username or an address is typed or pasted, it reaches its one account. */
class LoginsTest {
    private static final TestServer SERVER = new TestServer();
    private static final String PASSWORD = "correct horse";
    private static final String OTHER_PASSWORD = "battery staple";

    private final Http http = new Http(SERVER.uri());

    /** With accounts as they were stored before addresses had a normal form. */
    @BeforeAll
    static void start() {
        SERVER.migrateTo("11");
        String hash = Passwords.hash(PASSWORD);
        store("Jorg", "jorg@xn--bcher-kva.example", hash);
        store("Niamh", "niamh.o’neill@example.net", hash);
        store("Kim", "kim@example.net\u200B", hash);
        store("Kim again", "kim@example.net", Passwords.hash(OTHER_PASSWORD));
        store("Lee", "\u2060lee@example.net", hash);
        store("Lee again", "lee@example.net", hash);
        SERVER.start();
    }

    private static void store(String username, String email, String hash) {
        SERVER.jdbi()
                .useHandle(handle -> handle.execute(
                        """
                INSERT INTO account (id, name, username, username_key, email, email_key, password_hash, created_at)
                VALUES (gen_random_uuid(), ?, ?, ?, ?, ?, ?, now())""",
                        username,
                        username,
                        Text.nameKey(username),
                        email,
                        Text.caselessKey(email),
                        hash));
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Http.Reply register(String username, String email) {
        return http.post("/api/users", new RegisterForm(username, email, PASSWORD, null, null));
    }

    private Http.Reply register(String username) {
        return register(username, UUID.randomUUID() + "@example.com");
    }

    private String signedInAs(String login, String password) {
        return http.post("/api/sessions", new SignInForm(login, password))
                .session()
                .user()
                .name();
    }

    @ParameterizedTest
    @CsvSource({
        "uta@xn--kln-sna.example, uta@köln.example",
        "uta@KÖLN.example, uta@ko\u0308ln.example",
        "uta@xn--strae-oqa.example, uta@straße.example",
        "li@xn--fsqu00a.example, li＠例子。example",
        "ＭＡＸ@example.com, max@example.com",
        "mailto:sam@example.com, sam@example.com",
        "<sam@example.com>, sam@example.com",
        "mailto:sam@example.com?subject=Hi&cc=jo@example.com, sam@example.com",
        "<mailto:sam@example.com?subject=Hi>, sam@example.com",
        "Sam Lee <MAILTO:sam@example.com>;, sam@example.com",
        "uta@xn--kln-sna.example., uta@köln.example",
        "\uFEFFsam\u00AD@example.com\u200B, sam@example.com",
        "\u202Asam@example.com\u202C, sam@example.com",
        "d’arcy@example.com, d'arcy@example.com",
        "d´arcy@example.com, dʼarcy@example.com"
    })
    void spellingsOfAnAddressHaveOneForm(String one, String other) {
        assertThat(EmailAddresses.normalForm(EmailAddresses.check(one)))
                .isEqualTo(EmailAddresses.normalForm(other));
    }

    @ParameterizedTest
    @CsvSource({
        "uta@köln.example, uta@koln.example",
        "rené@example.com, rene@example.com",
        "a.b@example.com, ab@example.com",
        "who?@example.com, who?@example.org",
        "sam@xn--a.example, sam@xn--b.example"
    })
    void differentAddressesStayApart(String one, String other) {
        assertThat(EmailAddresses.normalForm(one)).isNotEqualTo(EmailAddresses.normalForm(other));
    }

    @Test
    void anAddressIsShownTidilyAndTakenInEverySpelling() {
        Session uta = register("Uta", "Uta.d’Or@xn--kln-sna.example\u200B").session();

        assertThat(http.get("/api/account", Http.bearer(uta)).as(Account.class).email())
                .isEqualTo("Uta.d'Or@köln.example");
        for (String login : List.of("uta.d'or@köln.example", "@uta", "＠Uta\u200E")) {
            assertThat(signedInAs(login, PASSWORD)).isEqualTo("Uta");
        }
        for (String taken : List.of("uta.d’or@köln.example", "jorg@bücher.example")) {
            assertThat(register("Other", taken).error(409, "taken").fields())
                    .containsOnlyKeys("email");
        }
        http.send("PUT", "/api/account/email", """
                {"email": "niamh.o'neill@example.net", "currentPassword": "correct horse"}""", Http.bearer(uta)).error(409, "taken");
    }

    @Test
    void olderAccountsSignInByTheAddressAsItIsTyped() {
        assertThat(signedInAs("jorg@bücher.example", PASSWORD)).isEqualTo("Jorg");
        assertThat(signedInAs("Niamh.O'Neill@example.net", PASSWORD)).isEqualTo("Niamh");
    }

    @Test
    void olderAccountsThatShareAnAddressAreToldApartByPasswordAndThenBySpelling() {
        assertThat(signedInAs("kim@example.net", PASSWORD)).isEqualTo("Kim");
        assertThat(signedInAs("kim@example.net", OTHER_PASSWORD)).isEqualTo("Kim again");
        assertThat(signedInAs("lee@example.net", PASSWORD)).isEqualTo("Lee again");
        assertThat(signedInAs("\u2060lee@example.net", PASSWORD)).isEqualTo("Lee");
    }

    @Test
    void theHostFindsTheSameAccountsAndIsNeverGivenAGuess() {
        var members = new Members(SERVER.jdbi(), SERVER.time);

        assertThat(members.find("@niamh")).map(Member::username).contains("Niamh");
        assertThat(members.find("jorg@bücher.example")).map(Member::username).contains("Jorg");
        assertThat(members.search("bücher", Members.Group.EVERYONE))
                .map(Member::username)
                .containsExactly("Jorg");
        assertThatThrownBy(() -> members.find("kim@example.net"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Kim again, Kim");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"گل\u200Cناز", "ප්\u200Dරියා", "മോഹന്\u200D", "র\u200D্যাব", "王伟", "ゆき", "민수"
            })
    void aUsernameIsKeptAsItsScriptSpellsIt(String username) {
        assertThat(Usernames.check(username)).isEqualTo(username);
    }

    @ParameterizedTest
    @ValueSource(strings = {"王", "Al", "王a", "گ\u200Cل", "민\u3164", "A\u200Dl"})
    void nothingInvisibleMakesUpAUsernamesLength(String username) {
        assertThatThrownBy(() -> Usernames.check(username)).hasMessageContaining("at least 3");
    }

    @Test
    void aJoinerNeitherMakesAnotherUsernameNorIsNeededToSignIn() {
        String joined = "مهر\u200Cآسا\u200Cنیک";
        register(joined).session();

        assertThat(signedInAs(joined.replace("\u200C", ""), PASSWORD)).isEqualTo(joined);
        register(joined.replace('\u200C', '\u200D')).error(409, "taken");
        register("Ni\u200Camh").error(409, "taken");
        assertThat(Usernames.check("Ro\u200Dsa\u200B")).isEqualTo("Rosa");
    }
}
