package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.NoticeKind;
import parlor.protocol.Pace;
import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.client.ClientMessage.RoomSkip;
import parlor.protocol.http.NoticeSettings;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomMissed;
import parlor.protocol.server.UnratedReason;
import parlor.server.dispatch.NoticeFixture;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;
import parlor.server.testing.PlugIn;
import parlor.server.testing.PushService.Device;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Tables that are played over days, with nobody connected. */
class DailyTableTest extends NoticeFixture {
    private static final Duration DAY = Duration.ofHours(24);

    private static RoomCreate daily(String game, Integer hours) {
        return new RoomCreate(
                newId(), game, null, null, null, null, null, Pace.DAILY, hours, null, null);
    }

    private String start(String game, Integer hours, Player... others) {
        String room = ann.ok(daily(game, hours)).room();
        Stream.of(others).forEach(player -> player.join(room));
        ann.start();
        Stream.of(others).forEach(Player::caughtUp);
        return room;
    }

    private List<Player> four(Integer hours) {
        List<Player> players =
                new ArrayList<>(List.of(ann, ben, server.user("Cleo"), server.user("Dev")));
        start("spades", hours, ben, players.get(2), players.get(3));
        return players;
    }

    private static Player toMove(List<Player> players) {
        return players.stream()
                .filter(player -> player.caughtUp().isAsked())
                .findFirst()
                .orElseThrow();
    }

    private RoomSummary listed(Player player) {
        return call(player, "GET", "/api/rooms", "")
                .page(RoomSummary.class)
                .items()
                .get(0);
    }

    private int botMoves() {
        return server.countEntries("entry LIKE '%\"byBot\":true%'");
    }

    private void awaitUnloaded() {
        sweepUntil(() -> server.parlor().loadedRooms() == 0);
    }

    /** Lets a turn run out, and returns once the room has acted on it. */
    private void lapse(Duration turn) {
        String lapsed = "entry LIKE '%\"lapsed\":true%'";
        int before = server.countEntries(lapsed);
        server.time.advance(turn);
        sweepUntil(() -> server.countEntries(lapsed) > before
                && server.count("room WHERE awaited = '{}' AND EXISTS (SELECT FROM room_seat)")
                        == 0);
    }

    @Test
    void whoeverAcceptsAfterTheStartIsBroughtToTheHostAndToldOfBeingRemoved() {
        String room = ann.ok(daily("euchre", null)).room();
        String invite = invite(ann, ben, "euchre", room);
        ann.start();
        setVisible(ann, false);
        ben.ok(new InviteAnswer(newId(), invite, true));
        assertThat(listed(ben).queued()).isTrue();
        setVisible(ben, false);
        assertThat(titlesOf(ann)).contains("Ben asks to play Euchre");

        ann.ok(new RoomHandOver(newId(), room, 2, ben.id()));
        assertThat(listed(ben).queued()).isNull();
        assertThat(titlesOf(ann)).doesNotContain("Ben asks to play Euchre");

        ann.ok(new RoomKick(newId(), room, ben.id()));
        assertThat(titlesOf(ben)).containsExactly("You were removed from a table of Euchre");
    }

    @Test
    void aRematchDoesNotHideTheResultFromWhoeverIsAway() {
        String room = start("wavelength", null, ben);
        String match = ann.info().matchId();
        setVisible(ben, false);
        ben.ok(ben.caughtUp().moving(new Word("tea")));
        ann.ok(ann.caughtUp().moving(new Word("tea")));
        ann.start();

        assertThat(inboxOf(ben))
                .map(notice -> notice.title() + " " + notice.url())
                .containsExactlyInAnyOrder(
                        "Your game of Wavelength is over /games/" + match,
                        "Your turn in Wavelength /r/" + room);
    }

    @Test
    void onlySomeGamesAndHoursMakeADailyTableAndOnlyBetweenMatches() {
        assertThat(ann.refused("bad_option", daily("speedmath", null))).contains("Speed Math");
        assertThat(ann.refused("bad_option", daily("spades", 13))).contains("12, 24, 48 or 72");
        String room = ann.create("spades", null);
        ann.ok(new RoomConfigure(
                newId(), room, null, null, null, null, Pace.DAILY, null, null, null));
        assertThat(ann.info()).returns(Pace.DAILY, RoomInfo::pace).returns(24, RoomInfo::turnHours);
        assertThat(ann.info().unrated().reason()).isEqualTo(UnratedReason.DAILY);
        ann.ok(new RoomNextGame(newId(), room, "speedmath", null));
        assertThat(ann.info().pace()).isNull();

        start("euchre", 72);
        ann.refused(
                "match_in_progress",
                new RoomConfigure(
                        newId(), ann.room(), null, null, null, null, Pace.LIVE, null, null, null));
    }

