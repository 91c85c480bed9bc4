package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.NoticeKind;
import parlor.protocol.admin.Report;
import parlor.protocol.admin.ReportKind;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackPhoto;
import parlor.protocol.http.ReportReceipt;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.RoomRenamed;
import parlor.server.limits.Rate;
import parlor.server.pictures.Photos;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reports, from the player's tap to the verdict. */
class ReportsTest extends AdminFixture {
    private final Player ann = server.user("Ann");
    private final String room = ann.create("captions", Map.of("rounds", 1));
    private final Player rude = server.user("Rude").join(room);

    private Http.Reply report(Player by, String fields) {
        return as(
                by,
                "POST",
                "/api/reports",
                "{'reason':'Abuse','room':'" + room + "'," + fields + "}");
    }

    private Report filed(Player by, String fields) {
        Http.Reply reply = report(by, fields);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        return admin.get("/reports/" + reply.as(ReportReceipt.class).id()).as(Report.class);
    }

    private String aboutRude() {
        return "'user':'" + rude.id() + "'";
    }

    @Test
    void theEvidenceOutlastsARestartAndTheAccountUntilTheReportIsClosed() {
        ann.ok(ann.saying("Hello"));
        rude.ok(rude.saying("<b>Nobody likes you</b>"));

        Report report = filed(ann, aboutRude() + ",'chat':[{'text':'Forged'}]");
        assertThat(filed(ann, aboutRude()).id()).isEqualTo(report.id());

        assertThat(report.chat())
                .map(Report.Line::text)
                .containsExactly("Hello", "<b>Nobody likes you</b>");
        assertThat(awaitNotice(admin.player, NoticeKind.REPORTED).url())
                .isEqualTo("/admin/reports");
        assertThat(as(rude, "GET", "/api/account/export", "").text()).doesNotContain("Abuse");
        assertThat(as(ann, "GET", "/api/account/export", "").text())
                .contains("\"reason\":\"Abuse\"");

        assertThat(as(rude, "DELETE", "/api/account", Admin.PASSWORD).status()).isLessThan(300);
        server.restart();
        Player annAgain = ann.newTab();
        advanceUntil(Duration.ofDays(40), () -> server.count("room") == 0);

        assertThat(admin.reports())
                .singleElement()
                .returns(null, Report::subject)
                .returns("Rude", Report::subjectName)
                .returns(report.chat(), Report::chat);
        admin.ok("PUT", "/reports/" + report.id() + "/verdict", "{'upheld':true}");
        assertThat(admin.ok("PUT", "/reports/" + report.id() + "/verdict", "{'upheld':false}")
                        .as(Report.class))
                .returns(true, Report::upheld)
                .returns("Mod", Report::closedBy);
        awaitNotice(annAgain, NoticeKind.REPORT_UPHELD);
        advanceUntil(Duration.ZERO, () -> server.count("report") == 0);
    }

    @Test
    void aClosedReportIsKeptThirtyDaysOfRunningTime() {
        admin.ok(
                "PUT", "/reports/" + filed(ann, aboutRude()).id() + "/verdict", "{'upheld':false}");
        awaitNotice(ann, NoticeKind.REPORT_DISMISSED);
        assertThat(admin.reports()).isEmpty();

        server.time.moveDate(Duration.ofDays(400));
        advanceUntil(Duration.ofDays(29), () -> server.count("room") == 0);
        assertThat(admin.get("/reports?status=closed").page(Report.class).items())
                .hasSize(1);

        advanceUntil(Duration.ofDays(2), () -> server.count("report") == 0);
    }

    @Test
    void whatWasSaidBeforeATableWentPublicReachesNoStrangerButCanStillBeReported() {
        rude.ok(rude.saying("Between us"));
        ann.ok(new RoomConfigure(newId(), room, null, null, null, true));
        Player stranger = server.guest("Stranger").join(room);
        assertThat(List.of(stranger, stranger.newTv().watch(room), admin.watch(ann)))
                .allSatisfy(viewer -> assertThat(chatOf(viewer)).isEmpty());
        assertThat(filed(stranger, aboutRude()).chat()).isEmpty();
        assertThat(filed(ann, "'line':0").quote()).isEqualTo("Between us");

        // A change of game leaves only a checkpoint to load.
        ann.ok(new RoomNextGame(newId(), room, "spades", null));
        server.restart();
        Player back = stranger.resumed();
        back.ok(back.saying("Hello"));
        assertThat(back.log().chat()).singleElement().returns(1, ChatLine::number);
    }

