package parlor.server.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.Notice;
import parlor.protocol.NoticeKind;
import parlor.protocol.client.ClientMessage.InviteCancel;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.http.NoticeIds;
import parlor.protocol.http.NoticeSettings;
import parlor.protocol.server.ServerMessage.Notices;
import parlor.server.notices.Inbox;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.push.Push;
import parlor.server.testing.GameJson.CloseEnough;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PushService.Device;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Who is told of what, and when nothing is sent. */
class NoticesTest extends NoticeFixture {
    @Test
    void aFriendRequestAndItsAcceptanceAreToldAndAWithdrawnOneIsNot() {
        Player cleo = server.user("Cleo");
        Device cleos = deviceOf(cleo);
        Device anns = deviceOf(ann);
        disconnect(cleo);
        disconnect(ann);

        call(ann, "POST", "/api/friends/" + cleo.id() + "/request", "");
        assertThat(cleos.await(1))
                .returns("Ann wants to be your friend", Push::title)
                .returns("/friends", Push::url);
        call(ben, "POST", "/api/friends/" + cleo.id() + "/request", "");
        call(ben, "DELETE", "/api/friends/" + cleo.id(), "");
        assertThat(titlesOf(cleo)).containsExactly("Ann wants to be your friend");

        call(cleo, "POST", "/api/friends/" + ann.id() + "/accept", "");
        assertThat(anns.await(1).title()).isEqualTo("Cleo accepted your friend request");
        assertThat(inboxOf(cleo)).isEmpty();
        assertThat(ann.newTab().awaitMessage(Notices.class, any -> true).notices())
                .singleElement()
                .returns(true, Notice::unread);
    }

    @Test
    void someoneWhoIsLookingGetsNoPushButAHiddenTabDoes() {
        Device phone = deviceOf(ben);
        invite(ann, ben, "spades", null);
        awaitPutOff(0, Dispatcher.HOLD);
        Notice shown = ben.awaitMessage(
                        Notices.class,
                        inbox -> inbox.notices().stream()
                                .anyMatch(notice -> notice.kind() == NoticeKind.INVITE))
                .notices()
                .get(0);
        sweepUntil(() -> server.count("dispatch") == 0);
        assertThat(phone.received).isEmpty();

        call(ben, "POST", "/api/notices/read", new NoticeIds(List.of(shown.id())));
        ben.awaitMessage(
                Notices.class,
                inbox -> inbox.notices().stream().anyMatch(notice -> !notice.unread()));
        setVisible(ben, false);
        invite(ann, ben, "euchre", null);
        assertThat(phone.await(1).title()).contains("Euchre");
    }

    @Test
    void aPhoneThatOnlySeemedToBeLookingGetsItsPushUnlessItsPageShowedTheNotice() {
        Player cleo = server.user("Cleo");
        befriend(cleo, ben);
        Device phone = deviceOf(ben);
        invite(cleo, ben, "euchre", null);
        call(
                ben,
                "POST",
                "/api/notices/shown",
                new NoticeIds(List.of(inboxOf(ben).get(0).id())));
        invite(ann, ben, "spades", null);
        awaitPutOff(0, Dispatcher.HOLD);
        disconnect(ben);

        sweepUntil(() -> server.count("dispatch") == 0);
        assertThat(phone.titles()).containsOnly("Ann invites you to Spades");
        assertThat(inboxOf(ben)).hasSize(2).allMatch(Notice::unread);
    }

