package parlor.server.standings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomAsk;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastSeat;
import parlor.protocol.http.RatingPoint;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.Unrated;
import parlor.protocol.server.UnratedReason;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which card games are rated, and for whom. */
class RatedGameTest {
    private static final Map<String, Object> SHORT = Map.of("target", 5);

    private final TestServer server = new TestServer().withQuickBots().start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        server.close();
    }

    private PastGame latest(Player player) {
        return new Records(http, player).games("").get(0);
    }

    private static Unrated awaitUnrated(Player player, UnratedReason reason) {
        return player.awaitInfo(info -> info.unrated() != null && info.unrated().reason() == reason)
                .unrated();
    }

    @Test
    void whoeverStartsInASeatIsRatedOnItsResultAndDeletingErasesNothing() {
        var table = new CardTable(server::user, "euchre", SHORT).start().play(3);
        Player walker = table.seat(1);
        walker.leave();
        CardTable.playOn(List.of(table.seat(0), table.seat(2), table.seat(3)));

        for (Player player : table.players) {
            PastGame game = latest(player);
            assertThat(game.ranked()).isTrue();
            assertThat(game.ratingChange()).isEqualTo(game.won() ? 97 : -60);
        }
        assertThat(latest(table.seat(0)).seats().get(1))
                .extracting(PastSeat::user, PastSeat::left)
                .containsExactly(walker.session.user(), true);

        var loser = new Records(http, table.seat(latest(walker).won() ? 0 : 1));
        loser.delete(loser.games("").get(0));
        assertThat(loser.board("euchre").you())
                .extracting(
                        BoardEntry::rank, BoardEntry::value, BoardEntry::games, BoardEntry::wins)
                .containsExactly(3, 940, 1, 0);
        assertThat(loser.board("euchre?period=week").you().value()).isEqualTo(-60);
        assertThat(loser.stats("euchre").ratings()).map(RatingPoint::rating).containsExactly(940);
    }

    @Test
    void nobodyIsRemovedFromARatedGameAndOnlyItsStartersSitInIt() {
        var table = new CardTable(server::user, "euchre", SHORT);
        Player host = table.seat(0);
        host.ok(new RoomConfigure(newId(), table.room, null, null, true, null));
        table.start();
        assertThat(host.info().rated()).isTrue();
        assertThat(http.get("/api/rooms/" + table.room).as(RoomSummary.class).rated())
                .isTrue();

        Player walker = table.seat(1);
        host.refused("rated_game", new RoomKick(newId(), table.room, walker.id()));
        host.refused("cannot_end", new RoomEnd(newId(), table.room));
        walker.leave();
        Player newcomer = server.user("Newcomer");
        newcomer.refused("room_full", Player.joining(table.room));
        newcomer.watch(table.room).refused("seat_taken", new RoomSit(newId(), table.room, 1));
        newcomer.refused("rated_game", new RoomAsk(newId(), table.room, true));
        host.refused("rated_game", new RoomHandOver(newId(), table.room, 1, newcomer.id()));

        host.ok(new RoomConfigure(newId(), table.room, null, "keep out", null, null));
        walker.watch(table.room);
        host.refused("rated_game", new RoomKick(newId(), table.room, walker.id()));
        assertThat(walker.join(table.room).you().seat()).isEqualTo(1);
    }

    @Test
    void theLobbySaysWhyAGameWillNotBeRatedUntilItWill() {
        Player host = server.user("Host");
        String room = host.create("spades", Map.of("target", 249));
        awaitUnrated(host, UnratedReason.RULES);
        host.ok(new RoomConfigure(newId(), room, Map.of("target", 250), null, null, null));
        awaitUnrated(host, UnratedReason.SEATS);

        Player ann = server.user("Ann").join(room);
        server.user("Ben").join(room);
        Player guest = server.guest("Guest").join(room);
        assertThat(awaitUnrated(host, UnratedReason.GUESTS).users()).containsExactly(guest.id());

        ann.close();
        assertThat(awaitUnrated(host, UnratedReason.OFFLINE).users()).containsExactly(ann.id());
        ann.resumed();
        awaitUnrated(host, UnratedReason.GUESTS);
        http.post(
                        "/api/users",
                        new RegisterForm("Cat", "cat@example.com", "correct horse", null, null),
                        Http.bearer(guest.session))
                .session();
        guest.resumed();
        assertThat(host.awaitInfo(info -> info.rated() != null).unrated()).isNull();
    }

    @Test
    void guestTabsEarnNobodyARating() {
        var table = new CardTable(
                        name -> name.equals("South") ? server.user(name) : server.guest(name),
                        "euchre",
                        SHORT)
                .start();
        assertThat(table.seat(0).info().rated()).isNull();
        table.playToTheEnd();

        assertThat(table.players).map(player -> latest(player).ratingChange()).containsOnlyNulls();
        assertThat(new Records(http, table.seat(0)).stats("euchre"))
                .extracting(GameStats::games, GameStats::value, GameStats::rank)
                .containsExactly(1, null, null);
    }

    @Test
    void theSamePeopleHaveFiveRatedGamesADayWhateverTheyDeleteOrHaveBegun() {
        var table = new CardTable(server::user, "euchre", SHORT);
        Iterator<Player> tabs = table.players.stream().map(Player::newTab).iterator();
        var begunEarly = new CardTable(name -> tabs.next(), "euchre", SHORT).start();
        for (int game = 0; game < 5; game++) {
            table.start();
            assertThat(table.seat(0).info().rated()).isTrue();
            table.playToTheEnd();
            table.players.forEach(player -> new Records(http, player).delete(latest(player)));
        }
        awaitUnrated(table.seat(0), UnratedReason.REPEATS);
        assertThat(table.start().seat(0).info().rated()).isNull();
        table.playToTheEnd();
        begunEarly.playToTheEnd();

        var records = new Records(http, table.seat(0));
        assertThat(records.games("")).hasSize(2).noneMatch(PastGame::ranked);
        assertThat(records.stats("euchre").games()).isEqualTo(7);
        assertThat(records.stats("euchre").ratings()).hasSize(5);

        server.time.advance(Duration.ofHours(23));
        table.seat(0).ok(table.seat(0).saying("Tomorrow, then"));
        server.time.advance(Duration.ofHours(1));
        // The room sets its next look only once the database has answered the last.
        Eventually.eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
            server.time.advance(Duration.ofSeconds(3));
            return table.seat(0).caughtUp().info().rated() != null;
        });
    }

    @Test
    void nobodyIsRatedOnAGameThatBeganWhileOneOfThemWasAway() {
        var table = new CardTable(server::user, "euchre", SHORT);
        table.seat(3).close();
        table.seat(0).caughtUp().awaitInfo(info -> !info.seats().get(3).online());
        table.seat(0).start();

        table.players.set(3, table.seat(3).resumed());
        CardTable.playOn(table.players);
        assertThat(table.players).noneMatch(player -> latest(player).ranked());
    }

    @Test
    void ifAllFourWalkOutBotsFinishTheGameWhenTheRoomExpires() {
        var rated = new CardTable(server::user, "euchre", SHORT).start().play(3);
        rated.players.forEach(Player::leave);
        Player alone = server.guest("Alone");
        alone.create("euchre", SHORT);
        alone.start();
        alone.leave();

        server.time.advance(Duration.ofHours(25));
        Eventually.eventually().until(() -> server.count("room") == 0);
        assertThat(rated.players)
                .map(player -> latest(player).ratingChange())
                .containsExactlyInAnyOrder(97, 97, -60, -60);
        assertThat(latest(rated.seat(0)).seats()).allMatch(PastSeat::left);
        assertThat(new Records(http, alone).games("")).noneMatch(PastGame::ranked);
    }

    @Test
    void chatDoesNotPutOffTheResultOfAGameThatHasStoodStillForADay() {
        var table = new CardTable(server::user, "euchre", SHORT).start().play(3);
        Player staller = table.toMove();

        server.time.advance(Duration.ofHours(23));
        staller.ok(staller.saying("Still thinking"));
        assertThat(staller.caughtUp().info().status()).isEqualTo(RoomStatus.PLAYING);
        server.time.advance(Duration.ofHours(1));
        staller.ok(staller.saying("Any minute now"));

        staller.awaitInfo(info -> info.status() == RoomStatus.FINISHED);
        assertThat(table.players).allMatch(player -> latest(player).ranked());
    }

    @Test
    void winsAgainstBotsAreCountedApartAndBreakTies() {
        Player alone = server.user("Alone");
        alone.create("euchre", SHORT);
        alone.start();
        CardTable.playOn(List.of(alone));
        PastGame game = latest(alone);
        assertThat(game)
                .extracting(PastGame::ranked, PastGame::ratingChange)
                .containsExactly(false, null);
        assertThat(game.seats()).filteredOn(seat -> seat.bot() != null).hasSize(3);
        assertThat(new Records(http, alone).board("euchre").you())
                .extracting(BoardEntry::value, BoardEntry::games, BoardEntry::otherWins)
                .containsExactly(null, 0, game.won() ? 1 : 0);

        var otherWin = new PlayerResult("", 5, Outcome.WON, true, false, 0, 1);
        Totals lostRated = Totals.NONE.after(
                new PlayerResult("", 0, Outcome.LOST, true, true, 0, 1),
                Measure.RATING,
                Skill.UNKNOWN,
                -60);
        Totals lostLess = Totals.NONE.after(
                new PlayerResult("", 0, Outcome.LOST, true, true, 0, 1),
                Measure.RATING,
                Skill.UNKNOWN,
                -59);
        assertThat(Stream.of(
                                Totals.NONE,
                                Totals.NONE.after(otherWin, Measure.RATING, Skill.UNKNOWN, 0),
                                lostRated,
                                lostRated.after(otherWin, Measure.RATING, Skill.UNKNOWN, 0),
                                lostLess)
                        .map(totals -> totals.merit(Measure.RATING)))
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