    @Test
    void onlyWhatTheReporterCouldHearIsAttached() {
        Player leaver = server.guest("Leaver").join(room);
        rude.ok(rude.saying("Before"));
        leaver.leave();
        rude.ok(rude.saying("After"));

        assertThat(filed(leaver, aboutRude()).chat())
                .map(Report.Line::text)
                .containsExactly("Before");
        report(leaver, "'line':1").error(404, "not_found");
        assertThat(filed(server.guest("Outsider"), aboutRude()))
                .returns(List.of(), Report::chat)
                .returns(null, Report::roomId);

        admin.watch(ann);
        assertThat(filed(admin.player, aboutRude()).chat())
                .as("to one who watches from the console")
                .isEmpty();
    }

    @Test
    void aSecondReportHasWhatHappenedSinceAndOneOfSomeoneWhoHasGoneStillCounts() {
        rude.ok(rude.saying("Bad"));
        filed(ann, aboutRude());
        rude.ok(rude.saying("Worse"));
        assertThat(filed(ann, aboutRude()).chat())
                .map(Report.Line::text)
                .containsExactly("Bad", "Worse");

        as(rude, "DELETE", "/api/account", Admin.PASSWORD);
        ann.awaitMessage(RoomRenamed.class, any -> true);
        assertThat(filed(ann, "'line':1"))
                .returns("Worse", Report::quote)
                .returns(null, Report::subject)
                .returns("Former player", Report::subjectName);

        advanceUntil(Duration.ofDays(366), () -> server.count("report") == 0);
    }

    @Test
    void someoneWhoWasKickedHasTheirEvidenceAfterTheTableHasMovedOn() {
        IntStream.range(0, 51).forEach(line -> rude.ok(rude.saying("Before " + line)));
        Player victim = server.guest("Victim").join(room);
        ann.ok(ann.saying("Get lost"));
        ann.ok(new RoomKick(newId(), room, victim.id()));
        ann.ok(ann.saying("After"));
        ann.ok(new RoomNextGame(newId(), room, "spades", null));

        assertThat(filed(victim, "'user':'" + ann.id() + "'").chat())
                .map(Report.Line::text)
                .endsWith("Get lost");
        assertThat(filed(victim, aboutRude()).chat()).map(Report.Line::text).startsWith("Before 1");
    }

    @Test
    void aLineIsFoundByItsNumberAfterAFloodAndNamesItsOwnAuthor() {
        rude.ok(rude.saying("The insult"));
        IntStream.range(0, 60).forEach(line -> rude.ok(rude.saying("Flood " + line)));

        Report report = filed(ann, "'line':0,'user':'" + admin.player.id() + "'");

        assertThat(report)
                .returns(ReportKind.CHAT, Report::kind)
                .returns("The insult", Report::quote)
                .returns("Rude", Report::subjectName);
        assertThat(report.chat())
                .filteredOn(Report.Line::reported)
                .map(Report.Line::text)
                .containsExactly("The insult");
        assertThat(filed(ann, aboutRude()).chat())
                .map(Report.Line::text)
                .contains("The insult", "Flood 59");
        report(rude, "'line':0").error(400, "bad_user");
        report(ann, "'user':'rude@example.com'").error(404, "user_not_found");
        as(ann, "POST", "/api/reports", "{" + aboutRude() + "}").error(400, "invalid_form");
    }

    @Test
    void aCaptionsAuthorStaysASecretFromAnAdministratorAtTheTable() {
        var elsewhere = new Admin(server, "Elsewhere");
        Player seated = admin.player.join(room);
        ann.start();
        rude.ok(moving(rude, "{'type':'caption','text':'Something vile'}"));
        report(ann, "'caption':'Something vile'").error(404, "not_found");
        ann.ok(moving(ann, "{'type':'caption','text':'A cat'}"));
        seated.ok(moving(seated, "{'type':'caption','text':'A dog'}"));

        Report report = filed(seated, "'caption':'Something vile'");

        assertThat(report.withheld()).isTrue();
        assertThat(admin.get("/reports").text())
                .contains("Something vile")
                .doesNotContain("Rude", rude.id());
        assertThat(filed(ann, aboutRude()))
                .returns(List.of(), Report::typed)
                .returns(0, Report::others);
        assertThat(elsewhere.get("/reports/" + report.id()).as(Report.class).subjectName())
                .isEqualTo("Rude");

        server.time.advance(Duration.ofSeconds(30));
        assertThat(ann.caughtUp().info().status()).isEqualTo(RoomStatus.PLAYING);
        assertThat(admin.get("/reports/" + report.id()).as(Report.class).subjectName())
                .isEqualTo("Rude");
    }

