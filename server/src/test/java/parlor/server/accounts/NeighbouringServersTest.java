package parlor.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

import parlor.protocol.http.GuestForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.testing.Http;
import parlor.server.testing.TestServer;

import java.net.HttpCookie;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Two Parlors on one host, whose cookies a browser keeps in one jar whatever the port. */
class NeighbouringServersTest {
    private static final TestServer ONE = new TestServer().start();
    private static final TestServer OTHER = new TestServer().start();

    private final Map<String, String> jar = new LinkedHashMap<>();

    @AfterAll
    static void stop() {
        ONE.close();
        OTHER.close();
    }

    private String[] cookies() {
        return new String[] {
            "Cookie",
            jar.entrySet().stream().map(Object::toString).collect(Collectors.joining("; "))
        };
    }

    private Http.Reply keep(Http.Reply reply) {
        for (String header : reply.response().headers().allValues("Set-Cookie")) {
            HttpCookie cookie = HttpCookie.parse(header).get(0);
            jar.compute(
                    cookie.getName(),
                    (name, old) -> cookie.getMaxAge() == 0 ? null : cookie.getValue());
        }
        return reply;
    }

    private Session post(TestServer server, String path, Object form) {
        return keep(new Http(server.uri()).post(path, form, cookies())).session();
    }

    private Session guestAt(TestServer server, String name) {
        return post(server, "/api/guests", new GuestForm(name, null));
    }

    private void delete(TestServer server, String path) {
        assertThat(keep(new Http(server.uri()).send("DELETE", path, "", cookies()))
                        .status())
                .isEqualTo(204);
    }

    /** Null for nobody. */
    private String nameAt(TestServer server) {
        Http.Reply reply =
                keep(new Http(server.uri()).get("/api/sessions/current?optional", cookies()));
        return reply.status() == 204 ? null : reply.session().user().name();
    }

    @Test
    void signingInOrOutOnOneLeavesTheOtherAlone() {
        guestAt(ONE, "Ann");
        assertThat(nameAt(OTHER)).isNull();
        guestAt(OTHER, "Ben");
        assertThat(nameAt(ONE)).isEqualTo("Ann");
        assertThat(nameAt(OTHER)).isEqualTo("Ben");

        delete(OTHER, "/api/sessions/current");
        delete(OTHER, "/api/sessions/current");
        assertThat(nameAt(OTHER)).isNull();
        assertThat(nameAt(ONE)).isEqualTo("Ann");
        delete(ONE, "/api/account");
        assertThat(jar).isEmpty();
    }

    @Test
    void aSignInThatLapsesOnOneLeavesTheOtherAlone() {
        guestAt(ONE, "Cat");
        Session lapsing = guestAt(OTHER, "Dan");
        OTHER.jdbi()
                .useHandle(handle -> handle.execute(
                        "DELETE FROM sign_in WHERE account_id = CAST(? AS uuid)",
                        lapsing.user().id()));
        assertThat(nameAt(OTHER)).isNull();
        guestAt(OTHER, "Eve");
        assertThat(nameAt(OTHER)).isEqualTo("Eve");
        assertThat(nameAt(ONE)).isEqualTo("Cat");
    }

    @Test
    void aNewSignInReplacesTheLastEvenIfThatWasMerged() {
        ONE.user("Fay");
        guestAt(ONE, "Gus");
        guestAt(ONE, "Hal");
        Session fay = post(ONE, "/api/sessions?bringGuest", new SignInForm("fay", "correct horse"));
        assertThat(jar.values()).containsExactly(fay.token());
    }

    @Test
    void theCookieOfAnEarlierReleaseStaysSignedInAndIsOnlyItsOwnServersToRemove() {
        jar.put("parlor_session", ONE.guest("Ida").session.token());
        guestAt(OTHER, "Jon");
        delete(OTHER, "/api/sessions/current");
        assertThat(nameAt(ONE)).isEqualTo("Ida");

        // A neighbour that has not been upgraded takes the old name for itself.
        jar.put("parlor_session", OTHER.guest("Kim").session.token());
        assertThat(nameAt(ONE)).isEqualTo("Ida");
        assertThat(nameAt(OTHER)).isEqualTo("Kim");
        delete(OTHER, "/api/sessions/current");
        assertThat(jar).hasSize(1).doesNotContainKey("parlor_session");
    }
}
