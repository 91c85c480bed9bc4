package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.http.ApiError;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.net.AccessScene.Role;
import parlor.server.net.AccessTable.Row;
import parlor.server.testing.CapturedLog;
import parlor.server.testing.Http;
import parlor.server.text.Digests;
import parlor.server.webclient.WebClient;

import java.io.IOException;
import java.net.http.HttpHeaders;
import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every route and message, tried by every kind of person against the tables in resources/access.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AccessTest {
    private static final String OK = "ok";
    private static final CapturedLog LOG = new CapturedLog();
    private static final AccessScene SCENE = new AccessScene();
    private static final Codec CODEC = new Codec();

    static List<Row> messages() throws IOException {
        return AccessTable.messages();
    }

    /**
     * The web client's pages and files are the same for everyone, and need no rows of their own.
     */
    static List<Row> routes() throws IOException {
        Stream<Row> open = Stream.concat(
                        WebClient.PAGES.stream(), new WebClient().fileNames().stream())
                .map(path -> Row.parse("GET /" + path.replaceFirst("^/", "")
                        + " | ok".repeat(Role.values().length)));
        return Stream.concat(open, AccessTable.routes().stream()).toList();
    }

    @AfterAll
    static void stop() {
        SCENE.close();
        LOG.close();
    }

    @Test
    @Order(0)
    void everyRouteAndMessageHasARow() throws IOException {
        assertThat(withoutNames(SCENE.server.parlor().routes().stream()))
                .as("routes, each of which needs a row in access/routes.txt")
                .isSubsetOf(withoutNames(routes().stream().map(Row::subject)));
        assertThat(Stream.of(ClientMessage.class.getPermittedSubclasses())
                        .map(type -> type.getAnnotation(JsonTypeName.class).value()))
                .as("messages, each of which needs a row in access/messages.txt")
                .isSubsetOf(messages().stream().map(Row::subject).toList());
    }

    private static List<String> withoutNames(Stream<String> routes) {
        return routes.map(route -> route.replaceAll("\\{\\w+}", "{}")).toList();
    }

    @ParameterizedTest
    @MethodSource("messages")
    @Order(1)
    void message(Row row) throws MalformedException {
        var outcomes = new EnumMap<Role, String>(Role.class);
        outcomes.put(Role.NOBODY, outcomeOf(SCENE.http.get("/ws"), Role.NOBODY));
        boolean needsTable = true;
        for (Role role : List.of(Role.values()).subList(1, Role.values().length)) {
            if (needsTable && row.isForAnEvent()) {
                SCENE.layEvent(row.request().endsWith("?playing"));
            } else if (needsTable) {
                SCENE.layTable(row.request().endsWith("?playing"));
            }
            String json = SCENE.fill(row.message(newId()), role);
            List<String> news = SCENE.newsOfTable();

            var reply = SCENE.person(role).send(CODEC.decodeClientMessage(json.getBytes(UTF_8)));

            outcomes.put(role, reply instanceof ErrorReply error ? error.code() : OK);
            if (reply instanceof ErrorReply) {
                assertThat(SCENE.newsOfTable())
                        .as("the table, after refusing %s", role)
                        .isEqualTo(news);
                if (Set.of(Role.GUEST, Role.ANOTHER_USER, Role.ADMINISTRATOR, Role.BLOCKED)
                        .contains(role)) {
                    assertThat(SCENE.heardOfTable(role))
                            .as("what %s was told", role)
                            .isEmpty();
                }
            }
            needsTable = !(reply instanceof ErrorReply) && row.namesRoom();
        }
        SCENE.forgetInvite();
        assertThat(outcomes).isEqualTo(row.expected());
    }

    @Test
    @Order(2)
    void signingInDoesNotTellWhichHalfWasWrong() {
        Http.Reply wrongPassword = signIn("Owner", "a guessed horse");
        wrongPassword.error(401, "wrong_login");

        for (String login :
                List.of("Stranger", "Guest", "Owner@example.com", "stranger@example.com")) {
            Http.Reply other = signIn(login, "a guessed horse");
            assertThat(other.status()).isEqualTo(wrongPassword.status());
            assertThat(other.text()).isEqualTo(wrongPassword.text());
            assertThat(undated(other)).isEqualTo(undated(wrongPassword));
        }
    }

    private static HttpHeaders undated(Http.Reply reply) {
        return HttpHeaders.of(
                reply.response().headers().map(), (name, value) -> !name.equalsIgnoreCase("date"));
    }

    private static Http.Reply signIn(String login, String password) {
        return SCENE.http.post("/api/sessions", new SignInForm(login, password));
    }

    @Test
    @Order(3)
    void aBugIsExplainedInTheLogAndNotToTheClient() throws MalformedException {
        SCENE.server.jdbi().useHandle(handle -> handle.execute("""
                ALTER TABLE sign_in ADD CONSTRAINT planted CHECK (false) NOT VALID;
                ALTER TABLE account ADD CONSTRAINT planted CHECK (username <> 'Doomed');
                ALTER TABLE room ADD CONSTRAINT planted CHECK (false) NOT VALID"""));
        try {
            for (Http.Reply reply : List.of(
                    signIn("Owner", "correct horse"),
                    SCENE.http.post(
                            "/api/users",
                            "{\"username\":\"Doomed\",\"email\":\"doomed@example.com\",\"password\":\"correct horse\"}"))) {
                assertThat(outcomeOf(reply, Role.NOBODY)).isEqualTo("internal_error");
                assertThat(reply.text()).doesNotContain("planted");
            }
            String create =
                    "{\"type\":\"room.create\",\"id\":\"bug\",\"game\":\"spades\",\"password\":\"table secret\"}";
            assertThat(SCENE.person(Role.GUEST)
                            .refused(
                                    "internal_error",
                                    CODEC.decodeClientMessage(create.getBytes(UTF_8))))
                    .doesNotContain("planted", "Exception");
        } finally {
            SCENE.server
                    .jdbi()
                    .useHandle(handle -> Stream.of("sign_in", "account", "room")
                            .forEach(table -> handle.execute(
                                    "ALTER TABLE " + table + " DROP CONSTRAINT planted")));
        }
        assertThat(LOG.text())
                .contains("violates check constraint \"planted\"", "at parlor.server.");
    }

    @Test
    @Order(4)
    void answersThatNoRouteGivesHaveTheHeadersToo() {
        assertThat(outcomeOf(SCENE.http.get("/api/nothing"), Role.NOBODY)).isEqualTo("not_found");
        assertThat(outcomeOf(SCENE.http.post("/health", ""), Role.NOBODY))
                .isEqualTo("method_not_allowed");
        assertThat(outcomeOf(SCENE.http.post("/api/guests", " ".repeat(17_000)), Role.NOBODY))
                .isEqualTo("too_large");
        assertGuarded(SCENE.http.get("/nothing"));
    }

    @ParameterizedTest
    @MethodSource("routes")
    @Order(5)
    void route(Row row) {
        String[] request = row.request().split(" ", 2);
        var outcomes = new EnumMap<Role, String>(Role.class);
        for (Role role : Role.values()) {
            outcomes.put(
                    role,
                    outcomeOf(
                            SCENE.http.send(
                                    request[0],
                                    SCENE.fill(request[1], role),
                                    SCENE.fill(row.body(), role),
                                    SCENE.signIn(role)),
                            role));
        }
        assertThat(outcomes).isEqualTo(row.expected());
    }

    /** Also checks what must hold of every answer. */
    private static String outcomeOf(Http.Reply reply, Role asker) {
        assertGuarded(reply);
        if (asker != Role.OWNER) {
            assertThat(reply.text())
                    .doesNotContain(SCENE.person(Role.OWNER).session.token());
        }
        boolean inConsole = asker == Role.ADMINISTRATOR
                && reply.response().uri().getPath().startsWith("/api/admin/");
        if (asker != Role.OWNER && !inConsole) {
            assertThat(reply.text()).doesNotContainIgnoringCase("owner@example.com");
        }
        if (reply.status() < 300) {
            if (reply.response().uri().getPath().startsWith("/api/")
                    && "application/json".equals(reply.header("content-type"))) {
                assertThat(reply.header("cache-control")).isEqualTo("no-store");
                assertThat(reply.text()).doesNotContain("$argon2");
            }
            return OK;
        }
        assertThat(reply.text()).doesNotContain("Exception", "parlor.server", "java.");
        return reply.as(ApiError.class).code();
    }

    private static void assertGuarded(Http.Reply reply) {
        assertThat(reply.header("content-security-policy").split("; ", -1))
                .containsExactlyInAnyOrder(
                        "default-src 'self'",
                        "img-src 'self' data:",
                        "object-src 'none'",
                        "frame-src 'none'",
                        "base-uri 'none'",
                        "form-action 'self'",
                        "frame-ancestors 'none'");
        assertThat(reply.response().headers().map())
                .containsEntry("x-content-type-options", List.of("nosniff"))
                .containsEntry("x-frame-options", List.of("DENY"))
                .containsEntry("referrer-policy", List.of("same-origin"))
                .containsEntry("cross-origin-resource-policy", List.of("same-origin"))
                .containsKey("permissions-policy")
                .doesNotContainKeys("server", "access-control-allow-origin");
    }

    @Test
    @Order(6)
    void noneOfThatPutASecretInTheLog() {
        String log = LOG.text();
        assertThat(log)
                .doesNotContain(
                        "horse",
                        "table secret",
                        "$argon2",
                        "@example.com",
                        SCENE.server.database().password());
        Stream.of(Role.values())
                .skip(1)
                .map(role -> SCENE.person(role).session.token())
                .forEach(token -> assertThat(log).doesNotContain(token, Digests.sha256(token)));
    }
}
