package parlor.server.standings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastSeat;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.RoomScores;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Ask;
import parlor.server.testing.GameJson.Begin;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Which results reach totals and boards, and whose they are. */
class WhatCountsTest {
    private final TestServer server = new TestServer().withQuickBots().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private Records records(Player player) {
        return new Records(new Http(server.uri()), player);
    }

    @Test
    void aBoardOfWinsCountsRegisteredCompanyFiveTimesADayAndAProfileCountsAll() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        WordGames.win(ann, server.guest("Her other tab"), 1);
        assertThat(records(ann).board("wavelength").you())
                .extracting(BoardEntry::rank, BoardEntry::value)
                .containsExactly(null, null);

        for (int game = 0; game < 6; game++) {
            WordGames.win(ann, ben, 2);
        }
        assertThat(records(ann).board("wavelength").you().value()).isEqualTo(5);
        assertThat(records(ann).stats("wavelength"))
                .extracting(GameStats::games, GameStats::wins, GameStats::best)
                .containsExactly(7, 7, 1);

        WordGames.win(ann, server.user("Cat"), 1);
        server.time.advance(Duration.ofHours(24));
        WordGames.win(ann, ben, 1);
        assertThat(records(ann).board("wavelength").you().value()).isEqualTo(7);
    }

    @Test
    void aGameThatIsPlayedAloneCountsFiveTimesADay() {
        Player ann = server.user("Ann");
        ann.create("meme", Map.of("rounds", 1));
        for (int game = 0; game < 6; game++) {
            ann.start();
            ann.ok(ann.moving(new ChooseCaption(game)));
        }
        List<PastGame> games = records(ann).games("");
        assertThat(games).filteredOn(PastGame::ranked).hasSize(5);
        assertThat(records(ann).stats("meme"))
                .extracting(GameStats::games, GameStats::totalPoints)
                .containsExactly(6, games.stream().mapToInt(PastGame::score).sum());
    }

    @Test
    void someoneWithNoPointsHasNoRankOnTheBoardOrTheirProfile() {
        Player ann = server.user("Ann");
        WordGames.lose(ann, server.user("Ben"));

        assertThat(records(ann).board("wavelength").items())
                .hasSize(2)
                .map(BoardEntry::rank)
                .containsOnlyNulls();
        assertThat(records(ann).stats("wavelength"))
                .extracting(GameStats::losses, GameStats::rank)
                .containsExactly(1, null);
    }

    @Test
    void aGameThatEndsBeforeAnyRoundCountsForNothing() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        WordGames.abandon(ann, ben);
        for (String game : List.of("guesswhat", "meme", "euchre")) {
            ann.ok(new RoomNextGame(newId(), ann.room(), game, null));
            ann.start();
            ann.ok(new RoomEnd(newId(), ann.room()));
        }
        ann.ok(new RoomNextGame(newId(), ann.room(), "guesswhat", null));
        ann.start();
        ann.ok(ann.moving(new Ask("Stopped in the middle?", "Yes", null)));
        ann.ok(ann.moving(new Begin()));
        ann.ok(new RoomEnd(newId(), ann.room()));
        ann.ok(new RoomNextGame(newId(), ann.room(), "speedmath", null));
        ann.start();
        ann.ok(ann.moving(new GiveUp()));
        ben.caughtUp().ok(ben.moving(new GiveUp()));

        assertThat(records(ben).games(""))
                .hasSize(6)
                .allMatch(game -> game.outcome() == Outcome.UNPLAYED && !game.ranked());
        assertThat(server.count("standing")).isZero();
        assertThat(ben.all(RoomScores.class)).isEmpty();
    }

    @Test
    void whoeverLeavesAnUnratedGameHasLeftAndTheResultIsTheirSuccessors() {
        var table = new CardTable(server::guest, "euchre", Map.of("target", 5))
                .start()
                .play(3);
        table.seat(1).leave();
        table.seat(2).leave();
        Player heir = server.guest("Heir").watch(table.room);
        table.seat(0).ok(new RoomHandOver(newId(), table.room, 1, heir.id()));
        CardTable.playOn(List.of(table.seat(0), heir, table.seat(3)));

        for (Player leaver : List.of(table.seat(1), table.seat(2))) {
            assertThat(records(leaver).games("").get(0))
                    .extracting(PastGame::outcome, PastGame::won, PastGame::score)
                    .containsExactly(Outcome.LEFT, false, 0);
            assertThat(records(leaver).stats("euchre"))
                    .extracting(
                            GameStats::games, GameStats::wins, GameStats::losses, GameStats::best)
                    .containsExactly(1, 0, 0, null);
        }
        PastGame heirs = records(heir).games("").get(0);
        assertThat(heirs.outcome())
                .isEqualTo(records(table.seat(3)).games("").get(0).outcome())
                .isIn(Outcome.WON, Outcome.LOST);
        assertThat(heirs.seats().get(2))
                .extracting(PastSeat::user, PastSeat::left, PastSeat::won)
                .containsExactly(table.seat(2).session.user(), true, false);
    }

    @Test
    void aRaceThatOneGivesUpIsMarkedThoughItRunsItsTime() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben").join(ann.create("speedmath", Map.of("seconds", 30)));
        ann.start();
        ann.ok(ann.moving(new GiveUp()));
        server.time.advance(Duration.ofSeconds(34));
        ben.awaitInfo(info -> info.status() == RoomStatus.FINISHED);

        assertThat(records(ann).games("").get(0).seats())
                .map(PastSeat::left)
                .containsExactly(true, false);
    }
}
