package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomScores;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Map;

/** A room goes on to another game, with everyone still in it. */
class NextGameTest {
    private final TestServer server = new TestServer().withQuickBots().start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theRoomKeepsItsCodeItsPeopleItsChatAndItsPassword() {
        var evening = new Evening(server, "Ann", "Ben", "Cy");
        Player ann = evening.host();
        evening.addSpectator("Telly");
        ann.ok(new RoomConfigure(newId(), evening.room(), null, "sesame", null, null));
        ann.ok(ann.saying("Cards next?"));
        RoomInfo before = evening.info();

        ann.ok(evening.next("Spades", Map.of("target", 200)));

        RoomInfo after = evening.person("Cy").caughtUp().info();
        assertThat(after)
                .extracting(
                        RoomInfo::room,
                        RoomInfo::roomId,
                        RoomInfo::link,
                        RoomInfo::host,
                        RoomInfo::game)
                .containsExactly(before.room(), before.roomId(), before.link(), ann.id(), "spades");
        assertThat(after.options())
                .containsEntry("target", 200)
                .doesNotContainKeys(before.options().keySet().toArray(String[]::new));
        assertThat(after.seats()).hasSize(4);
        assertThat(evening.seated()).containsExactly("Ann", "Ben", "Cy");
        assertThat(after.spectators())
                .map(watcher -> watcher.user().name())
                .containsExactly("Telly");
        assertThat(ann.log().chat()).map(ChatLine::text).containsExactly("Cards next?");
        server.guest("Stranger").refused("password_required", Player.joining(evening.room()));
        assertThat(http.get("/api/rooms/" + evening.room())
                        .as(RoomSummary.class)
                        .game())
                .isEqualTo("spades");
    }

    @Test
    void aBadChoiceOrABadMomentChangesNothing() {
        var evening = new Evening(server, "Ann", "Ben", "Cy").moveOnTo("wavelength");
        Player ann = evening.host();
        RoomInfo before = evening.info();

        assertThat(ann.refused("unknown_game", evening.next("chess", null))).contains("spades");
        assertThat(ann.refused("bad_option", evening.next("euchre", Map.of("jokers", true))))
                .contains("jokers");
        evening.person("Ben").refused("not_host", evening.next("euchre", null));
        assertThat(evening.info()).isEqualTo(before);

        ann.start();
        ann.refused("match_in_progress", evening.next("euchre", null));
    }

    @Test
    void viewsAndStepsGoOnCountingAndAMoveFromTheLastGameIsRefused() {
        var evening = new Evening(server, "Ann", "Ben").moveOnTo("wavelength");
        evening.winWavelength();
        Player ann = evening.host().caughtUp();
        RoomView last = ann.view();

        evening.moveOnTo("meme");
        assertThat(evening.info().matchId()).isNull();
        assertThat(ann.log().rounds()).isEmpty();
        ann.refused("not_playing", ann.moving(new Word("late")));
        ann.start();

        assertThat(ann.view().seq()).isEqualTo(last.seq() + 1);
        assertThat(ann.view().you().step()).isEqualTo(last.you().step()).isPositive();
        assertThat(ann.send(ann.moving(new Word("late")))).isInstanceOf(ErrorReply.class);
    }

    @Test
    void aClientIsNeverToldThatAGameIsOnWhileItHoldsAnotherGamesView() {
        var evening = new Evening(server, "Ann", "Ben").moveOnTo("wavelength");
        evening.winWavelength();
        evening.moveOnTo("euchre").host().start();

        String viewed = null;
        for (ServerMessage message : evening.person("Ben").caughtUp().all(ServerMessage.class)) {
            if (message instanceof RoomView view) {
                viewed = view.table().game();
            } else if (message instanceof RoomInfo info
                    && info.status() != RoomStatus.LOBBY
                    && viewed != null) {
                assertThat(viewed).isEqualTo(info.game());
            }
        }
        assertThat(viewed).isEqualTo("euchre");
    }

    @Test
    void whoeverLostTheirSeatIsShownNoHand() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di", "Ed").moveOnTo("euchre");
        evening.playCards();
        evening.moveOnTo("spades");
        assertThat(evening.queue()).containsExactly("Di");
        Player di = evening.person("Di").caughtUp();
        int heard = di.all(RoomView.class).size();

        evening.host().start();

        List<RoomView> views = di.caughtUp().all(RoomView.class);
        assertThat(views.subList(heard, views.size()))
                .isNotEmpty()
                .allMatch(view -> view.you() == null);
        assertThat(di.resumed().view().you()).isNull();
        assertThat(evening.person("Ed").caughtUp().you().hand()).hasSize(13);
    }

    @Test
    void anEveningSurvivesARestartAtEveryStage() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di", "Ed").moveOnTo("wavelength");
        evening.winWavelength();
        RoomNextGame toEuchre = evening.next("euchre", Map.of("target", 5));
        List<Runnable> stages = List.of(
                () -> {},
                () -> evening.host().ok(toEuchre),
                () -> evening.host().start());

        for (Runnable stage : stages) {
            stage.run();
            RoomInfo info = evening.info();
            RoomScores scores = evening.scores();
            evening.restartServer();
            // Why a game would be unrated is looked up afresh, and follows a moment later.
            assertThat(evening.info())
                    .usingRecursiveComparison()
                    .ignoringFields("unrated")
                    .isEqualTo(info);
            assertThat(evening.scores()).isEqualTo(scores);
        }

        // Its receipt lies before the checkpoint, among another game's entries.
        evening.host().ok(toEuchre);
        CardTable.playOn(evening.players());
        assertThat(new Records(http, evening.host()).games(""))
                .map(PastGame::game)
                .containsExactlyInAnyOrder("euchre", "wavelength");
        assertThat(evening.namesOf(evening.info().nextPlayers()))
                .containsExactlyInAnyOrder("Ben", "Cy", "Di", "Ed");
    }

    @Test
    void botsStayForTheSameGameAndGoWithIt() {
        var evening = new Evening(server, "Ann").moveOnTo("euchre");
        evening.playCards();
        evening.host().ok(evening.next("euchre", null));
        assertThat(evening.info().seats())
                .filteredOn(seat -> seat.bot() != null)
                .hasSize(3);
        assertThat(evening.info().options()).containsEntry("target", 5);

        evening.moveOnTo("meme");
        assertThat(evening.info().seats()).allMatch(seat -> seat.bot() == null);
    }

    @Test
    void aResultKeepsTheNamesOfItsBotsOnceTheyHaveMoved() {
        var evening = new Evening(server, "Ann").moveOnTo("euchre");
        evening.playCards();
        List<String> bots = evening.info().seats().stream().map(SeatInfo::bot).toList();

        evening.host().ok(new RoomSit(newId(), evening.room(), 1));
        evening.restartServer();

        assertThat(evening.info().seats().get(0).bot()).isNotNull().isEqualTo(bots.get(1));
        assertThat(evening.info().seats()).map(SeatInfo::playedByBot).isEqualTo(bots);
    }
}
