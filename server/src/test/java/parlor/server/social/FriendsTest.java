package parlor.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.loadtest.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.client.InviteSend;
import parlor.protocol.client.RoomJoin;
import parlor.protocol.client.RoomNudge;
import parlor.protocol.client.RoomStart;
import parlor.protocol.http.ApiError;
import parlor.protocol.http.FriendRecord;
import parlor.protocol.http.Page;
import parlor.protocol.server.ChatLine;
import parlor.protocol.server.InviteEnded;
import parlor.protocol.server.Presence;
import parlor.protocol.wavelength.GiveUp;
import parlor.protocol.wavelength.Word;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Requests, friendships and blocks, live on both sides. */
class FriendsTest extends SocialFixture {
    @Test
    void aRequestByEmailWaitsForSomeoneOfflineAndNeverShowsTheAddress() {
        ben.close();
        Http.Reply reply = ask(ann, " " + name(ben).toUpperCase(Locale.ROOT) + "@Example.com");
        assertThat(reply.as(Contact.class))
                .isEqualTo(new Contact(ben.session.user(), Relation.OUTGOING));

        Player back = ben.newTab();
        awaitRelation(back, ann, Relation.INCOMING);
        assertThat(call(ben, "GET", "/api/friends/requests").text()).contains(ann.id(), "incoming");
        assertThat(call(ben, "GET", "/api/friends").text()).doesNotContain(ann.id());
        call(ann, "POST", "/api/friends/" + ben.id() + "/accept").error(404, "no_request");

        call(ben, "POST", "/api/friends/" + ann.id() + "/accept");
        awaitRelation(ann, ben, Relation.FRIEND);
        awaitRelation(back, ann, Relation.FRIEND);
        assertThat(reply.text()
                        + call(ann, "GET", "/api/friends").text()
                        + ann.transcript()
                        + back.transcript())
                .contains(ben.id())
                .doesNotContain("@");
    }

    @Test
    void cancellingRejectingAndUnfriendingShowOnBothSides() {
        for (Player remover : List.of(ann, ben)) {
            ask(ann, name(ben));
            awaitRelation(ben, ann, Relation.INCOMING);
            awaitRelation(ann, ben, Relation.OUTGOING);
            assertThat(call(remover, "DELETE", "/api/friends/" + (remover == ann ? ben : ann).id())
                            .status())
                    .isEqualTo(204);
            awaitRelation(ben, ann, null);
            awaitRelation(ann, ben, null);
        }
        befriend(ann, ben);
        awaitRelation(ann, ben, Relation.FRIEND);
        call(ben, "DELETE", "/api/friends/" + ann.id());
        awaitRelation(ann, ben, null);
    }

    @Test
    void requestsThatCrossMakeOneFriendship() {
        for (int i = 0; i < 10; i++) {
            var first = CompletableFuture.supplyAsync(() -> ask(ann, name(ben)));
            Http.Reply second = ask(ben, name(ann));
            assertThat(List.of(Player.result(first), second))
                    .map(reply -> reply.as(Contact.class).relation())
                    .containsExactlyInAnyOrder(Relation.OUTGOING, Relation.FRIEND);
            call(ann, "DELETE", "/api/friends/" + ben.id());
        }
    }

    @Test
    void mistakesAndStrangersAreRefusedClearly() {
        ask(ann, "nobody at all").error(404, "user_not_found");
        ask(ann, "%").error(404, "user_not_found");
        ask(ann, name(ann)).error(400, "bad_user");
        ask(ann, " ").error(400, "bad_text");
        ask(server.guest("Guest"), name(ann)).error(403, "account_required");
        http.get("/api/friends").error(401, "signed_out");
        call(ann, "PUT", "/api/blocks/not-an-id").error(404, "user_not_found");
        call(ann, "PUT", "/api/blocks/" + ann.id()).error(404, "user_not_found");
        call(ann, "GET", "/api/friends/" + ben.id()).error(404, "not_friends");
        call(ann, "GET", "/api/friends/" + ben.id() + "/games").error(404, "not_friends");
    }

