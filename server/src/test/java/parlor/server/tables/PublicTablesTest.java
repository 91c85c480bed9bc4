package parlor.server.tables;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.TablesWatch;
import parlor.protocol.server.PublicTable;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.Tables;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hub's live list of tables. */
class PublicTablesTest {
    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private static Player hosting(Player host) {
        host.ok(new RoomCreate(newId(), "spades", Map.of("target", 200), null, null, null, true));
        return host;
    }

    private static Player watching(Player player) {
        player.ok(new TablesWatch(newId(), true));
        return player;
    }

    /** Lets the server read again, and waits until the watcher's list is of these hosts' tables. */
    private Tables awaitTables(Player watcher, Player... hosts) {
        server.networkTime.advance(Duration.ofSeconds(1));
        eventually()
                .untilAsserted(() -> assertThat(watcher.all(Tables.class))
                        .last()
                        .satisfies(list -> assertThat(list.tables())
                                .map(PublicTable::room)
                                .isEqualTo(Stream.of(hosts).map(Player::room).toList())));
        List<Tables> all = watcher.all(Tables.class);
        return all.get(all.size() - 1);
    }

    @Test
    void theListFollowsATableWhileItIsListedAttendedAndWithoutAPassword() {
        Player hermit = server.guest("Hermit");
        hermit.create("spades", null);
        assertThat(hermit.info().listed()).isNull();
        assertThat(server.count("open_table")).isZero();
        Player guest = watching(server.guest("Guest"));
        awaitTables(guest);

        Player ann = hosting(server.guest("Ann"));
        Player ben = server.guest("Ben").join(ann.room());
        server.guest("Cy").ok(new QuickJoin(newId(), "euchre"));
        Tables list = awaitTables(guest, ann);
        PublicTable table = list.tables().get(0);
        assertThat(table.host()).isEqualTo(ann.session.user());
        assertThat(table.players()).map(User::name).containsExactly("Ann", "Ben");
        assertThat(table.freeSeats()).isEqualTo(2);
        assertThat(table.options()).containsEntry("target", 200);
        assertThat(list.waiting()).isEqualTo(Map.of("euchre", 1));

        ben.refused("not_host", new RoomConfigure(newId(), ann.room(), null, null, null, false));
        ann.ok(new RoomConfigure(newId(), ann.room(), null, "secret", null, null));
        awaitTables(guest);
        ann.ok(new RoomConfigure(newId(), ann.room(), null, "", null, null));
        ann.start();
        assertThat(awaitTables(guest, ann).tables().get(0))
                .returns(RoomStatus.PLAYING, PublicTable::status)
                .returns(0, PublicTable::freeSeats);

        hermit.ok(new RoomConfigure(newId(), hermit.room(), null, null, null, true));
        awaitTables(guest, hermit, ann);
        hermit.ok(new RoomConfigure(newId(), hermit.room(), null, null, null, false));
        server.guest("Onlooker").watch(ann.room());
        ann.close();
        ben.close();
        eventually().until(() -> server.count("open_table WHERE kind = 'listed'") == 0);
        awaitTables(guest);

        guest.ok(new TablesWatch(newId(), false));
        int heard = guest.all(Tables.class).size();
        ann.resumed();
        awaitTables(watching(hermit), ann);
        guest.ok(new Ping(newId()));
        assertThat(guest.all(Tables.class)).hasSize(heard);
        assertThat(ben.all(Tables.class)).isEmpty();
    }

    @Test
    void aBotAccountDoesNotKeepItsAbsentHostsTableInTheList() {
        Player ann = hosting(server.guest("Ann"));
        server.bot("Loyal").join(ann.room());
        Player guest = watching(server.guest("Guest"));
        awaitTables(guest, ann);

        ann.close();

        eventually().until(() -> server.count("open_table WHERE kind = 'listed'") == 0);
        awaitTables(guest);
    }

    @Test
    void aBlockEitherWayHidesATableAndTheListIsBounded() {
        Player ann = hosting(server.user("Ann"));
        Player ben = hosting(server.user("Ben"));
        awaitTables(watching(ann), ann, ben);
        new Http(server.uri()).send("PUT", "/api/blocks/" + ben.id(), "", Http.bearer(ann.session));
        awaitTables(ann, ann);
        awaitTables(watching(ben), ben);

        Player annAgain = hosting(ann.newTab());
        Player[] shown = Stream.concat(
                        Stream.of(ben, annAgain),
                        IntStream.range(0, 29).mapToObj(i -> hosting(server.guest("Host " + i))))
                .toArray(Player[]::new);
        awaitTables(watching(server.guest("Guest")), Arrays.copyOf(shown, 30));
    }

    @Test
    void aTableWhoseServerHasGoneLeavesNoGhost() {
        Player ann = hosting(server.guest("Ann"));
        Player ben = hosting(server.guest("Ben"));
        // As if another server had taken Ben's room over, and died.
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "UPDATE room SET epoch = epoch + 1 WHERE code = ?", ben.room()));
        server.time.advance(Duration.ofSeconds(30));
        eventually()
                .until(() ->
                        server.count("open_table WHERE fresh_until > '" + server.time.now() + "'")
                                == 1);
        awaitTables(watching(server.guest("Guest")), ann);

        server.restart();
        Player guest = watching(server.guest("Guest"));
        awaitTables(guest);
        ann.resumed();
        awaitTables(guest, ann);
    }
}
