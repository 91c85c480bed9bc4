package parlor.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.ApiError;
import parlor.protocol.http.FriendCandidate;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.FriendOutcome;
import parlor.protocol.http.FriendRecord;
import parlor.protocol.http.Page;
import parlor.protocol.http.SharedMatch;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.InviteEnded;
import parlor.protocol.server.ServerMessage.Presence;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.WordGames;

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
                .isEqualTo(new Contact(ben.session.user(), Relation.OUTGOING, null));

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

    private Http.Reply lookUp(Player as, String login) {
        return http.post("/api/friends/lookup", new FriendForm(login), Http.bearer(as.session));
    }

    @Test
    void aLookUpShowsWhoHasAnAddressAndTheRequestReachesThemEvenIfItChangesHands() {
        String address = name(ben) + "@example.com";
        assertThat(lookUp(ann, "@" + name(ben)).as(FriendCandidate.class))
                .isEqualTo(new FriendCandidate(ben.session.user(), name(ben), false));
        Http.Reply found = lookUp(ann, address);
        assertThat(found.as(FriendCandidate.class))
                .isEqualTo(new FriendCandidate(ben.session.user(), name(ben), true));
        assertThat(found.text()).doesNotContain("@");
        assertThat(call(ben, "GET", "/api/friends/requests").page(Contact.class).items())
                .isEmpty();

        changeEmail(ben, "moved." + address);
        changeEmail(user("Impostor"), address);

        for (int tap = 0; tap < 2; tap++) {
            assertThat(call(ann, "POST", "/api/friends/" + ben.id() + "/request")
                            .as(Contact.class))
                    .isEqualTo(new Contact(ben.session.user(), Relation.OUTGOING, null));
        }
        awaitRelation(ben, ann, Relation.INCOMING);
    }

    private void changeEmail(Player player, String address) {
        String form = "{\"email\":\"" + address + "\",\"currentPassword\":\"correct horse\"}";
        assertThat(http.send("PUT", "/api/account/email", form, Http.bearer(player.session))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void neitherALookUpNorARequestByIdShowsABlockOrReachesAGuest() {
        call(ann, "PUT", "/api/blocks/" + ben.id());

        assertThat(lookUp(ben, name(ann)).error(404, "user_not_found"))
                .isEqualTo(lookUp(ben, "nobody at all").as(ApiError.class));
        assertThat(call(ben, "POST", "/api/friends/" + ann.id() + "/request")
                        .error(404, "user_not_found"))
                .isEqualTo(
                        call(ben, "POST", "/api/friends/" + server.guest("Gus").id() + "/request")
                                .as(ApiError.class));
        lookUp(ann, name(ben)).error(409, "blocked");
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
        if (win) {
            WordGames.win(ann, friend, 1);
        } else {
            WordGames.lose(ann, friend);
        }
    }

    @Test
    void eachGameCountsOnceWhoeverDeletesIt() {
        befriend(ann, ben);
        play(ben, true);
        play(ben, false);
        WordGames.abandon(ann, ben);
        storeResult("0, true, true", "1, false, true");
        storeResult("0, true, true", "1, false, true");
        storeResult("0, false, true", "1, true, true");
        storeResult("0, true, false", "1, false, true");
        storeResult("0, true, true", "0, true, true");
        var record = new FriendRecord(ben.session.user(), 7, 3, 2, 1, 1, 2, 1, 2);
        assertThat(call(ann, "GET", "/api/friends/" + ben.id() + "/games")
                        .page(SharedMatch.class)
                        .items())
                .map(SharedMatch::outcome)
                .containsExactlyInAnyOrder(
                        FriendOutcome.BOTH_WON,
                        FriendOutcome.BOTH_LOST,
                        FriendOutcome.YOU_BEAT_THEM,
                        FriendOutcome.YOU_BEAT_THEM,
                        FriendOutcome.THEY_BEAT_YOU,
                        FriendOutcome.UNDECIDED,
                        FriendOutcome.UNDECIDED);

        for (Player player : List.of(ann, ben)) {
            var history = new Records(http, player);
            history.games("").forEach(history::delete);

            assertThat(call(ann, "GET", "/api/friends/" + ben.id()).as(FriendRecord.class))
                    .isEqualTo(record);
            assertThat(call(ann, "GET", "/api/friends/top")
                            .page(FriendRecord.class)
                            .items())
                    .containsExactly(record);
        }
        assertThat(call(ben, "GET", "/api/friends/" + ann.id()).as(FriendRecord.class))
                .isEqualTo(new FriendRecord(ann.session.user(), 7, 2, 3, 1, 1, 1, 2, 2));
        assertThat(call(ann, "GET", "/api/friends/" + ben.id() + "/games")
                        .page(SharedMatch.class)
                        .items())
                .isEmpty();
    }

    @Test
    void aDeletedEntryIsKeptOnlyWhileAnotherIsBesideIt() {
        play(ben, true);
        var history = new Records(http, ann);
        history.games("").forEach(history::delete);
        String annsEntries = "match_player WHERE account_id = '" + ann.id() + "'";
        assertThat(server.count(annsEntries)).isOne();

        http.send(
                "DELETE",
                "/api/account",
                "{\"currentPassword\":\"correct horse\"}",
                Http.bearer(ben.session));

        assertThat(server.count(annsEntries)).isZero();
    }

    /** Plays a game, and gives Ann and Ben each another seat, result and whether they stayed. */
    private void storeResult(String anns, String bens) {
        server.time.advance(Duration.ofMillis(1));
        play(ben, false);
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        """
                UPDATE match_player SET (seat, won, finished, ranked, outcome) = (r.seat, r.won, r.stayed, false, NULL)
                FROM (VALUES (?, %s), (?, %s)) AS r (id, seat, won, stayed)
                WHERE account_id = CAST(r.id AS uuid) AND match_id = CAST(? AS uuid)""".formatted(anns, bens),
                        ann.id(),
                        ben.id(),
                        new Records(http, ann).games("").get(0).id()));
    }

    @Test
    void aFriendsPageCountsAndListsGamesTogetherAndTopFriendsTheLastSevenDays() {
        Player cleo = user("Cleo");
        befriend(ann, ben);
        befriend(ann, cleo);
        IntStream.range(0, 21).forEach(game -> play(ben, game < 5));
        play(cleo, true);
        assertThat(call(ann, "GET", "/api/friends/" + ben.id()).as(FriendRecord.class))
                .isEqualTo(new FriendRecord(ben.session.user(), 21, 5, 5, 5, 16, 0, 0, 0));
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
