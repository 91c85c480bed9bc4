package parlor.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import biweekly.Biweekly;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteCancel;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.http.Invitee;
import parlor.protocol.http.NoticeSettings;
import parlor.protocol.server.InviteOutcome;
import parlor.protocol.server.LastingInvite;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.InviteEnded;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.server.dispatch.NoticeFixture;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PushService.Device;

import java.time.Duration;
import java.util.List;

/** Invites that wait, and tables that are planned for a time. */
class LastingInvitesTest extends NoticeFixture {
    private String plan(Duration ahead) {
        return ann.ok(new RoomCreate(
                        newId(),
                        "wavelength",
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        in(ahead),
                        null))
                .room();
    }

    private long in(Duration ahead) {
        return server.time.now().plus(ahead).toEpochMilli();
    }

    private RoomConfigure moving(long startsAt) {
        return new RoomConfigure(
                newId(), ann.room(), null, null, null, null, null, null, startsAt, null);
    }

    /** Returns once the clean-up that this brings has looked for idle rooms. */
    private void pass(Duration time) {
        String idle = server.guest("Idle").create("spades", null);
        server.time.advance(time);
        sweepUntil(() -> server.count("room WHERE code = '" + idle + "'") == 0);
    }

    @Test
    void anInviteWaitsForAnOfflineFriendThroughARestartAndStartsNothingWithoutItsSender() {
        Device anns = deviceOf(ann);
        disconnect(ben);
        server.networkTime.advance(PresenceTracker.GRACE);
        String invite = invite(ann, ben, "wavelength", null);
        server.restart();
        server.time.advance(Duration.ofHours(23));

        ben = ben.newTab();
        assertThat(ben.awaitMessage(InviteReceived.class, any -> true))
                .isEqualTo(new InviteReceived(
                        invite,
                        ann.session.user(),
                        "wavelength",
                        3_600_000,
                        new LastingInvite(23 * 3_600_000, null, null, null)));
        String room = ben.ok(new InviteAnswer(newId(), invite, true)).room();

        assertThat(ben.info().status()).isEqualTo(RoomStatus.LOBBY);
        assertThat(anns.await(1).title()).isEqualTo("Ben accepted your invite to Wavelength");
        assertThat(anns.await(1).url()).isEqualTo("/r/" + room);
        eventually().until(() -> inboxOf(ben).isEmpty());
        ann.newTab().join(room).start();
    }

    @Test
    void itExpiresAfterADayAndItsTableWaitsAsLong() {
        String room = ann.create("spades", null);
        server.time.advance(Duration.ofHours(10));
        String invite = invite(ann, ben, "spades", room);
        ben.awaitMessage(InviteReceived.class, any -> true);
        server.time.advance(Duration.ofHours(23));
        assertThat(server.idleRooms()).isEmpty();

        server.time.advance(Duration.ofHours(1));
        assertThat(server.idleRooms()).isSubsetOf(room);
        ben.refused("invite_gone", new InviteAnswer(newId(), invite, true));
        sweepUntil(() -> server.count("room") == 0);
        assertThat(titlesOf(ben)).containsExactly("Ann invites you to Spades");
    }

    @Test
    void acceptingOneLeavesAnInviteToAnotherDayOpen() {
        String planned = invite(ann, ben, "wavelength", plan(Duration.ofDays(3)));
        ann.refused(
                "already_invited",
                new InviteSend(newId(), ben.id(), "wavelength", ann.room(), true));
        ben.ok(new InviteAnswer(newId(), invite(ann, ben, "wavelength", null), true));
        ben.ok(new InviteAnswer(newId(), planned, true));
    }

    @Test
    void aPlannedTableKeepsItsHostCollectsAnswersAndRemindsOnce() {
        Player cleo = server.user("Cleo");
        Player dev = server.user("Dev");
        befriend(ann, cleo);
        befriend(ann, dev);
        Device bens = deviceOf(ben);
        prefer(ben, new NoticeSettings(List.of(), null, null, "Asia/Tokyo", false));
        String room = plan(Duration.ofDays(5));
        String toBen = invite(ann, ben, "wavelength", room);
        String toCleo = invite(ann, cleo, "wavelength", room);
        invite(ann, dev, "wavelength", room);
        assertThat(inboxOf(ben).get(0).body())
                .isEqualTo("Sunday 6 January, 09:00 Tokyo time. Will you come?");
        disconnect(ann);
        pass(Duration.ofDays(2));

        ben.ok(new InviteAnswer(newId(), toBen, true));
        cleo.ok(new InviteAnswer(newId(), toCleo, false));
        server.time.advance(Duration.ofMinutes(10));
        assertThat(ben.caughtUp().info())
                .returns(RoomStatus.LOBBY, RoomInfo::status)
                .returns(ann.id(), RoomInfo::host);
        assertThat(call(ben, "GET", "/api/rooms/" + room + "/invitees", "")
                        .page(Invitee.class)
                        .items())
                .containsExactly(
                        new Invitee(cleo.session.user(), true),
                        new Invitee(dev.session.user(), false));
        assertThat(titlesOf(ann))
                .containsExactlyInAnyOrder(
                        "Ben accepted your invite to Wavelength",
                        "Cleo declined your invite to Wavelength");

        long startsAt = ben.info().startsAt();
        server.restart();
        server.time.advance(
                Duration.ofMillis(startsAt - server.time.nowMillis()).minusMinutes(15));
        sweepUntil(() -> bens.titles().contains("Wavelength starts soon"));
        server.awaitNoticesSent();
        server.restart();
        ann.newTab().join(room);
        assertThat(server.countEntries("entry LIKE '%\"reminded\":true%'")).isOne();

        server.time.advance(Duration.ofHours(25));
        sweepUntil(() -> server.count("room") == 0);
    }

