package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Card;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomRemoveBot;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.Spectator;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** Seats, host powers, passwords and spectators. */
class LobbyTest {
    private static final TestServer SERVER = new TestServer().start();

    private final Player host = SERVER.guest("Host");
    private final String room = host.create("spades", Map.of("target", 200));

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Player friend(String name) {
        return SERVER.guest(name).join(room);
    }

    private List<String> seats() {
        return host.caughtUp().info().seats().stream()
                .map(seat ->
                        seat.user() != null ? seat.user().name() : seat.bot() != null ? "bot" : "-")
                .toList();
    }

    @Test
    void aCodeWorksHoweverItIsTyped() {
        Player friend = SERVER.guest("Ann")
                .join(" " + room.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + room.substring(3)
                        + " ");
        assertThat(friend.room()).isEqualTo(room).matches("[B-Z]{6}");
        friend.refused("room_not_found", Player.joining("AAAAAA"));
        friend.refused("room_not_found", Player.joining("\0'; --"));
        friend.refused(
                "room_gone", new RoomJoin(newId(), room, null, UUID.randomUUID().toString(), null));
        friend.refused(
                "room_gone", new RoomJoin(newId(), "AAAAAA", null, friend.info().roomId(), null));
    }

    @Test
    void badGamesAndOptionsAreRefusedByName() {
        assertThat(host.refused("unknown_game", new RoomCreate(newId(), "chess", null, null, null)))
                .contains("spades");
        assertThat(host.refused(
                        "bad_option",
                        new RoomCreate(newId(), "spades", Map.of("target", 5), null, null)))
                .contains("target", "100", "1000");
        assertThat(host.refused(
                        "bad_option",
                        new RoomConfigure(newId(), room, Map.of("tagret", 300), null, null, null)))
                .contains("tagret");
    }

    @Test
    void settingsChangeOneAtATimeAndOptionsNotDuringAMatch() {
        host.ok(new RoomConfigure(newId(), room, Map.of("turnSeconds", 30), null, null, null));
        assertThat(host.info().options())
                .containsEntry("target", 200)
                .containsEntry("turnSeconds", 30);
        host.start();
        host.refused(
                "match_in_progress",
                new RoomConfigure(newId(), room, Map.of("target", 100), null, null, null));
        host.refused("match_in_progress", new RoomStart(newId(), room));
        host.refused("match_in_progress", new RoomRemoveBot(newId(), room, 1));
        host.refused("match_in_progress", new RoomSit(newId(), room, 1));
    }

    @Test
    void peoplePickSeatsAndOnlyTheHostMovesOthers() {
        Player ann = friend("Ann");
        host.ok(new RoomAddBot(newId(), room, 2));
        ann.ok(new RoomSit(newId(), room, 2));
        assertThat(seats()).containsExactly("Host", "bot", "Ann", "-");

        ann.refused("seat_taken", new RoomSit(newId(), room, 0));
        ann.refused("bad_seat", new RoomSit(newId(), room, 4));
        host.ok(new RoomSit(newId(), room, 2));
        host.ok(new RoomRemoveBot(newId(), room, 1));
        assertThat(seats()).containsExactly("Ann", "-", "Host", "-");

        ann.ok(new RoomSit(newId(), room, null));
        assertThat(ann.info().spectators())
                .containsExactly(new Spectator(ann.session.user(), true, null, null));
    }

    @Test
    void hostPowersAreTheHostsAndAStrangerHasNone() {
        Player ann = friend("Ann");
        Player stranger = SERVER.guest("Stranger");
        for (ClientMessage power : List.of(
                new RoomStart(newId(), room),
                new RoomAddBot(newId(), room, null),
                new RoomRemoveBot(newId(), room, 1),
                new RoomKick(newId(), room, host.id()),
                new RoomHandOver(newId(), room, 0, ann.id()),
                new RoomConfigure(newId(), room, null, "x", null, null))) {
            ann.refused("not_host", power);
            stranger.refused("not_member", power);
        }
        stranger.refused("not_member", new RoomLog(newId(), room, null, null, null));
        stranger.refused("not_member", new RoomChat(newId(), room, "hello"));
    }

    @Test
    void theRolePassesOnWhenTheHostLeavesAndAnEmptyRoomGoesToItsNextVisitor() {
        Player watcher = SERVER.guest("Watcher").watch(room);
        Player ann = friend("Ann");
        host.leave();
        assertThat(host.all(RoomClosed.class))
                .containsExactly(new RoomClosed(room, CloseReason.LEFT));
        assertThat(ann.caughtUp().info().host()).isEqualTo(ann.id());
        host.refused("room_gone", new RoomJoin(newId(), room, null, ann.info().roomId(), null));

        ann.leave();
        watcher.leave();
        assertThat(host.join(room).info().host()).isEqualTo(host.id());
    }

    @Test
    void someoneKickedHearsNoMoreAndCannotReturn() {
        Player pest = friend("Pest");
        host.ok(new RoomKick(newId(), room, pest.id()));
        host.ok(host.saying("at last"));
        pest.refused("kicked", Player.joining(room));
        assertThat(pest.all(RoomClosed.class))
                .containsExactly(new RoomClosed(room, CloseReason.KICKED));
        assertThat(pest.all(ChatLine.class)).isEmpty();
    }

