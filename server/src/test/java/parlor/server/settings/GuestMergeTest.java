package parlor.server.settings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomAsk;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.NightScore;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.RoomScores;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A guest who signs in to an account can bring everything along. */
class GuestMergeTest {
    private final TestServer server = new TestServer().withQuickBots().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private final Http http = new Http(server.uri());
    private final Player ann = server.user("Ann");
    private final Player ben = server.user("Ben");
    private final Player guest = server.guest("Annie");

    private Http.Reply signIn(String query, String password) {
        return http.post(
                "/api/sessions" + query,
                new SignInForm("Ann", password),
                Http.bearer(guest.session));
    }

    private void bringGuest() {
        signIn("?bringGuest", "correct horse").session();
    }

    @Test
    void historyTotalsAndBlocksMoveButWinsDoNotEscapeTheDaysLimit() {
        WordGames.win(ann, ben, 3);
        WordGames.win(guest, ben, 1);
        WordGames.lose(guest, ben);
        WordGames.win(guest, ann, 2);
        Player pest = server.guest("Pest");
        new Records(http, guest).call("PUT", "/api/blocks/" + pest.id());
        bringGuest();

        var records = new Records(http, ann);
        assertThat(records.games(""))
                .hasSize(4)
                .allSatisfy(game -> assertThat(records.open(game)
                                .summary()
                                .seats()
                                .get(game.seat())
                                .user())
                        .isEqualTo(ann.session.user()));
        assertThat(records.stats("wavelength"))
                .extracting(
                        GameStats::games,
                        GameStats::wins,
                        GameStats::losses,
                        GameStats::best,
                        GameStats::value)
                .containsExactly(4, 3, 1, 1, 1);
        assertThat(new Records(http, ben).games("with=" + ann.id())).hasSize(3);
        assertThat(records.call("GET", "/api/blocks").text()).contains(pest.id());
        assertThat(guest.awaitClose()).isEqualTo(4401);
        assertThat(server.count("account WHERE name = 'Annie'")).isZero();
    }

    @Test
    void aSeatGoesOnWithItsHandItsRoleAndItsScore() {
        WordGames.win(guest, ben, 1);
        String room = guest.room();
        guest.ok(new RoomNextGame(newId(), room, "euchre", Map.of("target", 5)));
        guest.start();
        guest.ok(guest.saying("One moment"));
        bringGuest();
        ben.awaitInfo(info -> info.host().equals(ann.id()));
        server.restart();

        Player signedIn = ann.newTab().join(room);
        assertThat(signedIn.you().hand()).containsAll(guest.you().hand());
        assertThat(signedIn.info().seats().get(0).user()).isEqualTo(ann.session.user());
        assertThat(signedIn.log().chat()).map(ChatLine::from).containsExactly(ann.session.user());
        assertThat(signedIn.all(RoomScores.class).get(0).scores())
                .map(NightScore::user)
                .contains(ann.session.user());
        CardTable.playOn(List.of(signedIn, ben.resumed()));
        assertThat(new Records(http, ann).games("game=euchre"))
                .singleElement()
                .extracting(PastGame::outcome)
                .isIn(Outcome.WON, Outcome.LOST);
    }

    @Test
    void anAccountThatIsAtTheTableAlreadyGetsNoSecondHand() {
        guest.join(ann.create("euchre", null));
        ann.start();
        bringGuest();

        ann.awaitInfo(info -> info.seats().get(1).bot() != null);
        assertThat(ann.all(RoomView.class)).allMatch(view -> view.you().seat() == 0);
    }

    @Test
    void anAccountThatOnlyWatchesTakesItsGuestsSeat() {
        String room = guest.create("euchre", null);
        guest.start();
        ann.watch(room).ok(new RoomAsk(newId(), room, true));

        bringGuest();

        ann.awaitInfo(info -> ann.session.user().equals(info.seats().get(0).user()));
        assertThat(ann.caughtUp().info().spectators()).isEmpty();
        assertThat(ann.info().host()).isEqualTo(ann.id());
        assertThat(ann.you().hand()).containsAll(guest.you().hand());
    }

    @Test
    void betweenGamesTwoSeatsBecomeOneAndTheRoleIsKept() {
        ann.join(guest.create("euchre", null));

        bringGuest();

        ann.awaitInfo(info -> info.host().equals(ann.id()));
        assertThat(ann.info().seats())
                .map(SeatInfo::user)
                .containsExactly(null, ann.session.user(), null, null);
        assertThat(ann.info().spectators()).isEmpty();
    }

    @Test
    void aRoomThatMissedTheNewsHearsWithinAMinute() {
        ben.join(guest.create("spades", null));
        server.jdbi().useHandle(handle -> {
            handle.execute(
                    "UPDATE room_visitor SET merged_into = ? WHERE account_id = ?",
                    ann.session.user(),
                    guest.session.user());
            handle.execute("DELETE FROM account WHERE id = ?", guest.session.user());
        });
        server.time.advance(Duration.ofMinutes(1));

        ben.awaitInfo(info -> ann.session.user().equals(info.seats().get(0).user()));
    }

    @Test
    void nothingMovesUnaskedOrOnAWrongPassword() {
        WordGames.win(guest, ben, 1);
        signIn("?bringGuest", "wrong horse").error(401, "wrong_login");
        signIn("", "correct horse").session();

        assertThat(new Records(http, ann).games("")).isEmpty();
        assertThat(new Records(http, guest).games("")).hasSize(1);
    }
}