    @Test
    void anEarlierTimeIsToldToThoseWhoHaveNotAnsweredAndEndsTheirInviteSooner() {
        String invite = invite(ann, ben, "wavelength", plan(Duration.ofDays(30)));

        ann.ok(moving(in(Duration.ofDays(2))));

        server.time.advance(Duration.ofMinutes(1));
        sweepUntil(() -> inboxOf(ben).get(0).body().startsWith("Thursday 3 January"));
        assertThat(titlesOf(ben)).containsExactly("Wavelength has a new time");
        server.time.advance(Duration.ofHours(49));
        ben.refused("invite_gone", new InviteAnswer(newId(), invite, true));
    }

    @Test
    void aSenderWhoHasPutTheirPhoneAwayIsToldOfAQuickYes() {
        String invite = invite(ann, ben, "wavelength", null);
        setVisible(ann, false);
        ben.ok(new InviteAnswer(newId(), invite, true));

        ann.awaitMessage(RoomInfo.class, any -> true);
        assertThat(titlesOf(ann)).containsExactly("Wavelength is starting");
    }

    @Test
    void aChangeOfGameOrOfHostIsToldAndOpenInvitesFollow() {
        Player cleo = server.user("Cleo");
        befriend(ann, cleo);
        String room = plan(Duration.ofDays(1));
        disconnect(ben.newTab().join(room));
        invite(ann, cleo, "wavelength", room);

        ann.ok(new RoomNextGame(newId(), room, "euchre", null));
        server.time.advance(Duration.ofMinutes(1));
        assertThat(titlesOf(ben)).containsExactly("Your table will now play Euchre");
        cleo.awaitMessage(InviteReceived.class, received -> received.game().equals("euchre"));
        assertThat(titlesOf(cleo)).containsExactly("Ann invites you to Euchre");

        ann.ok(new RoomLeave(newId(), room));
        assertThat(titlesOf(ben)).contains("You now host your table of Euchre");
        sweepUntil(() -> inboxOf(cleo).isEmpty());
        cleo.awaitMessage(InviteEnded.class, ended -> ended.outcome() == InviteOutcome.CANCELLED);
    }

    @Test
    void noNoticeLeadsToAnInviteThatWasTakenBack() {
        String older = invite(ann, ben, "spades", null);
        server.time.advance(Duration.ofSeconds(1));
        invite(ann, ben, "euchre", null);
        server.time.advance(Duration.ofSeconds(1));
        String newest = invite(ann, ben, "wavelength", null);

        ann.ok(new InviteCancel(newId(), older));
        assertThat(titlesOf(ben)).containsExactly("Ann invites you to Wavelength");
        ann.ok(new InviteCancel(newId(), newest));
        assertThat(titlesOf(ben)).isEmpty();
    }

    @Test
    void aGameThatHasStartedIsNoLongerPlanned() {
        ben.join(plan(Duration.ofHours(1)));
        setVisible(ben, false);

        ann.start();

        assertThat(ann.info().startsAt()).isNull();
        assertThat(server.count("room WHERE starts_at IS NOT NULL")).isZero();
        assertThat(titlesOf(ben)).containsExactly("Wavelength is starting");
        ann.refused("match_in_progress", moving(in(Duration.ofDays(80))));
    }

    @Test
    void aNewTimeIsToldAndKeepsTheInvitesOpen() {
        Player cleo = server.user("Cleo");
        befriend(ann, cleo);
        String room = plan(Duration.ofDays(1));
        ben.join(room);
        disconnect(ben);
        String invite = invite(ann, cleo, "wavelength", room);
        ann.refused("bad_time", moving(in(Duration.ZERO)));
        ann.refused("bad_time", moving(Long.MAX_VALUE));
        long later = in(Duration.ofDays(9));
        ann.ok(moving(later));
        assertThat(titlesOf(ben)).containsExactly("Wavelength has a new time");

        server.time.advance(Duration.ofMinutes(1));
        cleo.awaitMessage(InviteReceived.class, received -> received.lasting().startsAt() == later);
        eventually().until(() -> titlesOf(cleo).contains("Wavelength has a new time"));
        server.time.advance(Duration.ofDays(8));
        cleo.ok(new InviteAnswer(newId(), invite, true));
        ann.ok(moving(0));
        assertThat(ann.info().startsAt()).isNull();
    }

    @Test
    void theCalendarFileHasTheTimeAndTheLink() {
        http.get("/api/rooms/" + ann.create("spades", null) + "/calendar.ics")
                .error(404, "not_planned");
        String room = plan(Duration.ofHours(20));
        Http.Reply file = http.get("/api/rooms/" + room + "/calendar.ics");

        assertThat(file.header("content-type")).startsWith("text/calendar");
        assertThat(file.text())
                .contains(
                        "DTSTART:20300101T200000Z\r\n",
                        "SUMMARY:Wavelength on Parlor\r\n",
                        "TRIGGER;RELATED=START:-PT15M\r\n",
                        "/r/" + room,
                        "UID:" + ann.info().roomId())
                .doesNotContain("Ann");
        assertThat(Biweekly.parse(file.text())
                        .first()
                        .validate(biweekly.ICalVersion.V2_0)
                        .getWarnings())
                .isEmpty();
    }
}