    @Test
    void tenInvitesAreOneNoticeThatIsReplaced() {
        Device phone = deviceOf(ben);
        disconnect(ben);
        for (int i = 1; i < 10; i++) {
            String invite = invite(ann, ben, "spades", null);
            phone.await(i);
            ann.ok(new InviteCancel(newId(), invite));
        }
        assertThat(inboxOf(ben)).isEmpty();
        invite(ann, ben, "euchre", null);
        phone.await(10);

        assertThat(inboxOf(ben)).hasSize(1);
        assertThat(phone.pushes().stream().map(Push::tag).distinct()).hasSize(1);
        assertThat(phone.received.stream()
                        .map(request -> request.headers().getFirst("Topic"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aLiveTableTellsOfItsStartOnceAndOfATurnAndANudgeWithoutAnySecret() {
        Device phone = deviceOf(ben);
        String room = ann.create("wavelength", null);
        ben.join(room);
        setVisible(ben, false);
        ann.start();
        assertThat(phone.await(1))
                .returns("Wavelength is starting", Push::title)
                .returns("/r/" + room, Push::url);
        ann.ok(ann.moving(new Word("zeppelin")));
        server.time.advance(Duration.ofSeconds(61));
        ann.ok(new RoomNudge(newId(), room, 1));
        assertThat(phone.await(2).title()).isEqualTo("Ann nudged you");

        setVisible(ben, true);
        eventually().until(() -> inboxOf(ben).isEmpty());
        ben.ok(ben.moving(new Word("walrus")));
        setVisible(ben, false);
        ben.caughtUp();
        ann.ok(ann.caughtUp().moving(new CloseEnough(false)));
        assertThat(phone.await(3).title()).isEqualTo("Your turn in Wavelength");

        server.awaitNoticesSent();
        assertThat(phone.received)
                .hasSize(3)
                .map(phone::textOf)
                .noneMatch(text -> text.contains("zeppelin") || text.contains("walrus"));
        assertThat(inboxOf(ben)).hasSize(1);
        assertThat(inboxOf(ann)).isEmpty();
    }

    @Test
    void aBlockHoldsAtATableAndHidesWhatCameBefore() {
        Device phone = deviceOf(ben);
        String room = ann.create("wavelength", null);
        ben.join(room);
        ann.start();
        disconnect(ben);
        server.time.advance(Duration.ofSeconds(61));
        ann.ok(new RoomNudge(newId(), room, 1));
        phone.await(1);

        call(ben, "PUT", "/api/blocks/" + ann.id(), "");
        assertThat(inboxOf(ben)).isEmpty();
        server.jdbi()
                .useHandle(handle -> PendingNotices.add(
                        handle,
                        NewNotice.ofFriend(ben.id(), NoticeKind.FRIEND_ACCEPTED, ann.id()),
                        server.time.now()));
        sweepUntil(() -> server.count("pending_notice") == 0);
        server.awaitNoticesSent();
        assertThat(phone.received).hasSize(1);
    }

    @Test
    void aKindThatIsSwitchedOffReachesOnlyTheInbox() {
        Device phone = deviceOf(ben);
        prefer(ben, new NoticeSettings(List.of(NoticeKind.INVITE), null, null, "UTC", false));
        disconnect(ben);
        invite(ann, ben, "spades", null);
        server.awaitNoticesSent();

        assertThat(inboxOf(ben)).singleElement().returns(true, Notice::silent);
        assertThat(phone.received).isEmpty();
    }

    @Test
    void quietHoursHoldAPushUntilTheirEndInThePersonsOwnZone() {
        Device phone = deviceOf(ben);
        // The server's clock says midnight in UTC, which is half past five in India.
        prefer(ben, new NoticeSettings(List.of(), "22:00", "8:00", "Asia/Kolkata", false));
        disconnect(ben);
        invite(ann, ben, "spades", null);
        awaitPutOff(0, Duration.ofMinutes(150));
        assertThat(phone.received).isEmpty();

        server.time.advance(Duration.ofMinutes(150));
        sweepUntil(() -> phone.received.size() == 1);
    }

    @Test
    void badSettingsAreRefusedWithTheirCause() {
        Map.of(
                        "\"muted\":[],\"timeZone\":\"Mars/Olympus\"", "time zone",
                        "\"muted\":[],\"timeZone\":\"UTC\",\"quietFrom\":\"22:00\"", "an end",
                        "\"muted\":[],\"timeZone\":\"UTC\",\"quietFrom\":\"10pm\",\"quietUntil\":\"08:00\"",
                                "22:00",
                        "\"muted\":[\"everything\"],\"timeZone\":\"UTC\"", "muted")
                .forEach((fields, cause) -> assertThat(call(
                                ben,
                                "PUT",
                                "/api/notices/settings",
                                "{\"byMail\":false," + fields + "}"))
                        .returns(400, Http.Reply::status)
                        .extracting(Http.Reply::text)
                        .asString()
                        .contains(cause));
        assertThat(server.count("notice_setting")).isZero();
    }

    @Test
    void noticesDevicesAndSettingsAreExportedAndGoWithTheAccountOrWithAge() {
        Device phone = deviceOf(ben);
        prefer(
                ben,
                new NoticeSettings(List.of(NoticeKind.NUDGE), null, null, "Europe/Lisbon", false));
        invite(ann, ben, "spades", null);
        invite(ben, ann, "euchre", null);
        assertThat(inboxOf(ben)).hasSize(1);
        assertThat(call(ben, "GET", "/api/account/export", "").text())
                .contains("Ann invites you to Spades", "Europe/Lisbon", "\"name\":\"A browser\"")
                .doesNotContain(phone.endpoint);

        call(ben, "DELETE", "/api/account", "{\"currentPassword\":\"correct horse\"}");
        assertThat(Stream.of("notice", "notice_setting", "push_subscription", "dispatch")
                        .map(server::count))
                .containsOnly(0);

        call(server.user("Cleo"), "POST", "/api/friends/" + ann.id() + "/request", "");
        assertThat(inboxOf(ann)).hasSize(1);
        server.time.advance(Inbox.KEPT.plusMinutes(2));
        sweepUntil(() -> server.count("notice") == 0);
    }
}
