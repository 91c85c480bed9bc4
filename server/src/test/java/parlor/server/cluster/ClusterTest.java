package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.TablesWatch;
import parlor.protocol.http.FriendForm;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.AccountChanged;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.protocol.server.ServerMessage.Presence;
import parlor.protocol.server.ServerMessage.RoomPaused;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.protocol.server.ServerMessage.Tables;
import parlor.server.cli.Host;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

import javax.net.ssl.SSLSocket;

/**
 * Three real processes, started at once on an empty database. Each test begins with all three up,
 * and those that bring one down come last, to save restarts.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
    private static final int LAST = Order.DEFAULT + 1;
    private static final int REJOIN = 1011;
    private static final int RESTARTING = 1012;
    private static final int SIGNED_OUT = 4401;

    /** A failure leaves the nodes' logs behind. */
    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    static Path scratch;

    private static DatabaseAddress database;
    private static TestCluster cluster;

    @BeforeAll
    static void plan() {
        database = TestPostgres.newDatabase();
        cluster = new TestCluster(
                scratch, database, List.of(new TestNode(), new TestNode(), new TestNode()));
    }

    @BeforeEach
    void start() {
        cluster.start();
    }

    @AfterEach
    void nothingWentWrongUnseen() {
        assertThat(cluster.logWithoutRetries().filter(line -> line.contains(" ERROR ")))
                .isEmpty();
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    /** Seat by seat on the first, second, third and first node. */
    private static CardTable tableAcrossNodes() {
        var seats = IntStream.range(0, 4).iterator();
        return new CardTable(name -> nodeOfSeat(seats.next()).guest(name), "spades", Map.of())
                .start();
    }

    private static TestNode nodeOfSeat(int seat) {
        return cluster.node(seat % 3);
    }

    private static void befriend(Player one, Player other) {
        for (var pair : List.of(List.of(one, other), List.of(other, one))) {
            var form = new FriendForm(pair.get(1).session.user().name());
            Http.Reply reply = cluster.node(2)
                    .http()
                    .post("/api/friends", form, Http.bearer(pair.get(0).session));
            assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        }
        awaitPresence(one, other, true);
        awaitPresence(other, one, true);
    }

    private static void awaitPresence(Player viewer, Player friend, boolean online) {
        eventually()
                .untilAsserted(() -> assertThat(viewer.all(Presence.class))
                        .filteredOn(presence -> presence.user().equals(friend.id()))
                        .last()
                        .returns(online, Presence::online));
    }

    /** Waits until every socket is told to rejoin, or dies, and rejoins on these nodes. */
    private static void moveTo(List<TestNode> nodes, CardTable table) {
        for (int seat = 0; seat < 4; seat++) {
            Player before = table.seat(seat);
            TestNode node = nodes.get(seat % nodes.size());
            var join = new RoomJoin(newId(), table.room, null, before.info().roomId(), null);
            table.players.set(
                    seat,
                    eventually()
                            .ignoreExceptions()
                            .until(
                                    () -> {
                                        Player again = node.connect(before.session);
                                        again.ok(join);
                                        return again;
                                    },
                                    again -> true));
        }
    }

    @Test
    void playersOnAllThreeNodesShareATable() {
        CardTable table = tableAcrossNodes().play(4 + 52);

        table.seat(1).ok(table.seat(1).saying("Good hand 🂡"));

        for (Player player : table.players) {
            player.awaitMessage(ChatLine.class, line -> line.text().equals("Good hand 🂡"));
            assertThat(player.view().table()).isEqualTo(table.seat(0).view().table());
            assertThat(player.all(RoomView.class))
                    .extracting(RoomView::seq)
                    .isSorted()
                    .doesNotHaveDuplicates()
                    .hasSizeGreaterThan(56);
        }
        assertThat(cluster.homeOf(table.seat(0)).metric("parlor_rooms")).isPositive();
    }

    @Test
    void aViewCrossesToANodeOnceHoweverManyWatchThere() {
        CardTable table = tableAcrossNodes().play(4);
        TestNode home = cluster.homeOf(table.seat(0));
        TestNode gallery = cluster.others(home).get(0);
        var watchers = new ArrayList<>(List.of(gallery.guest("First").watch(table.room)));
        double forOne = bytesSentForATrick(home, table, watchers);

        IntStream.range(0, 20)
                .forEach(i -> watchers.add(gallery.guest("Watcher " + i).watch(table.room)));
        double forMany = bytesSentForATrick(home, table, watchers);

        List<String> shown = watchers.get(0).transcript();
        int viewBytes = shown.get(shown.size() - 1).length();
        assertThat((forMany - forOne) / 20 / 4)
                .as("bytes a view for each further watcher")
                .isBetween(1.0, viewBytes / 3.0);
    }

    private static double bytesSentForATrick(
            TestNode home, CardTable table, List<Player> watchers) {
        table.players.forEach(Player::caughtUp);
        watchers.forEach(Player::caughtUp);
        double before = home.metric("parlor_cluster_sent_bytes_total");
        table.play(4);
        watchers.forEach(watcher -> watcher.awaitView(table.seat(0).view().seq()));
        return home.metric("parlor_cluster_sent_bytes_total") - before;
    }

    @Test
    void friendsOnDifferentNodesSeeAndInviteEachOther() {
        Player ann = cluster.node(0).user("Ann");
        Player ben = cluster.node(1).user("Ben");
        befriend(ann, ben);
        ann.awaitMessage(Contacts.class, contacts -> contacts.toString().contains("FRIEND"));

        String invite =
                ann.ok(new InviteSend(newId(), ben.id(), "wavelength", null)).invite();
        ben.awaitMessage(InviteReceived.class, received -> received.invite().equals(invite));
        String room = ben.ok(new InviteAnswer(newId(), invite, true)).room();

        for (Player player : List.of(ann, ben)) {
            assertThat(player.awaitInfo(info -> info.status() == RoomStatus.PLAYING)
                            .room())
                    .isEqualTo(room);
        }
        ann.awaitMessage(Presence.class, Presence::playing);
        ben.close();
        awaitPresence(ann, ben, false);
    }

    @Test
    void strangersOnDifferentNodesFindEachOther() {
        Player looker = cluster.node(0).guest("Looker");
        looker.ok(new TablesWatch(newId(), true));
        String open = cluster.node(1)
                .guest("Opener")
                .ok(new RoomCreate(newId(), "spades", null, null, null, null, true))
                .room();
        looker.awaitMessage(Tables.class, tables -> tables.toString().contains(open));

        List<Player> seekers = IntStream.range(0, 4)
                .mapToObj(i -> nodeOfSeat(i).guest("Seeker " + i))
                .toList();
        List<CompletableFuture<ServerMessage>> answers = seekers.stream()
                .map(seeker -> seeker.socket().send(new QuickJoin(newId(), "euchre")))
                .toList();

        assertThat(answers.stream()
                        .map(answer -> ((Ack) Player.result(answer)).room())
                        .distinct())
                .hasSize(1);
        seekers.forEach(seeker -> seeker.awaitInfo(info -> info.status() == RoomStatus.PLAYING));
    }

    @Test
    void aNewNameASignOutAndABanReachEveryNode() {
        Player cleo = cluster.node(0).user("Cleo");
        Player otherTab = cluster.node(1).connect(cleo.session);
        Http elsewhere = cluster.node(2).http();
        elsewhere.send("PATCH", "/api/account", "{\"name\":\"Clio\"}", Http.bearer(cleo.session));
        otherTab.awaitMessage(
                AccountChanged.class, changed -> changed.user().name().equals("Clio"));

        elsewhere.send("DELETE", "/api/sessions/current", "", Http.bearer(cleo.session));
        assertThat(List.of(cleo.awaitClose(), otherTab.awaitClose())).containsOnly(SIGNED_OUT);

        Player host = cluster.node(0).guest("Host");
        Player rude = cluster.node(1).user("Rude").join(host.create("spades", null));
        host.awaitInfo(info -> info.seats().get(1).user() != null);
        Host.of(database).ok("users", "ban", "Rude");
        assertThat(rude.awaitClose()).isEqualTo(SIGNED_OUT);
        host.awaitInfo(info -> info.seats().get(1).user() == null);
    }

    @Test
    void aNodeHangsUpOnAnyoneWithoutTheClustersKey() throws Exception {
        Path ours = scratch.resolve("cluster.p12");
        Path theirs = TestCluster.makeKey(scratch.resolve("stranger.p12"));

        try (var member = cluster.node(0).dial(ours, ours);
                var stranger = cluster.node(0).dial(theirs, ours);
                var keyless = cluster.node(0).dial(null, ours)) {
            assertThat(List.of(stranger, keyless))
                    .allMatch(socket -> isHungUpOn(socket, Eventually.PATIENCE));
            assertThat(isHungUpOn(member, Duration.ofMillis(200))).isFalse();
        }
    }

    private static boolean isHungUpOn(SSLSocket socket, Duration patience) {
        try {
            socket.startHandshake();
            socket.setSoTimeout((int) patience.toMillis());
            return socket.getInputStream().read() < 0;
        } catch (IOException failure) {
            return !(failure instanceof SocketTimeoutException);
        }
    }

    @Test
    void aSingleServerRefusesTheDatabaseOfACluster() {
        assertThat(Host.of(database).refused("serve", "--host", "127.0.0.1", "--port", "0"))
                .contains("Another Parlor is using the database", "--cluster-listen");
    }

    @Test
    @Order(LAST)
    void aKilledNodesRoomsResumeElsewhereAndItLeavesNoGhosts() {
        CardTable table = tableAcrossNodes().play(9);
        TestNode home = cluster.homeOf(table.seat(0));
        List<TestNode> survivors = cluster.others(home);
        Player watcher = survivors.get(0).guest("Watcher").watch(table.room);
        Player witness = survivors.get(0).user("Witness");
        Player staying = survivors.get(1).user("Staying");
        befriend(witness, staying);
        // Wherever their presence is kept, on the killed node or another, it must end.
        var lost = new ArrayList<Player>();
        for (int i = 0; i < 4; i++) {
            lost.add(home.user("Lost" + i));
            befriend(witness, lost.get(i));
        }
        Player neighbour = hostAwayFrom(home, survivors.get(0));
        home.guest("Ghost").join(neighbour.room());
        neighbour.awaitInfo(info -> info.seats().get(1).online());
        // As if the node had signed them out, and died before it could tell the others.
        Player signedOut = survivors.get(1).guest("Signed out");
        TestPostgres.jdbi(database)
                .useHandle(handle -> handle.execute(
                        "DELETE FROM sign_in WHERE account_id = ?::uuid", signedOut.id()));
        Player mover = table.toMove();
        int moverSeat = table.players.indexOf(mover);
        RoomMove lastMove = mover.plausibleMove();
        mover.ok(lastMove);
        table.awaitView(mover.view().seq());
        List<RoomView> shown = table.players.stream().map(Player::view).toList();

        home.process().killWithoutWarning();

        watcher.awaitMessage(RoomPaused.class, RoomPaused::paused);
        assertThat(watcher.awaitClose()).isEqualTo(REJOIN);
        moveTo(survivors, table);
        for (int seat = 0; seat < 4; seat++) {
            assertThat(table.seat(seat).view().table())
                    .isEqualTo(shown.get(seat).table());
            assertThat(table.seat(seat).view().you()).isEqualTo(shown.get(seat).you());
        }
        table.seat(moverSeat).ok(lastMove);
        assertThat(table.seat(moverSeat).view().seq()).isEqualTo(shown.get(0).seq());
        table.play(8);

        neighbour.awaitInfo(info -> !info.seats().get(1).online());
        lost.forEach(ghost -> awaitPresence(witness, ghost, false));
        awaitPresence(witness, staying, true);
        assertThat(signedOut.awaitClose()).isEqualTo(SIGNED_OUT);
        assertThat(neighbour.socket().closed()).as("a table that was elsewhere").isNotDone();
        eventually()
                .untilAsserted(() -> assertThat(survivors)
                        .extracting(TestNode::status)
                        .allMatch(status -> status.members() == 2));
    }

    private static Player hostAwayFrom(TestNode avoided, TestNode node) {
        while (true) {
            Player host = node.guest("Neighbour");
            host.create("spades", null);
            if (!cluster.homeOf(host).equals(avoided)) {
                return host;
            }
        }
    }

    @Test
    @Order(LAST + 1)
    void aFrozenNodeNeitherCommitsNorShowsForARoomThatHasMovedOn() {
        CardTable table = tableAcrossNodes().play(9);
        TestNode home = cluster.homeOf(table.seat(0));
        Player mover = table.toMove();
        Player stale = home.connect(mover.session).join(table.room);
        Player latecomer = home.guest("Latecomer");
        int heardBefore = stale.all(RoomView.class).size();

        home.signal("STOP");
        var staleAnswer = stale.socket().send(stale.plausibleMove());
        var lateAnswer = latecomer.socket().send(Player.joining(table.room));
        moveTo(cluster.others(home), table);
        table.play(8);
        long epoch = epochOf(table);
        home.thaw();

        assertThat(home.process().exitCode()).isEqualTo(1);
        assertThat(home.log()).contains("parlor: This node is no longer in the cluster");
        stale.awaitClose();
        latecomer.awaitClose();
        assertThat(List.of(staleAnswer, lateAnswer))
                .allMatch(CompletableFuture::isCompletedExceptionally);
        assertThat(stale.all(RoomView.class)).hasSize(heardBefore);
        assertThat(latecomer.all(RoomView.class)).isEmpty();
        assertThat(epochOf(table)).as("claims of the room").isEqualTo(epoch);
        table.play(4);
    }

    private static long epochOf(CardTable table) {
        return TestPostgres.jdbi(database)
                .withHandle(
                        handle -> handle.select("SELECT epoch FROM room WHERE code = ?", table.room)
                                .mapTo(Long.class)
                                .one());
    }

    @Test
    @Order(LAST + 2)
    void aNodeThatIsStoppedHandsItsRoomsOver() {
        CardTable table = tableAcrossNodes().play(9);
        TestNode home = cluster.homeOf(table.seat(0));
        List<TestNode> rest = cluster.others(home);
        Player there = home.guest("There").watch(table.room);
        int seq = table.seat(0).view().seq();

        Player elsewhere = rest.get(0).guest("Elsewhere").watch(table.room);

        home.signal("TERM");

        // The others hear of the move at once, instead of sending players back until it has left.
        assertThat(elsewhere.awaitClose()).isEqualTo(REJOIN);
        var attempts = new AtomicInteger();
        eventually()
                .ignoreExceptions()
                .until(() -> attempts.incrementAndGet() > 0
                        && rest.get(0).connect(elsewhere.session).watch(table.room) != null);
        assertThat(attempts).hasValueLessThanOrEqualTo(2);
        home.process().exitCode();
        assertThat(there.awaitClose()).isEqualTo(RESTARTING);
        assertThat(home.log()).endsWith("Stopped\n");
        moveTo(rest, table);
        assertThat(table.seat(0).view().seq()).isEqualTo(seq);
        table.play(4);
        assertThat(table.seat(0).info().seats()).allMatch(SeatInfo::online);
        cluster.awaitEvenSpreadOver(rest);
        eventually()
                .until(() -> rest.get(0).log().contains("Node " + home + " has left the cluster"));
    }
}
