package parlor.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import com.fasterxml.jackson.databind.JsonNode;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.EventFormat;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomQueue;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.client.ClientMessage.RoomToEvent;
import parlor.protocol.http.PastEvent;
import parlor.protocol.http.PastEventDetail;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.EventSettings;
import parlor.protocol.server.EventStage;
import parlor.protocol.server.EventStanding;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.protocol.server.ServerMessage.EventProgress;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.server.testing.Admin;
import parlor.server.testing.CardNight;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PlugIn;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Whole events, over real sockets. The clock stands still, so a pause lasts until it is skipped.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EventTest {
    private final TestServer server = new TestServer().withQuickBots();
    private Http http;

    @BeforeAll
    void start(@TempDir Path work) throws IOException {
        server.withGame(new PlugIn("noughts", work).load()).start();
        http = new Http(server.uri());
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    void aRotationOfFiveHasEveryonePartnerEveryoneAndSitOutForTheirAverage() {
        CardNight night = CardNight.euchre(server, "rotation", 5, "'pauseSeconds':20");
        assertThat(night.info())
                .returns(RoomStatus.LOBBY, EventInfo::status)
                .returns(5, EventInfo::rounds)
                .returns(5 * 110_000L, EventInfo::estimateMillis)
                .returns(null, EventInfo::you);
        List<List<List<String>>> schedule = night.start().info().schedule();
        assertThat(schedule.stream()
                        .map(round -> round.get(0))
                        .flatMap(seats -> Stream.of(
                                Set.of(seats.get(0), seats.get(2)),
                                Set.of(seats.get(1), seats.get(3)))))
                .hasSize(10)
                .doesNotHaveDuplicates();

        var scored = new HashMap<String, Integer>();
        for (int round = 1; round <= 5; round++) {
            if (round > 1) {
                night.start();
            }
            List<Player> table = night.playRound().at(0);
            JsonNode scores = ((JsonNode) table.get(0).view().table().fields()).get("scores");
            IntStream.range(0, 4)
                    .forEach(seat -> scored.merge(
                            table.get(seat).id(), scores.get(seat % 2).asInt(), Integer::sum));
            assertThat(table.get(0).info().rated()).isNull();
            assertThat(table.get(0).log().rounds()).hasSize(1);
        }

        EventInfo end = night.info();
        assertThat(end.status()).isEqualTo(RoomStatus.FINISHED);
        assertThat(end.schedule()).isEqualTo(schedule);
        assertThat(end.standings())
                .hasSize(5)
                .isSortedAccordingTo(Comparator.comparing(line -> -line.points()))
                .allSatisfy(line -> assertThat(line.points())
                        .isEqualTo(scored.get(line.user().id()) * 1.25));
        for (Player person : List.of(night.organiser, night.players.get(0))) {
            assertThat(http.get("/api/events", Http.bearer(person.session))
                            .page(PastEvent.class)
                            .items())
                    .map(PastEvent::id)
                    .containsExactly(end.eventId());
            PastEventDetail kept = http.get(
                            "/api/events/" + end.eventId(), Http.bearer(person.session))
                    .as(PastEventDetail.class);
            assertThat(kept.standings()).isEqualTo(end.standings());
            assertThat(kept.games().stream().filter(Objects::nonNull))
                    .hasSize(person == night.organiser ? 0 : 4);
            assertThat(http.get("/api/rooms", Http.bearer(person.session)).text())
                    .doesNotContain("euchre");
        }
        assertThat(http.get(
                                "/api/events/" + end.eventId() + "/results.csv",
                                Http.bearer(night.organiser.session))
                        .text()
                        .lines()
                        .skip(1))
                .as("each row's rounds, with the one sat out, add up to its points")
                .allSatisfy(row -> {
                    double[] cells = Stream.of(row.split(","))
                            .skip(2)
                            .filter(cell -> !cell.isEmpty())
                            .mapToDouble(Double::parseDouble)
                            .toArray();
                    assertThat(Arrays.stream(cells).skip(2).sum()).isEqualTo(cells[0]);
                });
        http.get("/api/events/" + end.eventId(), Http.bearer(server.guest("Stranger").session))
                .error(404, "not_found");
    }

    @Test
    void aSwissOfHeartsSeatsTheLowestScoresTogetherAndBotsCanFillATable() {
        var night = new CardNight(
                        server.guest("Organiser"),
                        "'game':'hearts','format':'swiss','hands':1,'rounds':2,'spare':'bots'")
                .with(7, server::guest)
                .start();
        assertThat(night.info().schedule())
                .singleElement()
                .satisfies(round -> assertThat(
                                round.stream().flatMap(List::stream).filter(Objects::isNull))
                        .hasSize(1));
        night.playRound();
        assertThat(night.info().standings())
                .isSortedAccordingTo(Comparator.comparing(EventStanding::points));
        assertThat(night.info().schedule().get(1).get(0))
                .contains(night.info().standings().get(0).user().id());
        assertThat(night.playToTheEnd().standings())
                .allSatisfy(line -> assertThat(line.points())
                        .isEqualTo(line.scores().get(0) + line.scores().get(1)));
    }

    @Test
    void aKnockoutKeepsItsPairsGivesAByeAndPlaysWholeGames() {
        CardNight night = CardNight.euchre(server, "knockout", 5, "'options':{'target':5}");
        Player ann = night.players.get(0);
        Player bo = night.players.get(3);
        ann.ok(night.message("pair", "'partner':'" + bo.id() + "'"));
        night.players
                .get(1)
                .refused("bad_user", night.message("pair", "'partner':'" + bo.id() + "'"));
        night.start();
        assertThat(night.info()).returns(2, EventInfo::rounds);
        assertThat(night.info().tables()).hasSize(1);
        assertThat(night.lineOf(ann).partner()).isEqualTo(bo.id());

        Player late = server.guest("Late").joinEvent(night.code);
        night.players.add(late);
        night.order("admit", "'user':'" + late.id() + "'");
        assertThat(night.info().standings()).hasSize(6).allMatch(line -> line.partner() != null);
        Player later = server.guest("Later").joinEvent(night.code);
        assertThat(night.organiser.refused(
                        "event_begun", night.message("admit", "'user':'" + later.id() + "'")))
                .contains("bracket is drawn");

        EventInfo end = night.playToTheEnd();
        assertThat(Collections.max(end.tables().get(0).points())).isGreaterThanOrEqualTo(5);
        assertThat(end.standings()).map(EventStanding::rank).containsExactly(1, 1, 2, 2, 3, 3);
        assertThat(end.standings())
                .map(EventStanding::points)
                .containsExactly(2.0, 2.0, 1.0, 1.0, 0.0, 0.0);
        assertThat(end.standings().get(0).user().id())
                .isIn(end.tables().get(0).winners().stream()
                        .map(end.schedule().get(1).get(0)::get)
                        .toList());
    }

    @Test
    void houseRulesSetTheClockAndTheHandsWhichTheOrganiserCanThenChange() {
        var night = new CardNight(
                        server.guest("Organiser"),
                        "'game':'euchre','format':'swiss','options':{'hands':'4','turnSeconds':30}")
                .with(4, server::guest);
        assertThat(night.info().settings())
                .returns(4, EventSettings::hands)
                .returns(30, EventSettings::turnSeconds);

        night.order("configure", "'turnSeconds':0");
        night.order("configure", "'options':{'deck':32,'turnSeconds':30}");
        assertThat(night.start().seat(0).get(0).view().clock()).isNull();
    }

    @Test
    void aFinalistWhoWithdrawsComesSecond() {
        var night = new CardNight(server.guest("Organiser"), "'game':'noughts','format':'knockout'")
                .with(4, server::guest)
                .start()
                .playRound();
        Player quitter = night.player(night.info().standings().get(0).user().id());
        night.order("play", "'playing':false,'user':'" + quitter.id() + "'");

        assertThat(night.info().status()).isEqualTo(RoomStatus.FINISHED);
        assertThat(night.lineOf(quitter).rank()).isEqualTo(2);
    }

    @Test
    void aFinalThatIsCutShortHasNoLoser() {
        var night = new CardNight(server.guest("Organiser"), "'game':'noughts','format':'knockout'")
                .with(4, server::guest)
                .start()
                .playRound()
                .start();
        night.order("finish", "");

        assertThat(night.organiser
                        .awaitEvent(info -> info.status() == RoomStatus.FINISHED)
                        .standings())
                .map(EventStanding::rank)
                .containsExactly(1, 1, 3, 3);
    }

    @Test
    void someoneWhoTookOverFromThemselvesKeepsThePlaceOnSigningIn() {
        CardNight night = CardNight.euchre(server, "rotation", 3, "'rounds':1");
        Player dead = server.user("Twice").joinEvent(night.code);
        night.players.add(dead);
        night.start().seat(0);
        dead.close();
        night.organiser.awaitMessage(
                EventProgress.class, progress -> progress.away().contains(dead.id()));
        Player guest = server.guest("Spare phone").joinEvent(night.code);
        night.players.set(3, guest);
        night.order("admit", "'user':'%s','replaces':'%s'".formatted(guest.id(), dead.id()));
        guest.join(guest.awaitEvent(info -> info.you() != null && info.you().room() != null)
                .you()
                .room());

        Session signedIn = http.post(
                        "/api/sessions?bringGuest",
                        new SignInForm("Twice", "correct horse"),
                        Http.bearer(guest.session))
                .session();
        night.organiser.awaitEvent(info -> info.schedule().get(0).get(0).contains(dead.id()));
        night.players.set(3, server.connect(signedIn).watchEvent(night.code));
        night.players
                .get(0)
                .awaitMessage(
                        RoomInfo.class,
                        info -> info.seats().stream()
                                        .noneMatch(seat -> seat.user() == null
                                                || seat.user().id().equals(guest.id()))
                                && info.spectators().isEmpty());
        String id = night.playToTheEnd().eventId();

        assertThat(night.lineOf(dead).left()).isNull();
        assertThat(http.get("/api/events", Http.bearer(signedIn))
                        .page(PastEvent.class)
                        .items())
                .map(PastEvent::id)
                .containsExactly(id);
        eventually()
                .until(() ->
                        server.count("match_player WHERE account_id = '" + dead.id() + "'") == 1);
    }

    @Test
    void someoneWhoIsRemovedIsKeptFromItsTablesAndAWrongIdLearnsNothing() {
        CardNight night = CardNight.euchre(server, "rotation", 4, "'rounds':1").start();
        String table = night.seat(0).get(0).room();
        Player pest = server.guest("Pest").watchEvent(night.code).watch(table);
        night.organiser.ok(new RoomKick(newId(), night.code, pest.id()));

        pest.awaitMessage(RoomClosed.class, closed -> closed.room().equals(table));
        pest.refused("kicked", new RoomJoin(newId(), table, true, null, null));
        pest.refused(
                "room_gone",
                new RoomJoin(newId(), night.code, true, UUID.randomUUID().toString(), null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"swiss", "knockout"})
    void aPlugInIsScoredByItsPlaces(String format) {
        var night = new CardNight(
                        server.guest("Organiser"), "'game':'noughts','format':'" + format + "'")
                .with(4, server::guest);
        EventInfo end = night.playToTheEnd();
        assertThat(end.round()).isEqualTo(format.equals("swiss") ? 3 : 2);
        assertThat(end.tables())
                .allSatisfy(table -> assertThat(table.points()).containsExactlyInAnyOrder(10, 0));
        assertThat(end.standings().stream().mapToInt(EventStanding::wins).sum())
                .isEqualTo(format.equals("swiss") ? 6 : 3);
        assertThat(end.schedule().stream().flatMap(List::stream).map(Set::copyOf))
                .doesNotHaveDuplicates();
    }

    @Test
    void badChoicesAreRefusedWithTheirCause() {
        Player host = server.guest("Host");
        Map.of(
                        "'game':'hearts','format':'rotation'",
                        "needs a game with partners",
                        "'game':'wavelength','format':'swiss'",
                        "cannot be played in an event",
                        "'game':'euchre','format':'swiss','rounds':26",
                        "from 1 to 25",
                        "'game':'euchre','format':'swiss','turnSeconds':2",
                        "from 5 to 600")
                .forEach((fields, cause) -> assertThat(
                                host.refused("bad_option", Player.message("event.create", fields)))
                        .contains(cause));
        host.refused(
                "room_not_found",
                new EventJoin(newId(), host.create("euchre", null), null, null, null));

        CardNight night = CardNight.euchre(server, "rotation", 3, "'rounds':2");
        assertThat(night.organiser.refused("not_enough_players", night.message("start", "")))
                .isEqualTo(night.info().objection())
                .contains("needs 4 players, and has 3");
        host.refused("is_event", Player.joining(night.code));
        night.organiser.refused("is_event", new RoomAddBot(newId(), night.code, null));
        night.organiser.joinEvent(night.code);
        assertThat(night.order("configure", "'game':'spades','hands':0"))
                .returns("spades", EventInfo::game)
                .returns(4, info -> info.settings().hands());
        night.start();
        night.organiser.refused("match_in_progress", night.message("start", ""));
        night.organiser.refused("event_begun", night.message("configure", "'format':'swiss'"));
    }

    @Test
    void sixtyFourMayPlayAndTheNextMayWatch() {
        CardNight night = CardNight.euchre(server, "rotation", 0, "'rounds':25");
        List<Player> crowd = IntStream.range(0, 64)
                .mapToObj(i -> server.guest("Guest").joinEvent(night.code))
                .toList();
        Player extra = server.guest("Extra");
        extra.refused("event_full", new EventJoin(newId(), night.code, null, null, null));
        assertThat(extra.watchEvent(night.code).event().watching()).hasSize(2);
        assertThat(night.start().info().schedule())
                .hasSize(25)
                .allMatch(round -> round.size() == 16);
        assertThat(crowd.stream()
                        .map(player -> player.awaitEvent(info -> info.round() == 1)
                                .you()
                                .room())
                        .distinct())
                .hasSize(16);
        crowd.forEach(Player::close);
    }

    @Test
    void nobodyGetsASecondHandOrAnotherTablesCards() {
        CardNight night = CardNight.euchre(server, "rotation", 8, "'rounds':1").start();
        Player leaver = night.seat(0).get(0);
        String room = leaver.room();
        Player rival = night.at(1).get(0);
        leaver.leave();
        for (Player outsider : List.of(
                rival, night.organiser, server.guest("Private window").joinEvent(night.code))) {
            outsider.refused("room_full", Player.joining(room));
            outsider.watch(room).refused("event_table", new RoomSit(newId(), room, 0));
            outsider.refused("event_table", new RoomQueue(newId(), room, true, null, null));
            assertThat(outsider.view().you()).isNull();
        }
        Player tv = rival.newTv()
                .joinEvent(night.code)
                .watch(night.info().tables().get(1).room());
        assertThat(tv.transcript()).noneMatch(json -> json.contains("\"you\""));
        assertThat(leaver.join(room).you().hand()).isNotEmpty();

        // Someone who has held one hand of the round is given no other in it.
        Player substitute = server.guest("Substitute").joinEvent(night.code);
        leaver.ok(night.message("play", "'playing':false"));
        night.order("admit", "'user':'%s','replaces':'%s'".formatted(substitute.id(), leaver.id()));
        leaver.joinEvent(night.code);
        rival.ok(night.message("play", "'playing':false"));
        assertThat(night.organiser.refused(
                        "bad_user",
                        night.message(
                                "admit",
                                "'user':'%s','replaces':'%s'".formatted(leaver.id(), rival.id()))))
                .contains("another hand");

        Player watcher = new Admin(server, "Warden")
                .watch(night.at(1).get(1).join(night.info().tables().get(1).room()));
        assertThat(watcher.info().partOf().table()).isEqualTo(2);
        assertThat(watcher.transcript()).noneMatch(json -> json.contains(night.code));
    }

    @Test
    void aLatecomerJoinsTheNextRoundAndASubstituteTakesOverAtOnce() {
        CardNight night =
                CardNight.euchre(server, "rotation", 4, "'rounds':3").start().playRound();
        int worst = Collections.min(night.info().tables().get(0).points());
        Player late = server.guest("Late").joinEvent(night.code);
        night.players.add(late);
        assertThat(late.event().waiting()).map(User::id).containsExactly(late.id());
        late.refused("not_host", night.message("admit", "'user':'" + late.id() + "'"));
        night.order("admit", "'user':'" + late.id() + "'");
        assertThat(night.lineOf(late).points()).isEqualTo(worst);
        assertThat(night.start().at(0)).contains(late);

        Player leaver = night.seat(0).stream()
                .filter(player -> player != late)
                .findFirst()
                .orElseThrow();
        int seat = leaver.view().you().seat();
        double points = night.lineOf(leaver).points();
        Player substitute = server.guest("Substitute").joinEvent(night.code);
        night.players.add(substitute);
        String replacing = "'user':'%s','replaces':'%s'".formatted(substitute.id(), leaver.id());
        night.organiser.refused("bad_user", night.message("admit", replacing));
        leaver.ok(new RoomLeave(newId(), night.code));
        leaver.awaitMessage(RoomClosed.class, closed -> closed.room().equals(leaver.room()));
        night.order("admit", replacing);
        assertThat(night.lineOf(substitute))
                .returns(points, EventStanding::points)
                .returns(leaver.id(), line -> line.replaced().get(0).id());
        assertThat(night.seat(0).get(seat)).isSameAs(substitute);
        assertThat(substitute.view().you().seat()).isEqualTo(seat);
        leaver.refused("room_full", Player.joining(substitute.room()));

        EventInfo end = night.playToTheEnd();
        assertThat(end.schedule().get(0).get(0)).contains(leaver.id());
        assertThat(http.get("/api/events", Http.bearer(leaver.session))
                        .page(PastEvent.class)
                        .items())
                .singleElement()
                .returns(null, PastEvent::rank);
    }

    @Test
    void theOrganiserEndsASlowRoundAfterItsHandAndFinishesEarly() {
        CardNight night = CardNight.euchre(server, "rotation", 8, "'hands':8").start();
        List<Player> first = night.seat(0);
        CardNight.playUntil(first, () -> first.get(0).caughtUp().log().rounds().size() == 1);
        night.organiser.awaitMessage(
                EventProgress.class,
                progress ->
                        !progress.tables().isEmpty() && progress.tables().get(0).hands() == 1);
        night.organiser.refused("not_playing", night.message("endRound", "'round':2"));
        assertThat(night.order("endRound", "'round':1").stage()).isEqualTo(EventStage.LAST_HAND);
        awaitLastHand(first.get(0), 2);
        awaitLastHand(night.seat(1).get(0), 1);
        night.playRound();
        assertThat(first.get(0).log().rounds()).hasSize(2);

        night.start();
        assertThat(night.order("finish", ""))
                .returns(EventStage.FINISHING, EventInfo::stage)
                .returns(2, EventInfo::rounds);
        IntStream.range(0, 2).forEach(table -> awaitLastHand(night.seat(table).get(0), 1));
        assertThat(night.playRound().info())
                .returns(RoomStatus.FINISHED, EventInfo::status)
                .returns(2, info -> info.schedule().size());
    }

    private static void awaitLastHand(Player player, int hand) {
        eventually()
                .until(() -> ((JsonNode) player.view().table().fields())
                                .get("lastHand")
                                .asInt()
                        == hand);
    }

    @Test
    void anOverfullTableBecomesAnEventWithItsCodeItsPeopleAndItsChat() {
        var table = new CardTable(server::guest, "euchre", Map.of("deck", 32));
        List<Player> everyone = Stream.concat(
                        table.players.stream(),
                        Stream.of("Fifth", "Sixth")
                                .map(name -> server.guest(name).watch(table.room)))
                .toList();
        Player host = table.seat(0);
        host.ok(host.saying("Room for all"));
        table.seat(1)
                .refused("not_host", new RoomToEvent(newId(), table.room, EventFormat.ROTATION));
        var change = new RoomToEvent(newId(), table.room, EventFormat.ROTATION);
        host.ok(change);
        host.ok(change);
        for (Player person : everyone) {
            person.awaitMessage(RoomClosed.class, closed -> closed.reason() == CloseReason.EVENT);
            assertThat(person.watchEvent(table.room).event().you()).isNotNull();
        }
        assertThat(host.event())
                .returns(host.id(), EventInfo::organiser)
                .returns(32, info -> info.options().get("deck"))
                .returns(6, info -> info.standings().size());
        assertThat(host.log().chat()).map(ChatLine::text).containsExactly("Room for all");
        assertThat(http.get("/api/rooms/" + table.room).as(RoomSummary.class))
                .returns(true, RoomSummary::event)
                .returns(6, room -> room.players().size());
    }

    @Test
    void resultsDownloadAsTextThatNoSpreadsheetRunsAndFollowTheirAccounts() {
        var night = new CardNight(
                server.guest("Organiser"), "'game':'euchre','format':'swiss','hands':1,'rounds':1");
        Stream.of("=1+1", "Zoë, \"Z\"", "Goner", "Mover")
                .forEach(name -> night.players.add(server.guest(name).joinEvent(night.code)));
        String path = "/api/events/" + night.playToTheEnd().eventId();
        Session account = server.user("Keeper").session;
        http.post(
                        "/api/sessions?bringGuest",
                        new SignInForm("Keeper", "correct horse"),
                        Http.bearer(night.players.get(3).session))
                .session();
        assertThat(http.send(
                                "DELETE",
                                "/api/account",
                                "",
                                Http.bearer(night.players.get(2).session))
                        .status())
                .isEqualTo(204);

        String csv = http.get(path + "/results.csv", Http.bearer(account)).text();
        assertThat(csv.lines())
                .hasSize(5)
                .first()
                .asString()
                .endsWith("Place,Player,Partner,Points,Rounds won,Round 1,Note");
        assertThat(csv)
                .startsWith("\uFEFF")
                .contains(",'=1+1,", "\"Zoë, \"\"Z\"\"\"", "Former player", "Keeper")
                .doesNotContain("Goner", "Mover");
        assertThat(http.get("/api/account/export", Http.bearer(account)).text())
                .contains(night.info().eventId());

        for (Session person : List.of(
                account,
                night.players.get(0).session,
                night.players.get(1).session,
                night.organiser.session)) {
            assertThat(server.count("event WHERE id = '" + night.info().eventId() + "'"))
                    .isOne();
            assertThat(http.send("DELETE", path, "", Http.bearer(person)).status())
                    .isEqualTo(204);
            http.get(path, Http.bearer(person)).error(404, "not_found");
        }
        assertThat(server.count("event WHERE id = '" + night.info().eventId() + "'"))
                .isZero();
    }
}
