package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

import parlor.protocol.Pace;
import parlor.protocol.admin.Overview;
import parlor.protocol.advice.Review;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.server.ServerMessage.AccountStatus;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.ServerChanged;
import parlor.server.admin.PeopleAdmin;
import parlor.server.rooms.RoomWaker;
import parlor.server.testing.Admin;
import parlor.server.testing.CapturedLog;
import parlor.server.testing.CardNight;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.LastMoveAdvisor;
import parlor.server.testing.Player;
import parlor.server.testing.Ports;
import parlor.server.testing.PushService;
import parlor.server.testing.PushService.Device;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two nodes in this process, for what needs their clocks, their log or their bots. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PairTest {
    private final LastMoveAdvisor expert = new LastMoveAdvisor();
    private final PushService pushes = new PushService();
    private final TestServer first = new TestServer().withPushTo(pushes);
    private final TestServer second =
            new TestServer().withPushTo(pushes).withDatabase(first.database());
    private String logAtStart;

    @BeforeAll
    void start() {
        List<InetSocketAddress> seeds = Stream.generate(() ->
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), Ports.unused()))
                .limit(2)
                .toList();

        try (var log = new CapturedLog()) {
            first.withExpert("euchre", expert)
                    .withMetrics()
                    .asNode(new ClusterSettings(seeds.get(0), seeds, null))
                    .start();
            logAtStart = log.text();
        }
        // The database tells it where the other is.
        second.withExpert("euchre", expert)
                .withMetrics()
                .asNode(new ClusterSettings(seeds.get(1), List.of(), null))
                .start();
        var even = new TestNode.Health("ok", new Node.Status(2, 0, Shards.COUNT / 2));
        eventually()
                .pollInterval(Duration.ofMillis(100))
                .until(() -> Stream.of(first, second)
                        .allMatch(node -> new Http(node.uri())
                                .get("/health")
                                .as(TestNode.Health.class)
                                .equals(even)));
    }

    @AfterAll
    void stop() {
        expert.gate.complete(null);
        second.close();
        first.close();
        pushes.close();
    }

    @Test
    void theHostIsWarned() {
        assertThat(logAtStart).contains("two nodes cannot survive every failure");
    }

    @Test
    void anEventCountsTablesOnEitherNode() {
        var night = CardNight.euchre(first, "rotation", 6, "'rounds':25").with(6, second::guest);
        Set<TestServer> hosts = new HashSet<>();
        while (hosts.size() < 2) {
            Map<TestServer, Integer> before = Stream.of(first, second)
                    .collect(
                            Collectors.toMap(node -> node, node -> node.parlor().loadedRooms()));
            night.start().playRound();
            before.keySet().stream()
                    .filter(node -> node.parlor().loadedRooms() > before.get(node))
                    .forEach(hosts::add);
        }
        int rounds = night.order("finish", "").round();
        assertThat(night.info().standings())
                .hasSize(12)
                .allSatisfy(line -> assertThat(line.scores()).hasSize(rounds).doesNotContainNull());
        assertThat(second.count("event")).isOne();
        night.players.forEach(Player::close);
        night.organiser.close();
    }

    @Test
    void oneNodeCleansUp() {
        var byDuty =
                Stream.of(first, second).collect(Collectors.partitioningBy(PairTest::keepsHouse));
        assertThat(byDuty.get(true)).hasSize(1);
        TestServer idle = byDuty.get(false).get(0);
        Player lapsed = idle.guest("Lapsed");
        String signIn = "sign_in WHERE account_id = '" + lapsed.id() + "'";
        idle.jdbi()
                .useHandle(handle -> handle.execute(
                        "UPDATE sign_in SET used_at = '2001-01-01' WHERE account_id = ?::uuid",
                        lapsed.id()));

        for (int minute = 0; minute < 5; minute++) {
            idle.time.advance(Duration.ofMinutes(1));
            idle.guest("Passer-by").close();
        }
        assertThat(idle.count(signIn)).isOne();

        byDuty.get(true).get(0).time.advance(Duration.ofMinutes(1));
        assertThat(lapsed.awaitClose()).isEqualTo(4401);
        assertThat(idle.count(signIn)).isZero();
    }

    @Test
    void eachDeadlineFiresOnceAndEachNoticeIsPushedOnce() {
        int tables = 8;
        int loadedBefore = first.parlor().loadedRooms() + second.parlor().loadedRooms();
        var phones = new ArrayList<Device>();
        for (int i = 0; i < tables; i++) {
            try (Player host = first.guest("Host");
                    Player other = second.guest("Other")) {
                other.join(host.ok(new RoomCreate(
                                newId(),
                                "wavelength",
                                null,
                                null,
                                null,
                                null,
                                null,
                                Pace.DAILY,
                                12,
                                null,
                                null))
                        .room());
                host.start();
                phones.add(pushes.newDevice().subscribe(second.uri(), host.session));
            }
        }
        Runnable sweep = () ->
                Stream.of(first, second).forEach(node -> node.time.advance(RoomWaker.INTERVAL));
        eventually().pollInterval(Duration.ofMillis(20)).until(() -> {
            sweep.run();
            return first.parlor().loadedRooms() + second.parlor().loadedRooms() <= loadedBefore;
        });

        Stream.of(first, second).forEach(node -> node.time.advance(Duration.ofHours(12)));

        eventually().pollInterval(Duration.ofMillis(20)).until(() -> {
            sweep.run();
            return phones.stream().noneMatch(phone -> phone.received.isEmpty())
                    && first.count("dispatch") == 0;
        });
        assertThat(first.count("match WHERE game = 'wavelength'")).isEqualTo(tables);
        assertThat(first.countEntries("entry LIKE '%\"lapsed\":true%'")).isEqualTo(tables);
        assertThat(phones)
                .allSatisfy(phone -> assertThat(phone.titles())
                        .containsExactly("Your game of Wavelength is over"));
    }

    @Test
    void aWatcherOnEitherNodeIsSentNeitherTheCodeNorTheChat() {
        var admin = new Admin(first, "Warden");
        var elsewhere = new Admin(second, second.connect(admin.player.session));
        Player host = first.guest("Host");
        String room = host.create("spades", null);
        host.ok(host.saying("Secret one"));
        List<Player> watchers = List.of(admin.watch(host), elsewhere.watch(host));
        host.ok(host.saying("Secret two"));

        assertThat(host.caughtUp().info().admins()).hasSize(1);
        assertThat(watchers)
                .allSatisfy(watcher -> assertThat(watcher.caughtUp().transcript())
                        .isNotEmpty()
                        .noneMatch(json -> json.contains(room) || json.contains("Secret")));
    }

    @Test
    void whatAnAdministratorDoesOnOneNodeHoldsOnTheOther() {
        var admin = new Admin(first, "Mod");
        var elsewhere = new Admin(second, second.connect(admin.player.session));
        List<Player> hosts =
                Stream.generate(() -> second.guest("Host")).limit(4).toList();
        hosts.forEach(host -> host.create("spades", null));

        admin.ok("PUT", "/announcement", "{'text':'Hello all'}");
        for (Player host : hosts) {
            host.awaitMessage(ServerChanged.class, news -> news.server().announcement() != null);
            admin.restrict("/mutes", host, "'reason':'Spam'");
            host.awaitMessage(AccountStatus.class, status -> status.mute() != null);
            host.refused("muted", host.saying("Hi"));
            admin.ok("PATCH", "/people/" + host.id(), "{'name':'Robin'}");
            host.awaitInfo(info -> info.seats().get(0).user().name().equals("Robin"));
            admin.ok("DELETE", "/rooms/" + host.room(), "");
            host.awaitMessage(RoomClosed.class, any -> true);
        }
        assertThat(elsewhere.get("/overview").as(Overview.class).nodes())
                .map(Overview.NodeHealth::address)
                .containsExactlyInAnyOrder(
                        first.parlor().clusterAddress(), second.parlor().clusterAddress());

        new PeopleAdmin(first.jdbi(), first.time).setAdmin("mod", false);
        elsewhere.send("GET", "/overview", "").error(403, "not_admin");
        Stream.concat(hosts.stream(), Stream.of(admin.player, elsewhere.player))
                .forEach(Player::close);
    }

    private static boolean keepsHouse(TestServer node) {
        return new Http(node.parlor().metricsUrl())
                .get("/metrics")
                .text()
                .contains("\nparlor_cluster_housekeeper 1");
    }

    @Test
    void aReviewThatOneNodeWorksOnShowsOnTheOther() {
        var table = new CardTable(first::guest, "euchre", Map.of("target", 5)).start();
        CardTable.playOn(table.players);
        var here = new Records(new Http(first.uri()), table.seat(0));
        var there = new Records(new Http(second.uri()), table.seat(0));
        String path = "/api/games/" + there.games("").get(0).id() + "/review";
        expert.gate = new CompletableFuture<>();

        Review begun = here.call("POST", path).as(Review.class);

        assertThat(there.call("GET", path).as(Review.class))
                .isEqualTo(begun)
                .returns(0, Review::done);
        expert.gate.complete(null);
        eventually()
                .until(() -> there.call("GET", path).as(Review.class).accuracy() != null
                        && first.count("review WHERE fresh_until IS NULL") == 1);
        assertThat(there.call("GET", path).text())
                .isEqualTo(here.call("GET", path).text());
    }
}
