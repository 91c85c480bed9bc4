package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.NoticeKind;
import parlor.protocol.Reaction;
import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.AuditEntry;
import parlor.protocol.admin.Report;
import parlor.protocol.admin.TableKind;
import parlor.protocol.admin.TableSummary;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomReact;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Listing, watching and closing tables, none of which shows a secret. */
class TableAdminTest extends AdminFixture {
    private final Player ann = server.user("Ann");
    private final String room = ann.create("wavelength", null);
    private final String id = ann.info().roomId();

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
        assertThat(admin.watch(ann).transcript()).noneMatch(json -> json.contains("zeppelin"));
        assertThat(admin.get("/rooms?q=OTH").page(TableSummary.class).items())
                .map(TableSummary::game)
                .containsExactly("spades");
        assertThat(admin.get("/rooms?q=" + room.toLowerCase(Locale.ROOT))
                        .page(TableSummary.class)
                        .items())
                .hasSize(1);
    }

    @Test
    void nothingThatAnAdministratorIsSentOfAPrivateTableHasItsCodeOrItsChat() {
        Player ben = server.user("Ben").join(room);
        ann.ok(ann.saying("Secret one"));
        Player watcher = admin.watch(ann);
        ann.start();
        ann.ok(ann.saying("Secret two"));
        ben.ok(ben.saying("Come to %s, or http://games.lan/r/OTHER"
                .formatted(room.toLowerCase(Locale.ROOT))));
        ben.ok(new RoomReact(newId(), room, Reaction.APPROVAL));
        ann.ok(moving(ann, "{'type':'word','word':'zeppelin'}"));
        ben.ok(moving(ben.caughtUp(), "{'type':'word','word':'zeppelin'}"));
        assertThat(chatOf(watcher)).isEmpty();
        assertThat(ann.caughtUp().info().admins()).containsExactly(admin.player.session.user());
        assertThat(ann.info().tvs()).isNull();
        assertThat(watcher.caughtUp().transcript()).anyMatch(json -> json.contains("zeppelin"));

        as(
                ann,
                "POST",
                "/api/reports",
                "{'user':'%s','room':'%s','reason':'Rude'}".formatted(ben.id(), room));
        assertThat(admin.reports())
                .singleElement()
                .returns(id, Report::roomId)
                .satisfies(report -> assertThat(report.chat())
                        .last()
                        .returns(
                                "Come to [table code], or http://games.lan/r/[table code]",
                                Report.Line::text));
        admin.watch(ann);
        var answers = new ArrayList<String>();
        for (String path :
                List.of("/rooms", "/rooms?q=Ann", "/reports", "/overview", "/people/" + ann.id())) {
            answers.add(admin.get(path).text());
        }
        answers.add(as(admin.player, "GET", "/api/rooms", "").text());
        admin.ok("DELETE", "/rooms/" + id, "");
        assertThat(watcher.awaitMessage(RoomClosed.class, any -> true).room()).isEqualTo(id);
        assertThat(admin.audit())
                .filteredOn(entry -> "Ann, Ben".equals(entry.subject()))
                .map(AuditEntry::action)
                .containsExactly(AuditAction.CLOSE_TABLE, AuditAction.WATCH_TABLE);
        answers.add(admin.get("/audit").text());
        admin.player.ok(new Ping(newId()));

        assertThat(answers).noneMatch(json -> json.contains(room));
        assertThat(Stream.concat(admin.player.transcript().stream(), watcher.transcript().stream()))
                .noneMatch(json -> json.contains(room) || json.contains("Secret"));
    }

    @Test
    void aWatcherCanOnlyLookAndOnlyAtThatTableWhileAnAdministrator() {
        Player watcher = admin.watch(ann);
        watcher.refused("tv_only", new RoomSit(newId(), id, 1));
        watcher.refused("tv_only", new InviteSend(newId(), ann.id(), "wavelength", id));
        watcher.refused("room_not_found", joining(room));
        ann.newWatcherOf(id).refused("not_admin", joining(id));
        admin.player.newWatcherOf(room).refused("room_gone", joining(room));

        new PeopleAdmin(server.jdbi(), server.time).setAdmin(admin.player.id(), false);

        ann.awaitInfo(info -> info.admins() == null);
        admin.player.newWatcherOf(id).refused("not_admin", joining(id));
    }

    @Test
    void aWatcherHearsAPublicTableAndIsKeptOutLikeAnySpectator() {
        ann.ok(new RoomConfigure(newId(), room, null, "sesame", null, null));
        admin.player.newWatcherOf(id).refused("password_required", joining(id));

        ann.ok(new RoomConfigure(newId(), room, null, "", null, true));
        ann.ok(ann.saying("Come in"));
        Player watcher = admin.watch(ann);
        assertThat(chatOf(watcher)).containsExactly("Come in");
        assertThat(admin.get("/rooms").text()).contains(room);

        ann.ok(new RoomConfigure(newId(), room, null, null, null, false));
        ann.ok(ann.saying("Secret"));
        ann.ok(new RoomConfigure(newId(), room, null, null, null, true));
        assertThat(watcher.caughtUp().transcript())
                .noneMatch(json -> json.contains("Secret") || json.contains(room));

        ann.ok(new RoomKick(newId(), room, admin.player.id()));
        assertThat(watcher.awaitMessage(RoomClosed.class, any -> true).reason())
                .isEqualTo(CloseReason.KICKED);
        watcher.refused("kicked", joining(id));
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

    private static RoomJoin joining(String table) {
        return new RoomJoin(newId(), table, true, null, null);
    }
}