    @Test
    void aPersonsWordsInAGameAreAttachedButNeverASecretAnswer() {
        ann.ok(new RoomNextGame(newId(), room, "guesswhat", null));
        ann.start();
        ann.ok(moving(ann, "{'type':'ask','question':'Who smells?','answer':'Zeppelin'}"));
        assertThat(filed(rude, "'user':'" + ann.id() + "'").typed()).isEmpty();
        ann.ok(moving(ann, "{'type':'begin'}"));

        assertThat(filed(server.guest("Fan").watch(room), "'user':'" + ann.id() + "'")
                        .typed())
                .containsExactly("Who smells?");
        assertThat(admin.get("/reports").text()).doesNotContain("Zeppelin");

        rude.ok(moving(rude, "{'type':'guess','text':'Ann does'}"));
        rude.ok(moving(rude, "{'type':'guess','text':'zeppelin'}"));
        ann.ok(new RoomEnd(newId(), room));
        String inHistory =
                "{'reason':'Abuse','match':'" + ann.info().matchId() + "'," + aboutRude() + "}";
        assertThat(as(ann, "POST", "/api/reports", inHistory).status()).isEqualTo(200);
        assertThat(admin.reports().get(0).typed()).containsExactly("Ann does", "zeppelin");
        as(admin.player, "POST", "/api/reports", inHistory).error(404, "game_not_found");
    }

    @Test
    void nobodyWaitsForTheCaptionOfSomeoneMuted() {
        Player cy = server.guest("Cy").join(room);
        admin.restrict("/mutes", rude, "'reason':'Abuse'");
        ann.start();

        ann.ok(moving(ann, "{'type':'caption','text':'A cat'}"));
        cy.ok(moving(cy, "{'type':'caption','text':'A dog'}"));

        rude.ok(moving(rude, "{'type':'vote','caption':0}"));
    }

    @Test
    void aPhotoIsKeptThoughItsOwnerDeletesIt() throws IOException {
        String pack = as(rude, "POST", "/api/packs", "{'name':'Mine','holds':'pictures'}")
                .as(OwnPack.class)
                .id();
        PackPhoto photo = http.upload(
                        "/api/packs/" + pack + "/photos",
                        Photos.encoded("png", 64, 48),
                        Http.bearer(rude.session))
                .as(PackPhoto.class);
        byte[] bytes = http.get(photo.url()).response().body();

        Report report = filed(ann, "'picture':'" + photo.url() + "'");
        as(rude, "DELETE", "/api/packs/" + pack, "");

        assertThat(report).returns("Rude", Report::subjectName).returns(pack, Report::pack);
        assertThat(as(admin.player, "GET", report.picture(), "").response().body())
                .isEqualTo(bytes);
        report(ann, "'picture':'" + photo.url() + "'").error(404, "not_found");
    }

    @Test
    void anAdministratorDoesNotSeeAReportOfThemselvesWhileAnotherCanJudgeIt() {
        var other = new Admin(server, "Other");
        String id = report(ann, "'user':'" + admin.player.id() + "'")
                .as(ReportReceipt.class)
                .id();

        awaitNotice(other.player, NoticeKind.REPORTED);
        assertThat(other.reports()).hasSize(1);
        assertThat(admin.reports()).isEmpty();
        admin.send("PUT", "/reports/" + id + "/verdict", "{'upheld':false}")
                .error(404, "not_found");
        assertThat(as(admin.player, "GET", "/api/notices", "").text()).doesNotContain("reported");
    }

    @Test
    void reportsAreRateLimited() {
        server.withRateLimits().restart();
        for (int i = 0; i < Rate.REPORTS.burst(); i++) {
            assertThat(report(ann, aboutRude()).status()).isEqualTo(200);
        }
        report(ann, aboutRude()).error(429, "rate_limited");
    }
}