    @Test
    void beingOfflineMeansNothing() {
        List<Player> players = four(null);
        Player watcher = server.user("Eve").watch(ann.room());
        int seq = watcher.view().seq();
        assertThat(watcher.view().clock().totalMillis()).isEqualTo(DAY.toMillis());
        players.forEach(this::disconnect);
        watcher.caughtUp();
        server.time.advance(Duration.ofHours(23));

        assertThat(watcher.caughtUp().view().seq()).isEqualTo(seq);
        assertThat(watcher.info()).returns(ann.id(), RoomInfo::host).returns(null, RoomInfo::rated);
        assertThat(watcher.info().seats()).noneMatch(SeatInfo::standIn);
        ann.resumed().refused("seat_taken", new RoomHandOver(newId(), ann.room(), 1, watcher.id()));
    }

    @Test
    void aDeadlineFiresOnceOutOfMemoryAndDoesNotCountDowntimeOrALeapOfTheDate() {
        List<Player> players = four(12);
        Player late = toMove(players);
        Device phone = deviceOf(late);
        players.forEach(this::disconnect);
        awaitUnloaded();
        server.time.advance(Duration.ofHours(5));
        eventually()
                .until(() -> server.count("uptime WHERE until_millis >= "
                                + Duration.ofHours(5).toMillis())
                        == 1);
        server.stop();
        server.time.advance(Duration.ofDays(3));
        server.start();
        server.time.moveDate(Duration.ofDays(365));
        assertThat(listed(late).yourTurn()).isTrue();
        assertThat(Duration.ofMillis(listed(late).remainingMillis()))
                .isBetween(Duration.ofMinutes(410), Duration.ofHours(7));
        late.resumed().close();
        assertThat(botMoves()).isZero();
        awaitUnloaded();

        lapse(Duration.ofHours(7));
        assertThat(phone.await(1).title()).isEqualTo("Your time ran out in Spades");
        server.restart();
        Player back = late.resumed();
        assertThat(botMoves()).isOne();
        assertThat(back.isAsked()).isFalse();
        assertThat(listed(late).yourTurn()).isNull();
        assertThat(listed(late).waitingFor()).hasSize(1);
    }

    @Test
    void theNextPlayerIsToldAndSeesWhatHappenedSinceTheyLooked() {
        List<Player> players = four(null);
        Player first = toMove(players);
        int last = (first.view().you().seat() + 3) % 4;
        Player away = players.get(last);
        Device phone = deviceOf(away);
        disconnect(away);
        List<Player> here =
                players.stream().filter(player -> !player.equals(away)).toList();
        for (int i = 0; i < 3; i++) {
            Player mover = toMove(here);
            mover.ok(mover.plausibleMove());
        }
        assertThat(phone.await(1).title()).isEqualTo("Your turn in Spades");
        server.restart();

        Player back = away.resumed();
        RoomMissed missed = back.awaitMessage(RoomMissed.class, any -> true);
        assertThat(missed.tables()).hasSize(4).last().isEqualTo(back.view().table());
        assertThat(back.transcript())
                .filteredOn(json -> json.contains("room.missed"))
                .noneMatch(json -> json.contains("\"hand\""));
        eventually().until(() -> inboxOf(away).isEmpty());
        disconnect(back);
        assertThat(away.resumed().caughtUp().all(RoomMissed.class)).isEmpty();
    }

    @Test
    void homeListsWhatWaitsForMeFirstByTheTimeLeft() {
        String slow = start("wavelength", 72, ben);
        String urgent = start("wavelength", 12, ben);
        String answered = start("wavelength", 12, ben);
        server.time.advance(Duration.ofSeconds(1));
        ann.ok(ann.moving(new Word("apple")));

        List<RoomSummary> mine =
                call(ann, "GET", "/api/rooms", "").page(RoomSummary.class).items();
        assertThat(mine).map(RoomSummary::room).containsExactly(urgent, slow, answered);
        assertThat(mine).map(RoomSummary::yourTurn).containsExactly(true, true, null);
        assertThat(mine.get(2).waitingFor()).containsExactly("Ben");
        assertThat(http.get("/api/rooms/" + slow).as(RoomSummary.class).waitingFor())
                .isNull();
    }

    @Test
    void threeLapsesInARowCostTheSeatAndAMoveStartsTheCountAgain() {
        start("spades", 12);
        disconnect(ann);
        Callable<Boolean> waitsForAnn =
                () -> listed(ann).yourTurn() != null && listed(ann).remainingMillis() > 0;
        for (int i = 0; i < 2; i++) {
            sweepUntil(waitsForAnn);
            lapse(Duration.ofHours(12));
        }
        sweepUntil(waitsForAnn);
        Player back = ann.resumed();
        back.ok(back.plausibleMove());
        disconnect(back);
        for (int i = 0; i < 3; i++) {
            sweepUntil(waitsForAnn);
            lapse(Duration.ofHours(12));
        }

        assertThat(titlesOf(ann)).containsExactly("You have lost your seat in Spades");
        assertThat(server.count("room_seat")).isZero();
    }

    @Test
    void theWarningOfALapseOutlastsTheNextTurn() {
        start("spades", 12);
        disconnect(ann);
        sweepUntil(() -> listed(ann).yourTurn() != null);

        lapse(Duration.ofHours(12));

        sweepUntil(() -> titlesOf(ann)
                .containsAll(List.of("Your turn in Spades", "Your time ran out in Spades")));
    }

