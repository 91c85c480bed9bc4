package parlor.games.hearts;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Pace;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSetBot;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.http.TableSize;
import parlor.protocol.server.BotLevel;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.UnratedReason;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tables of three, four and five on a real server. */
class HeartsRoomTest {
    private final TestServer server = new TestServer().withQuickBots().start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        server.close();
    }

    private static RoomConfigure resize(Player host, int players) {
        return new RoomConfigure(
                newId(), host.room(), Map.of("players", players), null, null, null);
    }

    private static List<String> seats(Player viewer) {
        return viewer.caughtUp().info().seats().stream()
                .map(seat -> seat.user() != null
                        ? seat.user().name()
                        : seat.bot() != null ? "bot" : "free")
                .toList();
    }

    private Player hostOf(int players, String... guests) {
        Player ann = server.guest("Ann");
        String room = ann.create("hearts", Map.of("players", players));
        Stream.of(guests).forEach(name -> server.guest(name).join(room));
        return ann;
    }

    @Test
    void aSmallerTableLosesBotsFirstAndThenHasPeopleWaitEvenThroughARestart() {
        Player ann = hostOf(5, "Ben");
        ann.ok(new RoomAddBot(newId(), ann.room(), 2));
        server.guest("Cy").join(ann.room());
        Player di = server.guest("Di").join(ann.room());
        assertThat(seats(ann)).containsExactly("Ann", "Ben", "bot", "Cy", "Di");

        ann.ok(resize(ann, 4));
        assertThat(seats(ann)).containsExactly("Ann", "Ben", "Di", "Cy");
        ann.ok(resize(ann, 3));
        assertThat(seats(ann)).containsExactly("Ann", "Ben", "Di");
        List<String> queue = ann.info().queue();
        assertThat(queue).hasSize(1);
        di.refused("bad_seat", new RoomSit(newId(), ann.room(), 3));
        server.guest("Eve").refused("room_full", Player.joining(ann.room()));

        server.restart();
        Player again = ann.resumed();
        assertThat(seats(again)).containsExactly("Ann", "Ben", "Di");
        assertThat(again.info().queue()).isEqualTo(queue);
    }

    @Test
    void aBotThatFitsASmallerTableMovesUpAndKeepsItsLevel() {
        Player ann = hostOf(4);
        ann.ok(new RoomAddBot(newId(), ann.room(), 2));
        ann.ok(new RoomAddBot(newId(), ann.room(), 3));
        ann.ok(new RoomSetBot(newId(), ann.room(), 3, BotLevel.GENTLE));

        ann.ok(resize(ann, 3));

        assertThat(seats(ann)).containsExactly("Ann", "bot", "bot");
        assertThat(ann.info().seats().get(1).botLevel()).isEqualTo(BotLevel.GENTLE);
    }

    @Test
    void aLargerTableSeatsWhoeverWaitsAndLeavesTheLastResultBehind() {
        Player ann = hostOf(4, "Ben", "Cy", "Di");
        ann.ok(new RoomNextGame(newId(), ann.room(), "hearts", Map.of("players", 3)));
        ann.start();
        assertThat(ann.you().hand()).hasSize(17);
        ann.refused("match_in_progress", resize(ann, 5));
        ann.ok(new RoomEnd(newId(), ann.room()));

        ann.ok(resize(ann, 5));
        assertThat(seats(ann)).containsExactly("Ann", "Ben", "Cy", "Di", "free");
        assertThat(ann.info().status()).isEqualTo(RoomStatus.LOBBY);
        ann.start();
        assertThat(seats(ann)).containsExactly("Ann", "Ben", "Cy", "Di", "bot");

        server.restart();
        assertThat(ann.resumed().you().hand()).hasSize(10);
    }

    @Test
    void theCatalogListsTheSizes() {
        assertThat(http.get("/api/catalog").page(GameInfo.class).items())
                .filteredOn(game -> game.sizes() != null)
                .singleElement()
                .extracting(GameInfo::sizes)
                .isEqualTo(Stream.of(3, 4, 5)
                        .map(seats -> new TableSize(seats, Map.of("players", seats)))
                        .toList());
    }

    @Test
    void threeStrangersWaitForAFourthOrPlayWithOneBot() {
        List<Player> strangers =
                Stream.of("Ann", "Ben", "Cy").map(server::guest).toList();
        strangers.forEach(player -> player.ok(new QuickJoin(newId(), "hearts")));
        Player ann = strangers.get(0);
        server.time.advance(Duration.ofSeconds(15));
        assertThat(ann.caughtUp().info().status()).isEqualTo(RoomStatus.LOBBY);

        ann.start();
        ann.awaitInfo(info -> info.status() == RoomStatus.PLAYING);
        assertThat(seats(ann)).containsExactlyInAnyOrder("Ann", "Ben", "Cy", "bot");
    }

    @Test
    void aFullTableIsRatedByPlaceWithTheLowestScoreFirst() {
        List<Player> players = Stream.of("Ann", "Ben", "Cyd").map(server::user).toList();
        Player ann = players.get(0);
        String room = ann.create("hearts", Map.of("target", 50));
        players.subList(1, 3).forEach(player -> player.join(room));
        assertThat(ann.caughtUp().info().unrated().reason()).isEqualTo(UnratedReason.SEATS);
        ann.ok(resize(ann, 3));
        ann.start();
        CardTable.playOn(players);

        List<PastGame> games = players.stream()
                .map(player -> new Records(http, player).games("").get(0))
                .sorted(Comparator.comparing(PastGame::score))
                .toList();
        assertThat(games).map(PastGame::won).containsExactly(true, false, false);
        assertThat(games.get(0).ratingChange()).isGreaterThan(games.get(1).ratingChange());
        assertThat(games)
                .map(PastGame::ratingChange)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(games).map(game -> game.seats().get(game.seat()).place()).startsWith(1, 2);
    }

    @Test
    void aDailyTableWaitsForAllWhoHaveYetToPass() {
        List<Player> players = Stream.of("Ann", "Ben", "Cyd").map(server::user).toList();
        Player ann = players.get(0);
        String room = ann.ok(new RoomCreate(
                        newId(),
                        "hearts",
                        Map.of("players", 5),
                        null,
                        null,
                        null,
                        null,
                        Pace.DAILY,
                        null,
                        null,
                        null))
                .room();
        players.subList(1, 3).forEach(player -> player.join(room));
        ann.start();
        ann.ok(ann.plausibleMove());
        var records = new Records(http, players.get(1));
        eventually()
                .untilAsserted(() -> assertThat(records.call("GET", "/api/rooms")
                                .page(RoomSummary.class)
                                .items()
                                .get(0)
                                .waitingFor())
                        .containsExactly("Ben", "Cyd"));

        server.restart();
        List<Player> back = players.stream().map(Player::resumed).toList();
        back.subList(1, 3).forEach(player -> player.ok(player.plausibleMove()));
        Player annAgain = back.get(0);
        eventually().until(() -> annAgain.you().hand().size() > 7);
    }
}
