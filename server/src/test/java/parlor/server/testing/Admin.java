package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.protocol.admin.AuditEntry;
import parlor.protocol.admin.Person;
import parlor.protocol.admin.Report;
import parlor.protocol.admin.ServerSettings;
import parlor.protocol.server.ServerMessage.AccountStatus;
import parlor.server.admin.PeopleAdmin;

import java.util.List;

/** A new administrator with an open socket, who speaks to the console's routes. */
public final class Admin {
    public static final String PASSWORD = "{\"currentPassword\":\"correct horse\"}";

    public final Player player;
    private final Http http;

    public Admin(TestServer server, String name) {
        this(server, promoted(server, server.user(name)));
    }

    /** Someone who is one already, perhaps at another node. */
    public Admin(TestServer server, Player player) {
        this.player = player;
        http = new Http(server.uri());
    }

    private static Player promoted(TestServer server, Player user) {
        new PeopleAdmin(server.jdbi(), server.time).setAdmin(user.id(), true);
        user.awaitMessage(AccountStatus.class, AccountStatus::admin);
        return user;
    }

    /** The body may have single quotes for double ones. */
    public Http.Reply send(String method, String path, String body) {
        return http.send(
                method, "/api/admin" + path, body.replace('\'', '"'), Http.bearer(player.session));
    }

    public Http.Reply ok(String method, String path, String body) {
        Http.Reply reply = send(method, path, body);
        assertThat(reply.status()).as(reply.text()).isLessThan(300);
        return reply;
    }

    public Http.Reply get(String path) {
        return ok("GET", path, "");
    }

    public ServerSettings set(String fields) {
        return ok("PATCH", "/settings", "{" + fields + "}").as(ServerSettings.class);
    }

    /** Posts to {@code /bans} or {@code /mutes}. */
    public Person restrict(String path, Player whom, String fields) {
        return ok("POST", path, "{'user':'" + whom.id() + "'," + fields + "}").as(Person.class);
    }

    /** Watches this player's table as the console does. */
    public Player watch(Player at) {
        String id = at.info().roomId();
        return player.newWatcherOf(id).watch(id);
    }

    public List<Report> reports() {
        return get("/reports").page(Report.class).items();
    }

    public List<AuditEntry> audit() {
        return get("/audit").page(AuditEntry.class).items();
    }
}
