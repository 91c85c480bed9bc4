package parlor.server.standings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.loadtest.PlayerSocket;
import parlor.protocol.client.RoomHandOver;
import parlor.protocol.client.RoomKick;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Measure;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastSeat;
import parlor.protocol.http.RatingPoint;
import parlor.protocol.server.RoomStatus;
import parlor.server.games.euchre.Euchre;
import parlor.server.history.FinishedMatch;
import parlor.server.history.MatchRecord;
import parlor.server.history.MatchRecords;
import parlor.server.history.PastGames;
import parlor.server.support.Games;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which card games are rated, and for whom. */
class RatedGameTest {
    private static final Map<String, Object> SHORT = Map.of("target", 5);

    private static final Euchre EUCHRE = new Euchre();

    private final TestServer server = new TestServer().withQuickBots().start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        server.close();
    }

    private PastGame latest(Player player) {
        return new Records(http, player).games("").get(0);
    }

    @Test
    void whoeverStartsInASeatIsRatedOnItsResultAndDeletingErasesNothing() {
        var table = new CardTable(server::user, "euchre", SHORT).start().play(3);
        Player walker = table.seat(1);
        walker.leave();
        Player heir = server.user("Heir").watch(table.room);
        table.seat(0).ok(new RoomHandOver(PlayerSocket.newId(), table.room, 1, heir.id()));
        CardTable.playOn(List.of(table.seat(0), heir, table.seat(2), table.seat(3)));

        for (Player player : table.players) {
            PastGame game = latest(player);
            assertThat(game.ranked()).isTrue();
            assertThat(game.ratingChange()).isEqualTo(game.won() ? 97 : -60);
        }
        assertThat(latest(heir))
                .extracting(PastGame::ranked, PastGame::ratingChange, PastGame::seat)
                .containsExactly(false, null, 1);
        assertThat(latest(heir).seats().get(1))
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
        assertThat(new Records(http, heir).board("euchre").you())
                .extracting(BoardEntry::rank, BoardEntry::value)
                .containsExactly(5, null);
        assertThat(new Records(http, heir).stats("euchre"))
                .extracting(GameStats::games, GameStats::wins, GameStats::losses)
                .containsExactly(1, 0, 0);
    }

    @Test
    void aHostCanNeitherWinByRemovingARivalNorDodgeALossByRemovingAnyone() {
        var table = new CardTable(server::guest, "euchre", SHORT).start();
        table.seat(0)
                .ok(new RoomKick(PlayerSocket.newId(), table.room, table.seat(1).id()));
        CardTable.playOn(List.of(table.seat(0), table.seat(2), table.seat(3)));
        assertThat(latest(table.seat(1)).ranked())
                .isEqualTo(latest(table.seat(1)).won());

        MatchRecord record = new PastGames(
                        server.jdbi(),
                        new Games(List.of(EUCHRE)),
                        new MatchRecords(List.of(EUCHRE)))
                .open(table.seat(0).session.user(), latest(table.seat(0)).id())
                .record();
        assertThat(record.removals()).containsExactly(new MatchRecord.Removal(1, 0));
        int winner = record.seats().get(0).won() ? 0 : 1;
        int loser = 1 - winner;
        assertThat(isRatedAfter(record, loser, winner)).isFalse();
        assertThat(isRatedAfter(record, loser, null)).isFalse();
        assertThat(isRatedAfter(record, loser, loser + 2)).isTrue();
        assertThat(isRatedAfter(record, winner, loser)).isTrue();
    }

    private static boolean isRatedAfter(MatchRecord played, int removed, Integer by) {
        var record = new MatchRecord(
                played.options(),
                played.seats(),
                played.arrivals(),
                played.botMoves(),
                played.events(),
                false,
                List.of(new MatchRecord.Removal(removed, by)));
        return FinishedMatch.of(null, EUCHRE, record.replay(EUCHRE), record)
                .players()
                .get(0)
                .result()
                .ranked();
    }

    @Test
    void nobodyIsRatedOnAGameThatBeganWhileOneOfThemWasAway() {
        var table = new CardTable(server::guest, "euchre", SHORT);
        table.seat(3).close();
        table.seat(0).caughtUp().awaitInfo(info -> !info.seats().get(3).online());
        table.seat(0).start();

        table.players.set(3, table.seat(3).resumed());
        CardTable.playOn(table.players);
        assertThat(table.players).noneMatch(player -> latest(player).ranked());
    }

    @Test
    void ifAllFourWalkOutBotsFinishTheGameWhenTheRoomExpires() {
        var rated = new CardTable(server::guest, "euchre", SHORT).start().play(3);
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
        assertThat(new Records(http, alone).games("")).isEmpty();
    }

    @Test
    void chatDoesNotPutOffTheResultOfAGameThatHasStoodStillForADay() {
        var table = new CardTable(server::guest, "euchre", SHORT).start().play(3);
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

        var otherWin = new Result("", 5, true, true, false);
        Totals lostRated = Totals.NONE.after(
                new Result("", 0, false, true, true), Measure.RATING, Skill.UNKNOWN, -60);
        Totals lostLess = Totals.NONE.after(
                new Result("", 0, false, true, true), Measure.RATING, Skill.UNKNOWN, -59);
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
