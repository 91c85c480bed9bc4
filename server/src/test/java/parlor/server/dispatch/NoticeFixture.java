package parlor.server.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

import parlor.protocol.Codec;
import parlor.protocol.Notice;
import parlor.protocol.client.ClientMessage.Attention;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.NoticeSettings;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PushService;
import parlor.server.testing.PushService.Device;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/** A server with a push service, and two friends who are online. */
public abstract class NoticeFixture {
    protected final PushService service = new PushService();
    protected final TestServer server =
            prepare(new TestServer().withPushTo(service)).start();
    protected final Http http = new Http(server.uri());
    protected Player ann = server.user("Ann");
    protected Player ben = server.user("Ben");

    protected TestServer prepare(TestServer plain) {
        return plain;
    }

    @BeforeEach
    void makeFriends() {
        befriend(ann, ben);
    }

    @AfterEach
    void stop() {
        server.close();
        service.close();
    }

    protected void befriend(Player one, Player other) {
        call(one, "POST", "/api/friends/" + other.id() + "/request", "");
        assertThat(call(other, "POST", "/api/friends/" + one.id() + "/accept", "")
                        .status())
                .isEqualTo(200);
        eventually().until(() -> server.count("pending_notice") == 0);
        server.jdbi()
                .useHandle(
                        handle -> handle.execute("DELETE FROM notice WHERE topic LIKE 'friend%'"));
    }

    protected Http.Reply call(Player as, String method, String path, Object body) {
        return http.send(
                method,
                path,
                body instanceof String text ? text : new String(new Codec().encode(body), UTF_8),
                Http.bearer(as.session));
    }

    protected Device deviceOf(Player player) {
        return service.newDevice().subscribe(server.uri(), player.session);
    }

    /** Closes a socket, and returns once the server has seen that. */
    protected void disconnect(Player player) {
        int open = server.parlor().openSockets();
        player.close();
        eventually().until(() -> server.parlor().openSockets() < open);
    }

    protected static void setVisible(Player player, boolean visible) {
        player.ok(new Attention(newId(), visible));
    }

    protected static String invite(Player from, Player to, String game, String room) {
        return from.ok(new InviteSend(newId(), to.id(), game, room, true)).invite();
    }

    protected List<Notice> inboxOf(Player player) {
        eventually().until(() -> server.count("pending_notice") == 0);
        return call(player, "GET", "/api/notices", "").page(Notice.class).items();
    }

    protected List<String> titlesOf(Player player) {
        return inboxOf(player).stream().map(Notice::title).toList();
    }

    protected void prefer(Player player, NoticeSettings settings) {
        Http.Reply reply = call(player, "PUT", "/api/notices/settings", settings);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
    }

    /** Lets sweeps pass, two seconds at a time, until this holds. */
    protected void sweepUntil(Callable<Boolean> condition) {
        eventually().pollInterval(Duration.ofMillis(20)).until(() -> {
            if (condition.call()) {
                return true;
            }
            server.time.advance(Dispatcher.SWEEP_INTERVAL);
            return false;
        });
    }

    /**
     * Waits until the one dispatch that there is has been tried so often, and is due after this
     * long.
     */
    protected void awaitPutOff(int attempts, Duration pause) {
        eventually()
                .until(() -> server.count("dispatch WHERE attempts = " + attempts
                                + " AND due_at = '" + server.time.now().plus(pause) + "'")
                        == 1);
    }
}
