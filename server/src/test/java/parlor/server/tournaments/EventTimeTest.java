package parlor.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.http.PastEventDetail;
import parlor.protocol.server.EventStage;
import parlor.protocol.server.EventStanding;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.protocol.server.ServerMessage.EventProgress;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.server.catalog.HostedGame;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.testing.Admin;
import parlor.server.testing.CardNight;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What an event does as time passes, phones die and servers restart. */
class EventTimeTest {
    private final TestServer server = new TestServer().withQuickBots();

    @AfterEach
    void stop() {
        server.close();
    }

    /**
     * In steps as short as the orders that keep a table going, each of which is let take effect.
     */
    private void pass(CardNight night, Player online, int seconds) {
        for (int passed = 0; passed < seconds; passed += 10) {
            server.time.advance(Duration.ofSeconds(10));
            online.ok(new RoomLog(newId(), night.code, true, null, null));
        }
    }

    private void passUntil(CardNight night, Player online, Predicate<EventInfo> wanted) {
        eventually().pollInterval(Duration.ofMillis(20)).until(() -> {
            if (!wanted.test(online.event())) {
                pass(night, online, 10);
            }
            return wanted.test(online.event());
        });
    }

    @Test
    void roundsFollowByThemselvesAndAPauseOutlastsTheOrganisersPhone() {
        CardNight night = CardNight.euchre(server.start(), "rotation", 4, "'rounds':3")
                .start()
                .playRound();
        assertThat(night.info().clock().remainingMillis()).isEqualTo(20_000);
        pass(night, night.organiser, 20);
        assertThat(night.info().round()).isEqualTo(2);

        night.order("configure", "'paused':true");
        night.playRound();
        assertThat(night.info().clock()).isNull();
        Player first = night.players.get(0);
        night.organiser.close();
        passUntil(night, first, info -> info.organiserFor() != null);
        assertThat(first.event())
                .returns(EventStage.BETWEEN, EventInfo::stage)
                .returns(first.id(), EventInfo::organiser);
        first.refused("not_host", night.message("handOver", "'user':'" + first.id() + "'"));
        first.ok(night.message("start", ""));

        night.organiser = night.organiser.newTab().watchEvent(night.code);
        assertThat(night.info())
                .returns(3, EventInfo::round)
                .returns(night.organiser.id(), EventInfo::organiser);
        assertThat(night.order("handOver", "'user':'" + first.id() + "'").organiser())
                .isEqualTo(first.id());
    }

    @Test
    void botsPlayATableOfNoShowsAndNextTimeDoNotWaitForThem() {
        CardNight night =
                CardNight.euchre(server.start(), "rotation", 8, "'rounds':2").start();
        List<Player> gone = night.at(1);
        gone.forEach(Player::close);
        night.playTable(0);
        passUntil(
                night,
                night.organiser,
                info -> info.stage() == EventStage.BETWEEN || info.round() == 2);
        assertThat(night.info().standings()).allMatch(line -> line.scores().get(0) != null);

        passUntil(night, night.organiser, info -> info.round() == 2);
        server.awaitNoticesSent();
        assertThat(server.count(
                        "notice WHERE kind = 'STARTING' AND path = '/r/" + night.code + "'"))
                .isEqualTo(4);
        Player present = night.at(0).stream()
                .filter(player -> !gone.contains(player))
                .findFirst()
                .orElseThrow();
        present.join(night.info().tables().get(0).room());
        present.awaitInfo(info -> info.seats().stream().anyMatch(SeatInfo::standIn));
        Player back = night.at(0).stream()
                .filter(gone::contains)
                .findFirst()
                .orElseThrow()
                .newTab()
                .joinEvent(night.code);
        assertThat(back.join(back.event().you().room())
                        .info()
                        .seats()
                        .get(back.view().you().seat())
                        .standIn())
                .isFalse();
    }

    @Test
    void itStandsStillWhileNoPlayerIsConnected() {
        CardNight night =
                CardNight.euchre(server.start(), "rotation", 4, "'rounds':2").start();
        Player player = night.seat(0).get(0);
        int seen = player.view().seq();
        night.players.forEach(Player::close);
        night.organiser.awaitMessage(
                EventProgress.class, progress -> progress.away().size() == 4);
        pass(night, night.organiser, 120);
        assertThat(player.resumed().view().seq()).isEqualTo(seen);
    }

    @Test
    void theOrganisersClockReachesARoundUnderWay() {
        CardNight night =
                CardNight.euchre(server.start(), "rotation", 4, "'rounds':1").start();
        Player player = night.seat(0).get(0);
        assertThat(player.view().clock()).isNull();
        night.order("configure", "'turnSeconds':15");
        assertThat(player.awaitView(1).clock().totalMillis()).isEqualTo(15_000);
        pass(night, night.organiser, 20);
        assertThat(player.awaitView(2).clock().totalMillis()).isEqualTo(15_000);
        assertThat(server.countEntries("entry LIKE '%byBot%'")).isPositive();
    }

