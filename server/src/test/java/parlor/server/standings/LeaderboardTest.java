package parlor.server.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Leaderboard;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.Profile;
import parlor.protocol.http.RegisterForm;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** Boards as people read them, and their ranks against a plain count. */
class LeaderboardTest {
    private final TestServer server = new TestServer().start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        server.close();
    }

    private static List<String> lines(Leaderboard board) {
        return board.items().stream()
                .map(entry -> entry.rank() + " " + entry.user().name() + " " + entry.value())
                .toList();
    }

    @Test
    void wavelengthRanksByWinsThenRoundsForEveryoneOrFriendsAndByTheWeek() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        Player cat = server.user("Cat");
        Player dov = server.user("Dov");
        Player guest = server.guest("Guest");
        WordGames.win(ann, guest, 3);
        WordGames.win(ben, guest, 1);
        WordGames.lose(cat, guest);
        WordGames.win(ann, dov, 3);
        WordGames.lose(ben, dov);
        WordGames.win(ben, dov, 1);
        WordGames.lose(cat, dov);

        Leaderboard signedOut = http.get("/api/leaderboards/Wavelength").as(Leaderboard.class);
        assertThat(lines(signedOut)).containsExactly("1 Dov 2", "2 Ben 1", "3 Ann 1", "null Cat 0");
        assertThat(signedOut.items().get(2).roundsPerWin()).isEqualTo(3.0);
        assertThat(signedOut.you()).isNull();
        assertThat(new Records(http, guest).board("wavelength").you()).isNull();

        http.post(
                        "/api/users",
                        new RegisterForm("Eve", "eve@example.com", "correct horse", null, null),
                        Http.bearer(guest.session))
                .session();
        var anns = new Records(http, ann);
        assertThat(lines(anns.board("wavelength")))
                .containsExactlyInAnyOrder(
                        "1 Eve 2", "1 Dov 2", "3 Ben 1", "4 Ann 1", "null Cat 0");
        assertThat(anns.board("wavelength").you().rank())
                .isEqualTo(anns.stats("wavelength").rank())
                .isEqualTo(4);
        assertThat(new Records(http, guest).stats("wavelength"))
                .extracting(
                        GameStats::games,
                        GameStats::wins,
                        GameStats::losses,
                        GameStats::best,
                        GameStats::streak,
                        GameStats::bestStreak,
                        GameStats::rank)
                .containsExactly(3, 2, 1, 1, 0, 2, 1);

        http.post("/api/friends", new FriendForm("cat"), Http.bearer(ann.session));
        http.post("/api/friends", new FriendForm("ben"), Http.bearer(ann.session));
        http.post("/api/friends", new FriendForm("ann"), Http.bearer(cat.session));
        assertThat(lines(anns.board("wavelength?scope=friends")))
                .containsExactly("1 Ann 1", "null Cat 0");

        long weekEndsAt = anns.board("wavelength?period=week").weekEndsAt();
        assertThat(Instant.ofEpochMilli(weekEndsAt)).isEqualTo("2030-01-07T00:00:00Z");
        server.time.advance(Duration.ofMillis(weekEndsAt - server.time.nowMillis() - 1));
        assertThat(lines(anns.board("wavelength?period=week"))).contains("1 Eve 2");
        server.time.advance(Duration.ofMillis(1));
        WordGames.win(ann, cat, 2);
        assertThat(lines(anns.board("wavelength?period=week")))
                .containsExactlyInAnyOrder(
                        "1 Ann 1", "1 Cat 1", "null Ben null", "null Dov null", "null Eve null");

        server.time.advance(Duration.ofDays(14));
        Eventually.eventually()
                .until(() -> server.count("standing WHERE week > 0")
                                + server.count("board_count WHERE week > 0")
                        == 0);
        assertThat(lines(anns.board("wavelength"))).endsWith("3 Ann 2", "4 Ben 1", "5 Cat 1");
    }

    @Test
    void mistakesAreNamed() {
        var guests = new Records(http, server.guest("Guest"));
        assertThat(http.get("/api/leaderboards/chess")
                        .error(404, "unknown_game")
                        .message())
                .contains("spades");
        assertThat(http.get("/api/leaderboards/spades?period=year")
                        .error(400, "malformed")
                        .message())
                .contains("all or week");
        http.get("/api/leaderboards/spades?cursor=1'").error(400, "malformed");
        http.get("/api/leaderboards/spades?scope=friends").error(401, "signed_out");
        guests.call("GET", "/api/leaderboards/spades?scope=friends").error(403, "account_required");
        http.get("/api/profiles/nobody").error(404, "user_not_found");
        http.get("/api/profiles/" + guests.player().id()).error(404, "user_not_found");
        assertThat(guests.call("GET", "/api/profiles/" + guests.player().id())
                        .as(Profile.class)
                        .guest())
                .isTrue();
    }

    @Test
    void ranksEqualAPlainCountThroughGamesSignUpsAndDeletions() {
        var random = new Random(1);
        Jdbi jdbi = server.jdbi();
        List<String> users = Stream.generate(
                        () -> new UUID(random.nextLong(), random.nextLong()).toString())
                .limit(160)
                .toList();
        var points = new HashMap<String, Integer>();
        var registered = new HashSet<String>();
        jdbi.useTransaction(handle -> {
            users.forEach(user -> handle.execute(
                    "INSERT INTO account (id, name, created_at) VALUES (CAST(? AS uuid), ?, now())",
                    user,
                    user));
            var remaining = new ArrayList<>(users);
            for (int step = 0; step < 700; step++) {
                String user = remaining.get(random.nextInt(remaining.size()));
                if (step % 70 == 69) {
                    handle.execute("DELETE FROM account WHERE id = CAST(? AS uuid)", user);
                    remaining.remove(user);
                    registered.remove(user);
                } else if (step % 2 == 0) {
                    handle.execute("""
                            UPDATE account SET username = name, username_key = name, email = name,
                                email_key = name, password_hash = '' WHERE id = CAST(? AS uuid)""", user);
                    registered.add(user);
                } else {
                    // Sizes that make ties, and that carry into each byte of the key.
                    int score = List.of(0, 5, 5, 5, 5, 255, 65_530).get(random.nextInt(7));
                    TotalsUpdater.count(
                            handle,
                            "spades",
                            Measure.TOTAL_POINTS,
                            server.time.now(),
                            List.of(new PlayerResult(user, score, Outcome.SOLO, true, true, 0, 1)));
                    points.merge(user, score, Integer::sum);
                }
            }
        });

        var boards = new Leaderboards(jdbi, server.time);
        HostedGame game = TestServer.builtIn("spades");
        for (boolean thisWeek : List.of(false, true)) {
            var entries = new ArrayList<BoardEntry>();
            Optional<String> cursor = Optional.empty();
            do {
                Leaderboard page = boards.everyone(game, thisWeek, Optional.empty(), cursor);
                entries.addAll(page.items());
                cursor = Optional.ofNullable(page.next());
            } while (cursor.isPresent());

            assertThat(entries)
                    .hasSizeGreaterThan(100)
                    .map(BoardEntry::rank)
                    .isSortedAccordingTo(Comparator.nullsLast(Comparator.naturalOrder()));
            assertThat(entries)
                    .map(entry -> tuple(entry.user().id(), entry.rank()))
                    .containsExactlyInAnyOrderElementsOf(registered.stream()
                            .map(user -> tuple(
                                    user,
                                    points.getOrDefault(user, 0) == 0
                                            ? null
                                            : 1
                                                    + (int) registered.stream()
                                                            .filter(other -> points.getOrDefault(
                                                                            other, 0)
                                                                    > points.getOrDefault(user, 0))
                                                            .count()))
                            .toList());
            for (BoardEntry entry :
                    List.of(entries.get(0), entries.get(70), entries.get(entries.size() - 1))) {
                assertThat(boards.everyone(
                                        game, thisWeek, Optional.of(entry.user()), Optional.empty())
                                .you())
                        .isEqualTo(entry);
            }
        }
    }
}
