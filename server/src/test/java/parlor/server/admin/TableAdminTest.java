package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.NoticeKind;
import parlor.protocol.User;
import parlor.protocol.admin.TableKind;
import parlor.protocol.admin.TableSummary;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.Spectator;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Listing, watching and closing tables, none of which shows a secret. */
class TableAdminTest extends AdminFixture {
    private final Player ann = server.user("Ann");
    private final String room = ann.create("wavelength", null);

    @Test
    void theListHasNothingOfPlayOrChatEvenForAnAdministratorWhoSitsThere() {
        admin.player.join(room);
        ann.start();
        ann.ok(moving(ann, "{'type':'word','word':'zeppelin'}"));
        ann.ok(ann.saying("between us"));
        server.guest("Other").create("spades", null);

        Http.Reply list = admin.get("/rooms?status=playing");

        assertThat(list.text()).doesNotContain("zeppelin", "between us");
        assertThat(list.page(TableSummary.class).items())
                .singleElement()
                .returns(room, TableSummary::room)
                .returns(TableKind.PRIVATE, TableSummary::kind)
                .satisfies(table ->
                        assertThat(table.players()).map(User::name).containsExactly("Ann", "Mod"));
        assertThat(admin.player.newTab().watch(room).transcript())
                .noneMatch(json -> json.contains("zeppelin"));
        assertThat(admin.get("/rooms?q=OTH").page(TableSummary.class).items())
                .map(TableSummary::game)
                .containsExactly("spades");
        assertThat(admin.get("/rooms?q=" + room.toLowerCase(Locale.ROOT))
                        .page(TableSummary.class)
                        .items())
                .hasSize(1);
    }

    @Test
    void anAdministratorWhoWatchesAPrivateTableGetsNoChatAndAfterSittingDownNoneFromBefore() {
        ann.ok(ann.saying("Secret one"));
        Player tv = admin.player.newTv().watch(room);
        ann.ok(ann.saying("Secret two"));
        Player watcher = admin.player.watch(room);
        ann.ok(ann.saying("Secret three"));
        watcher.ok(watcher.saying("Only looking"));

        assertThat(ann.caughtUp().info().spectators())
                .singleElement()
                .returns(true, Spectator::withoutChat);
        assertThat(chatOf(watcher)).containsExactly("Only looking");
        assertThat(Stream.concat(
                        tv.caughtUp().transcript().stream(), watcher.transcript().stream()))
                .noneMatch(json -> json.contains("Secret"));
        assertThat(chatOf(server.guest("Fan").watch(room))).hasSize(4);

        watcher.ok(new RoomSit(newId(), room, 1));
        ann.ok(ann.saying("Welcome"));
        // A change of game leaves only a checkpoint to load.
        ann.ok(new RoomNextGame(newId(), room, "spades", null));
        server.restart();

        assertThat(chatOf(watcher.resumed())).containsExactly("Only looking", "Welcome");
    }

    @Test
    void aTablesChatIsOpenOnlyWhileItIsPublicAndItsPasswordIsForEveryone() {
        ann.ok(new RoomConfigure(newId(), room, null, "sesame", null, null));
        admin.player.refused("password_required", new RoomJoin(newId(), room, true, null, null));

        ann.ok(new RoomConfigure(newId(), room, null, "", null, true));
        ann.ok(ann.saying("Come in"));
        assertThat(chatOf(admin.player.watch(room))).containsExactly("Come in");

        ann.ok(new RoomConfigure(newId(), room, null, null, null, false));
        ann.ok(ann.saying("Secret one"));
        admin.player.ok(new RoomSit(newId(), room, 1));
        admin.player.ok(new RoomSit(newId(), room, null));
        ann.ok(ann.saying("Secret two"));
        assertThat(admin.player.caughtUp().transcript()).noneMatch(json -> json.contains("Secret"));
    }

    @Test
    void aClosedTableTellsEveryoneAndFreesItsCode() {
        Player ben = server.user("Ben").join(room);
        ann.ok(new RoomNextGame(newId(), room, "speedmath", null));
        ann.start();
        ben.close();
        ann.awaitInfo(info -> !info.seats().get(1).online());

        admin.ok("DELETE", "/rooms/" + room, "");

        assertThat(ann.awaitMessage(RoomClosed.class, any -> true).reason())
                .isEqualTo(CloseReason.CLOSED);
        awaitNotice(ben.newTab(), NoticeKind.TABLE_CLOSED);
        assertThat(server.count("room")).isZero();
        admin.send("DELETE", "/rooms/" + room, "").error(404, "room_not_found");

        ann.ok(new RoomCreate(newId(), "spades", null, null, null, room, null));
        admin.set("'name':'Anything'");
        ann.ok(ann.saying("A new table with the old code stays open"));
    }

    @Test
    void aClosureThatWasStoredJustBeforeACrashIsCarriedOutAtTheNextStart() {
        server.stop();
        server.jdbi()
                .useHandle(
                        handle -> handle.execute(
                                "INSERT INTO audit_entry (made_at, action, subject_id) SELECT now(), 'CLOSE_TABLE', id FROM room"));
        server.start();
        eventually().until(() -> server.count("room") == 0);
    }

    @Test
    void anAdministratorCannotCloseTheirOwnRatedGame() {
        String euchre = ann.create("euchre", null);
        List.of(admin.player, server.user("Ben"), server.user("Cyd"))
                .forEach(player -> player.join(euchre));
        ann.start();
        assertThat(ann.caughtUp().info().rated()).isTrue();

        admin.player.leave();
        admin.send("DELETE", "/rooms/" + euchre, "").error(400, "rated_game");
        new Admin(server, "Other").ok("DELETE", "/rooms/" + euchre, "");

        ann.awaitMessage(RoomClosed.class, any -> true);
        assertThat(server.count("rating_point") + server.count("match")).isZero();
    }
}
