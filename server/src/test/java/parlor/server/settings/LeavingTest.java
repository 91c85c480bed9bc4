package parlor.server.settings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.CurrentPasswordForm;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastGameDetail;
import parlor.protocol.http.RatingPoint;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.server.limits.Rate;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** Downloading one's data, and deleting one's account. */
class LeavingTest extends SettingsFixture {
    private static final int GAMES = 230;
    private static final int RATINGS = 2000;

    /** The file, as far as these tests read it. */
    record Export(
            Account account,
            List<Contact> contacts,
            List<GameStats> totals,
            List<RatingPoint> ratings,
            List<PastGameDetail> games) {}

    /** One real game of Ann's and Ben's, and then more copies and ratings than fit in one page. */
    private void playALongHistory() {
        WordGames.win(ann, ben, 2);
        server.awaitCounted();
        server.jdbi().useHandle(handle -> {
            handle.execute("""
                    WITH played AS (SELECT match_id FROM match_player WHERE account_id = ?),
                    copies AS (
                        INSERT INTO match
                        SELECT gen_random_uuid(), room_id, game, started_at, finished_at, format, record, outline
                        FROM match JOIN played ON id = match_id, generate_series(2, ?) RETURNING id)
                    INSERT INTO match_player (match_id, account_id, seat, score, won, started, finished, game, finished_at)
                    SELECT id, account_id, seat, score, won, started, finished, game, finished_at
                    FROM copies, match_player JOIN played USING (match_id)""", UUID.fromString(ann.id()), GAMES);
            handle.execute("""
                    INSERT INTO rating_point SELECT ?, CASE WHEN n <= 700 THEN 'euchre' ELSE 'spades' END, n, now(), n
                    FROM generate_series(1, ?) n""", UUID.fromString(ann.id()), RATINGS);
        });
    }

    private void delete(Player as, String password) {
        Http.Reply reply = call(as, "DELETE", "/api/account", new CurrentPasswordForm(password));
        assertThat(reply.status()).as(reply.text()).isEqualTo(204);
        assertThat(reply.header("set-cookie")).contains("Max-Age=0");
    }

    @Test
    void theDownloadHasEverythingHoweverLongTheHistory() {
        playALongHistory();

        Http.Reply reply = get(ann, "/api/account/export");

        assertThat(reply.header("content-disposition")).startsWith("attachment");
        assertThat(reply.header("transfer-encoding")).isEqualTo("chunked");
        assertThat(reply.text()).doesNotContain("argon2", ann.session.token(), username(ben) + "@");
        Export export = reply.as(Export.class);
        assertThat(export.account().email()).isEqualTo(username(ann) + "@example.com");
        assertThat(export.contacts())
                .containsExactly(new Contact(ben.session.user(), Relation.FRIEND, null));
        assertThat(export.totals()).extracting(GameStats::wins).containsExactly(1);
        assertThat(export.ratings())
                .extracting(RatingPoint::rating)
                .isEqualTo(IntStream.rangeClosed(1, RATINGS).boxed().toList());
        assertThat(export.games())
                .allMatch(game -> game.rounds().size() == 2)
                .extracting(game -> game.summary().id())
                .hasSize(GAMES)
                .doesNotHaveDuplicates();
    }

    @Test
    void aNewGuestsDownloadIsWholeAndDownloadsAreLimited() {
        Player guest = server.guest("Sam");
        assertThat(http.send("HEAD", "/api/account/export", "", Http.bearer(guest.session))
                        .status())
                .isEqualTo(200);
        for (int i = 1; i < Rate.EXPORTS.burst(); i++) {
            assertThat(get(guest, "/api/account/export").as(Export.class).games())
                    .isEmpty();
        }
        get(guest, "/api/account/export").error(429, "rate_limited");
        http.get("/api/account/export").error(401, "signed_out");
    }

    @Test
    void aDeletedAccountLeavesOtherPeoplesGamesWithoutItsName() {
        playALongHistory();
        Player otherDevice = server.connect(signIn(username(ann), PASSWORD).session());
        call(ann, "DELETE", "/api/account", new CurrentPasswordForm(null))
                .error(400, "invalid_form");
        call(ann, "DELETE", "/api/account", new CurrentPasswordForm("a guess"))
                .error(403, "wrong_password");
        assertThat(new Records(http, ann).games("")).isNotEmpty();

        delete(ann, PASSWORD);

        assertThat(List.of(ann.awaitClose(), otherDevice.awaitClose())).containsOnly(4401);
        signIn(username(ann), PASSWORD).error(401, "wrong_login");
        http.get("/api/profiles/" + ann.id()).error(404, "user_not_found");
        awaitContacts(ben);
        Http.Reply bens = get(ben, "/api/account/export");
        assertThat(bens.as(Export.class).games()).hasSize(GAMES);
        assertThat(bens.text() + get(ben, "/api/leaderboards/wavelength").text())
                .doesNotContain('"' + username(ann) + '"');
        assertThat(server.user(username(ann)).id()).isNotEqualTo(ann.id());

        int matches = server.count("match");
        delete(ben, PASSWORD);
        assertThat(server.count("match")).isEqualTo(matches - GAMES);
    }

    @Test
    void aTableGoesOnWithoutTheNamesOfThoseWhoDeletedTheirAccounts() {
        var table = new CardTable(server::user, "euchre", Map.of("target", 5))
                .start()
                .play(2);
        Player host = table.seat(0);
        Player stays = table.seat(1);
        host.ok(host.saying("goodbye"));
        ann.watch(table.room).ok(ann.saying("just passing"));
        ann.leave();

        delete(ann, PASSWORD);
        delete(host, PASSWORD);

        RoomInfo info = stays.awaitInfo(latest -> latest.seats().get(0).bot() != null);
        assertThat(info.host()).isNotNull().isNotEqualTo(host.id());
        assertThat(info.seats().get(0).playedBy()).isEqualTo(new User(host.id(), "Former player"));
        assertThat(stays.log().chat())
                .extracting(line -> line.from().name())
                .containsExactly("Former player", "Former player");
        table.seat(2).leave();
        table.seat(3).leave();
        while (eventually()
                        .until(
                                stays::info,
                                latest -> stays.isAsked() || latest.status() == RoomStatus.FINISHED)
                        .status()
                == RoomStatus.PLAYING) {
            stays.ok(stays.plausibleMove());
        }
        PastGame game = new Records(http, stays).games("").get(0);
        assertThat(game.ranked()).isTrue();
        assertThat(game.seats().get(0).user()).isNull();
    }

    @Test
    void aRoomThatMissedTheNewsIsToldWithinAMinute() {
        ben.join(ann.create("spades", null));
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "DELETE FROM account WHERE id = ?", UUID.fromString(ann.id())));

        server.time.advance(Duration.ofMinutes(1));

        ben.awaitInfo(info -> info.seats().get(0).user() == null && ben.id().equals(info.host()));
        assertThat(server.count("room_visitor WHERE account_id = '" + ann.id() + "'"))
                .isZero();
    }
}