    @Test
    void aBlockEndsTheFriendshipAndItsInvitesAndDoesNotShow() {
        befriend(ann, ben);
        String invite =
                ben.ok(new InviteSend(newId(), ann.id(), "spades", null)).invite();
        ben.awaitMessage(Presence.class, Presence::online);
        call(ann, "PUT", "/api/blocks/" + ben.id());

        awaitRelation(ann, ben, Relation.BLOCKED);
        awaitRelation(ben, ann, null);
        ben.awaitMessage(Presence.class, presence -> !presence.online());
        ann.awaitMessage(InviteEnded.class, ended -> ended.invite().equals(invite));
        assertThat(ask(ben, name(ann)).error(404, "user_not_found"))
                .isEqualTo(ask(ben, "nobody at all").as(ApiError.class));
        ben.refused("not_friends", new InviteSend(newId(), ann.id(), "spades", null));
        ask(ann, name(ben)).error(409, "blocked");
        call(ben, "DELETE", "/api/blocks/" + ann.id());
        assertThat(call(ann, "GET", "/api/blocks").text()).contains(ben.id());

        call(ann, "DELETE", "/api/blocks/" + ben.id());
        assertThat(ask(ben, name(ann)).as(Contact.class).relation()).isEqualTo(Relation.OUTGOING);
    }

    @Test
    void aBlockHoldsInChatAndAtTheDoorOfEveryTable() {
        Player host = server.guest("Host");
        String room = host.create("spades", null);
        ann.join(room);
        ben.join(room).ok(ben.saying("before"));
        befriend(ann, ben);
        awaitRelation(ben, ann, Relation.FRIEND);
        call(ann, "PUT", "/api/blocks/" + ben.id());
        awaitRelation(ann, ben, Relation.BLOCKED);
        awaitRelation(ben, ann, null);

        ben.ok(ben.saying("from Ben"));
        ann.ok(ann.saying("from Ann"));
        assertThat(ann.caughtUp().all(ChatLine.class))
                .map(ChatLine::text)
                .containsExactly("before", "from Ann");
        assertThat(ann.resumed().log().chat()).map(ChatLine::text).containsExactly("from Ann");
        assertThat(ben.log().chat()).map(ChatLine::text).containsExactly("before", "from Ben");
        assertThat(host.log().chat()).hasSize(3);

        String annsOwn = ann.create("spades", null);
        ben.refused("not_admitted", Player.joining(annsOwn));
        ben.newTab().refused("not_admitted", new RoomJoin(newId(), annsOwn, true, null, null));
    }

    @Test
    void someoneBlockedCanNeitherNudgeNorStartAnotherGameForTwo() {
        befriend(ann, ben);
        awaitRelation(ben, ann, Relation.FRIEND);
        ann.join(ben.create("wavelength", null));
        ben.start();
        call(ann, "PUT", "/api/blocks/" + ben.id());
        awaitRelation(ben, ann, null);

        server.time.advance(Duration.ofMinutes(2));
        ben.awaitInfo(info -> info.seats().get(1).idle() != null);
        ben.refused("not_idle", new RoomNudge(newId(), ben.room(), 1));
        ann.ok(ann.caughtUp().moving(new GiveUp()));
        ben.refused("not_admitted", new RoomStart(newId(), ben.room()));
    }

    /** Ann and a friend play Wavelength, and win it or give up. */
    private void play(Player friend, boolean win) {
        friend.join(ann.create("wavelength", null));
        ann.start();
        ann.ok(ann.moving(win ? new Word("same") : new GiveUp()));
        if (win) {
            friend.ok(friend.caughtUp().moving(new Word("Same")));
        }
    }

    @Test
    void aFriendsPageCountsAndListsGamesTogetherAndTopFriendsTheLastSevenDays() {
        Player cleo = user("Cleo");
        befriend(ann, ben);
        befriend(ann, cleo);
        IntStream.range(0, 21).forEach(game -> play(ben, game < 5));
        play(cleo, true);
        assertThat(call(ann, "GET", "/api/friends/" + ben.id()).as(FriendRecord.class))
                .isEqualTo(new FriendRecord(ben.session.user(), 21, 5, 5, 5));
        assertThat(call(ann, "GET", "/api/friends/top").text())
                .containsSubsequence(ben.id(), cleo.id());

        String games = "/api/friends/" + ben.id() + "/games";
        Page<?> first = call(ann, "GET", games).as(Page.class);
        Page<?> second = call(ann, "GET", games + "?cursor=" + first.next()).as(Page.class);
        assertThat(Stream.of(first, second)
                        .flatMap(page -> page.items().stream())
                        .distinct()
                        .count())
                .isEqualTo(21);
        assertThat(second.next()).isNull();
        call(ann, "GET", games + "?cursor=x").error(400, "malformed");

        server.time.advance(Duration.ofDays(8));
        play(cleo, false);
        assertThat(call(ann, "GET", "/api/friends/top").text())
                .contains(cleo.id(), "\"played\":1,")
                .doesNotContain(ben.id());
        assertThat(call(ann, "GET", "/api/friends/" + cleo.id() + "/games").text())
                .containsSubsequence("\"youWon\":false", "\"youWon\":true");
    }
}