    @Test
    void aPauseEndsThoughItsRoomLeavesMemoryMeanwhile(@TempDir Path work) throws IOException {
        server.withGame(new PlugIn("pausing", work)
                        .replacing(".players(2, 2)", ".players(2, 2).playsDaily()")
                        .replacing(
                                "Question turn =",
                                "Question turn = board.marked().size() == 1 ? Question.of(1, List.of()).within(java.time.Duration.ofMinutes(1)) :")
                        .replacing(
                                "return Decision.accept();",
                                "return input instanceof Input.TimeUp ? Decision.accept(new Marked(8)) : Decision.accept();")
                        .load())
                .restart();
        ann = ann.newTab();
        ben = ben.newTab();
        start("pausing", null, ben);
        ann.ok(ann.moving(PlugIn.mark(0)));
        disconnect(ann);
        disconnect(ben);
        awaitUnloaded();

        sweepUntil(() -> listed(ann).yourTurn() != null);

        assertThat(ann.resumed().view().you().legal()).hasSize(7);
    }

    @Test
    void aNudgeThatIsSwitchedOffLeavesTheTurnThatQuietHoursHold() {
        Device phone = deviceOf(ben);
        prefer(ben, new NoticeSettings(List.of(NoticeKind.NUDGE), "22:00", "08:00", "UTC", false));
        setVisible(ben, false);
        String room = start("wavelength", null, ben);
        server.time.advance(Duration.ofHours(1));

        ann.ok(new RoomNudge(newId(), room, 1));

        assertThat(titlesOf(ben)).containsExactly("Your turn in Wavelength");
        server.time.advance(Duration.ofHours(7));
        sweepUntil(() -> phone.titles().contains("Your turn in Wavelength"));
    }

    @Test
    void aForcedCardIsPlayedForItsHolder() {
        List<Player> players = four(null);
        Player mover = toMove(players);
        while (mover.you().legal().size() > 1) {
            mover.ok(mover.plausibleMove());
            mover = toMove(players);
        }
        Player holder = mover;
        assertThat(listed(holder).waitingFor()).isNull();
        int held = holder.you().hand().size();

        sweepUntil(() -> holder.you().hand().size() != held);
        assertThat(server.countEntries("entry LIKE '%\"lapsed\":true%'")).isZero();
    }

    @Test
    void aGameWithoutBotsDoesWhatItDoesAtATimeOutAndBothAreTold() {
        start("wavelength", null, ben);
        ann.ok(ann.moving(new Word("apple")));
        disconnect(ann);
        disconnect(ben);
        awaitUnloaded();
        server.time.advance(DAY);
        sweepUntil(() -> server.count("match") == 1);

        assertThat(Stream.of(ann, ben).flatMap(player -> titlesOf(player).stream()))
                .hasSize(2)
                .containsOnly("Your game of Wavelength is over");
        server.time.advance(Duration.ofDays(13));
        assertThat(server.idleRooms()).isEmpty();
        assertThat(ann.resumed().all(RoomMissed.class)).hasSize(1);
    }

    @Test
    void aNudgeComesAfterAnHourAndOnceAndNobodyIsSkipped() {
        String room = start("wavelength", null, ben);
        Device phone = deviceOf(ben);
        disconnect(ben);
        server.time.advance(Duration.ofMinutes(59));
        assertThat(ann.refused("not_idle", new RoomNudge(newId(), room, 1))).contains("an hour");
        server.time.advance(Duration.ofMinutes(1));
        ann.ok(new RoomNudge(newId(), room, 1));
        assertThat(phone.await(1).title()).isEqualTo("Ann nudged you");
        server.awaitNoticesSent();

        server.restart();
        ann = ann.resumed();
        server.time.advance(Duration.ofMinutes(5));
        ann.ok(new RoomNudge(newId(), room, 1));
        ann.refused("not_idle", new RoomSkip(newId(), room, 1));
        server.awaitNoticesSent();
        assertThat(phone.received).hasSize(1);
    }

    @Test
    void itExpiresAfterFourteenDaysWithoutAPersonsMoveWhateverBotsDid() {
        List<Player> players = four(72);
        players.forEach(this::disconnect);
        for (int i = 0; i < 4; i++) {
            lapse(Duration.ofDays(3));
        }
        assertThat(server.count("room")).isOne();

        server.time.advance(Duration.ofDays(2));
        sweepUntil(() -> server.count("room") == 0);
        assertThat(botMoves()).isZero();
        assertThat(players).allMatch(player -> inboxOf(player).isEmpty());
    }

    @Test
    void aTableWhoseGameIsMissingForAWhileIsKept() {
        String room = start("wavelength", 72, ben);
        server.withoutGame("wavelength").restart();
        server.time.advance(Duration.ofDays(4));
        assertThat(ann.newTab().send(Player.joining(room))).isInstanceOf(ErrorReply.class);

        server.withGame(TestServer.builtIn("wavelength")).restart();
        assertThat(ann.resumed().info().room()).isEqualTo(room);
    }
}