    @Test
    void aPasswordKeepsOutNewcomersAndSpectatorsButNotMembers() {
        host.ok(new RoomConfigure(newId(), room, null, "Open Sesame", null, null));
        Player ann = SERVER.guest("Ann");
        ann.refused("password_required", new RoomJoin(newId(), room, true, null, null));
        ann.refused("wrong_password", new RoomJoin(newId(), room, null, null, "open barley"));
        ann.ok(new RoomJoin(newId(), room, null, null, "opensesame "));
        assertThat(ann.newTab().join(room).info().hasPassword()).isTrue();
        assertThat(new Http(SERVER.uri())
                        .get("/api/rooms/" + room)
                        .as(RoomSummary.class)
                        .players())
                .isEmpty();
        assertThat(SERVER.countEntries("entry ILIKE '%sesame%'")).isZero();

        host.ok(new RoomConfigure(newId(), room, null, "", null, null));
        assertThat(friend("Ben").info().hasPassword()).isFalse();
    }

    @Test
    void aTableInPlayOffersWatchingAndABotsSeatOnlyFromTheHost() {
        host.start();
        Player late = SERVER.guest("Late");
        late.refused("room_full", Player.joining(room));
        late.watch(room);
        assertThat(late.view().you()).isNull();
        late.refused("not_seated", new RoomMove(newId(), room, 0, new Bid(3)));
        late.refused("seat_taken", new RoomSit(newId(), room, 2));

        host.ok(new RoomHandOver(newId(), room, 2, late.id()));
        late.caughtUp();
        assertThat(late.you().hand())
                .hasSize(13)
                .doesNotContainAnyElementsOf(host.you().hand());
        assertThat(seats()).containsExactly("Host", "bot", "Late", "bot");
    }

    @Test
    void leavingAMatchSeatsABotAndNobodyCanComeBackForASecondHand() {
        host.ok(new RoomConfigure(newId(), room, null, null, true, null));
        Player ann = friend("Ann");
        ann.ok(new RoomSit(newId(), room, 3));
        host.start();
        List<Card> hand = ann.caughtUp().you().hand();
        ann.leave();
        assertThat(seats()).containsExactly("Host", "bot", "bot", "bot");

        ann.watch(room);
        ann.refused("seat_taken", new RoomSit(newId(), room, 1));
        host.refused("bad_user", new RoomHandOver(newId(), room, 1, ann.id()));
        assertThat(ann.join(room).you().hand()).isEqualTo(hand);
    }

    @Test
    void theHostHandsAGuestsSeatToTheirOtherDevice() {
        Player phone = friend("Ann");
        host.start();
        List<Card> hand = phone.caughtUp().you().hand();
        Player laptop = SERVER.guest("ann").watch(room);
        assertThat(laptop.info().spectators().get(0).user().name()).isEqualTo("ann 2");
        host.refused("seat_taken", new RoomHandOver(newId(), room, 1, laptop.id()));

        phone.close();
        host.awaitInfo(info -> !info.seats().get(1).online());
        host.ok(new RoomHandOver(newId(), room, 1, laptop.id()));
        assertThat(laptop.caughtUp().you().hand()).isEqualTo(hand);
        assertThat(phone.resumed().view().you()).isNull();
    }

    @Test
    void chatReachesEveryoneAndTheLastFiftyLinesAreKept() {
        Player ann = friend("Ann");
        IntStream.range(0, 60).forEach(i -> host.ok(host.saying("<b>line</b> " + i)));
        assertThat(ann.caughtUp().all(ChatLine.class)).hasSize(60);
        assertThat(friend("Ben").log().chat())
                .isEqualTo(ann.all(ChatLine.class).subList(10, 60))
                .last()
                .extracting(ChatLine::text)
                .isEqualTo("<b>line</b> 59");
    }

    @Test
    void oddTextIsStoredWholeOrRefusedClearly() {
        String atTheLimit = "a".repeat(499) + "🂡";
        host.ok(host.saying(atTheLimit));
        assertThat(host.refused("bad_text", host.saying("a" + atTheLimit))).contains("500");
        assertThat(host.refused("bad_text", host.saying("a\0b"))).contains("U+0000");
        host.socket()
                .sendText("{\"type\":\"room.chat\",\"id\":\"half\",\"room\":\"" + room
                        + "\",\"text\":\"\\ud83c\"}");
        assertThat(host.log().chat()).extracting(ChatLine::text).containsExactly(atTheLimit);
        assertThat(host.all(ErrorReply.class))
                .last()
                .extracting(ErrorReply::message)
                .asString()
                .contains("U+D83C");
    }

    @Test
    void openTablesAndThePreviewFollowTheRoom() {
        var http = new Http(SERVER.uri());
        Player ann = friend("Ann");
        host.start();
        assertThat(http.get("/api/rooms/" + room.toLowerCase(Locale.ROOT)).as(RoomSummary.class))
                .isEqualTo(new RoomSummary(
                        room,
                        host.info().roomId(),
                        "spades",
                        RoomStatus.PLAYING,
                        false,
                        List.of("Host", "Ann"),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null));
        assertThat(http.get("/api/rooms", Http.bearer(ann.session)).text()).contains(room);

        ann.leave();
        assertThat(http.get("/api/rooms", Http.bearer(ann.session)).text())
                .isEqualTo("{\"items\":[],\"next\":null}");
        http.get("/api/rooms").error(401, "signed_out");
        http.get("/api/rooms/AAAAAA").error(404, "room_not_found");
    }
}