    @Test
    void aRestartLosesNothingAndAResultThatNeverArrivedIsAskedFor() {
        CardNight night =
                CardNight.euchre(server.start(), "swiss", 8, "'rounds':2").start();
        night.playTable(0);
        List<Player> slow = night.seat(1);
        // The event stores nothing meanwhile, as if its node had died.
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "UPDATE room SET epoch = epoch + 1 WHERE code = ?", night.code));
        CardNight.playOut(slow);
        night.organiser.awaitClose();
        server.restart();
        assertThat(server.countEntries("entry LIKE '%tableEnded%'")).isOne();

        night.reconnect();
        EventInfo between = night.organiser.awaitEvent(info -> info.stage() == EventStage.BETWEEN);
        // So many lines make the room take a checkpoint, which must hold the whole event.
        IntStream.range(0, EventRecorder.MAX_ENTRIES_WITHOUT_PLAY)
                .mapToObj(line -> night.organiser
                        .socket()
                        .send(new RoomChat(newId(), night.code, "Line " + line)))
                .toList()
                .forEach(Player::result);
        server.restart();
        night.reconnect();
        assertThat(night.info())
                .usingRecursiveComparison()
                .ignoringFields("clock")
                .isEqualTo(between);
        assertThat(night.playToTheEnd().standings())
                .allSatisfy(line -> assertThat(line.points())
                        .isEqualTo(line.scores().get(0) + line.scores().get(1)));
        assertThat(server.count("room WHERE kind = 'EVENT_TABLE'")).isEqualTo(4);
        assertThat(server.count("match")).isEqualTo(4);
    }

    @Test
    void aTableThatIsClosedOrLostHoldsNobodyUpAndWhatWasPlayedOutlastsTheEvent() {
        CardNight night = CardNight.euchre(
                        server.start(), "rotation", 12, "'rounds':2,'pauseSeconds':600")
                .start();
        night.playTable(0);
        var admin = new Admin(server, "Warden");
        admin.ok("DELETE", "/rooms/" + night.info().tables().get(1).roomId(), "");
        night.organiser.awaitEvent(info -> List.of().equals(info.tables().get(1).points()));
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "DELETE FROM room WHERE code = ?",
                        night.info().tables().get(2).room()));
        passUntil(night, night.organiser, info -> info.stage() == EventStage.BETWEEN);

        List<EventStanding> standings = night.info().standings();
        double average = night.info().tables().get(0).points().stream()
                .mapToInt(Integer::intValue)
                .average()
                .orElseThrow();
        assertThat(night.at(2)).allMatch(player -> night.lineOf(player).points() == average);
        admin.ok("DELETE", "/rooms/" + night.code, "");
        night.organiser.awaitMessage(RoomClosed.class, closed -> closed.room().equals(night.code));
        assertThat(new Http(server.uri())
                        .get(
                                "/api/events/" + night.info().eventId(),
                                Http.bearer(night.organiser.session))
                        .as(PastEventDetail.class)
                        .standings())
                .isEqualTo(standings);
    }

    @Test
    void someoneWhoIsConnectedButNeverMovesHoldsNobodyUp() {
        CardNight night = CardNight.euchre(
                        server.start(), "rotation", 5, "'spare':'bots','rounds':1")
                .start();
        IntStream.range(0, 2).forEach(night::seat);
        passUntil(night, night.organiser, info -> info.status() == RoomStatus.FINISHED);

        assertThat(night.info().standings())
                .allSatisfy(line -> assertThat(line.scores()).doesNotContainNull());
    }

    @Test
    void aJumpOfTheDateEitherWayCostsNoTableAndNoRound() {
        CardNight night = CardNight.euchre(
                        server.start(), "rotation", 4, "'rounds':2,'pauseSeconds':600")
                .start();
        for (Duration jump : List.of(Duration.ofDays(365), Duration.ofDays(-730))) {
            night.seat(0);
            server.time.moveDate(jump);
            pass(night, night.organiser, 70);
            night.playRound();
            if (night.info().stage() == EventStage.BETWEEN) {
                night.start();
            }
        }

        assertThat(night.info().status()).isEqualTo(RoomStatus.FINISHED);
        assertThat(night.info().standings())
                .allSatisfy(line -> assertThat(line.scores()).hasSize(2).doesNotContainNull());
        assertThat(server.count("event")).isOne();
    }

    @Test
    void aGameWithNoBotsIsForfeitedByWhoeverItWaitsFor() {
        server.withGame(HostedGame.of(new Duel(), Map.of())).start();
        var night = new CardNight(
                        server.guest("Organiser"),
                        "'game':'duel','format':'knockout','pauseSeconds':600")
                .with(4, server::guest)
                .start();
        night.at(0).get(0).close();
        Player stayer = night.at(0).get(1);
        stayer.join(night.info().tables().get(0).room()).ok(stayer.moving(new Duel.Shoot()));

        // A drawn game is played again, and after three the draw decides.
        List<Player> level = night.seat(1);
        for (int game = 0; game < 3; game++) {
            int seq = level.get(0).view().seq();
            level.forEach(player -> player.ok(player.moving(new Duel.Shoot())));
            if (game < 2) {
                pass(night, night.organiser, 10);
                level.forEach(player -> player.awaitView(seq + 3));
            }
        }
        assertThat(night.organiser
                        .awaitEvent(info -> info.tables().get(1).points() != null)
                        .tables()
                        .get(1)
                        .winners())
                .containsExactly(0);

        passUntil(night, night.organiser, info -> info.stage() == EventStage.BETWEEN);
        assertThat(night.info().tables().get(0).points()).containsExactly(0, 10);
        assertThat(night.info().schedule().get(1).get(0))
                .containsExactly(stayer.id(), level.get(0).id());
    }
}
