package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jdbi.v3.core.Handle;

import parlor.games.tricks.wire.Card;
import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.advice.Review;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.TablesWatch;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.PublicTable;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.protocol.server.ServerMessage.Tables;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.EuchreTable;
import parlor.server.testing.GameJson.Guess;
import parlor.server.testing.GameJson.GuessWhatGuess;
import parlor.server.testing.GameJson.GuessWhatRound;
import parlor.server.testing.GameJson.GuessWhatTable;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.Solve;
import parlor.server.testing.GameJson.SpeedMathSeatView;
import parlor.server.testing.GameJson.Word;
import parlor.server.text.Digests;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A small site as the release with migrations 1 to 8 left it: a finished match of each game, and a
 * table of each party game and of Euchre in mid-play. Its dump is never edited.
 */
public final class SchemaEight {
    private static final String DUMP = "/stored/database-schema-8.sql";
    private static final String GUEST_TOKEN = "AmiyLXf9ToId29cpXKJO4fl9-bl39TxXSjbaOwaMQh4";
    private static final Instant DUMPED_AT = Instant.parse("2030-01-02T01:07:15Z");

    private final TestServer server;
    private final Http http;
    private final Player ann;
    private final Player ben;

    private SchemaEight(TestServer server) {
        this.server = server;
        this.http = new Http(server.uri());
        this.ann = signIn("ann@example.com");
        this.ben = signIn("Ben");
    }

    /** Gives a server that has not started a database with that schema and the dump in it. */
    public static void loadInto(TestServer server) {
        server.migrateTo("8");
        try (InputStream dump = SchemaEight.class.getResourceAsStream(DUMP);
                Handle handle = server.jdbi().open();
                var statement = handle.getConnection().createStatement()) {
            statement.execute(new String(dump.readAllBytes(), UTF_8));
        } catch (IOException | SQLException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Starts a server on that data, however it got there, and closes it again. */
    public static void assertOpensWholeAndPlaysOn(TestServer server) {
        server.time.advance(Duration.between(server.time.now(), DUMPED_AT));
        server.withExpert("spades", new LastMoveAdvisor());
        try (server) {
            var site = new SchemaEight(server.start());
            site.assertPeople();
            site.assertHistory();
            site.assertStandings();
            site.assertPublicTables();
            site.playEuchreOn();
            site.playWordGamesOn();
            site.playMemesAndSumsOn();
        }
    }

    private Player signIn(String login) {
        return server.connect(http.post("/api/sessions", new SignInForm(login, "correct horse"))
                .session());
    }

    private static Player at(String room, Player person) {
        return person.newTab().join(room);
    }

    private void assertPeople() {
        assertThat(ann.session.user())
                .extracting(User::name, User::avatar)
                .containsExactly("Ann O'Hara", "cat-teal");
        assertThat(ann.awaitMessage(Contacts.class, any -> true).contacts())
                .extracting(contact -> contact.user().name(), Contact::relation)
                .containsExactlyInAnyOrder(
                        tuple("Ben", Relation.FRIEND),
                        tuple("Çağla", Relation.INCOMING),
                        tuple("Tester", Relation.BLOCKED));
    }

    private void assertHistory() {
        var records = new Records(http, ann);
        List<PastGame> games = records.games("order=oldest");
        assertThat(games)
                .extracting(
                        PastGame::game,
                        PastGame::score,
                        game -> records.open(game).rounds().size())
                .containsExactly(
                        tuple("spades", 21, 1),
                        tuple("euchre", 2, 4),
                        tuple("wavelength", 2, 2),
                        tuple("guesswhat", 0, 1),
                        tuple("meme", 0, 1),
                        tuple("speedmath", 2, 3));
        assertThat(records.call("GET", "/api/games/" + games.get(0).id() + "/review")
                        .as(Review.class))
                .as("kept in format 1, and so worked out again")
                .returns(14, Review::total);
    }

    private void assertStandings() {
        var records = new Records(http, ann);
        assertThat(records.stats("euchre"))
                .extracting(
                        GameStats::games,
                        GameStats::value,
                        GameStats::rank,
                        stats -> stats.ratings().size())
                .containsExactly(1, 940, 3, 1);
        assertThat(records.board("spades").items())
                .extracting(BoardEntry::rank, entry -> entry.user().name(), BoardEntry::value)
                .containsExactly(
                        tuple(1, "Çağla", 1097),
                        tuple(1, "Ann O'Hara", 1097),
                        tuple(3, "Ben", 940),
                        tuple(3, "Dev", 940));
    }

    private void assertPublicTables() {
        at("MJSLDF", ben);
        ann.ok(new TablesWatch(newId(), true));
        assertThat(ann.awaitMessage(Tables.class, any -> true).tables())
                .map(PublicTable::room)
                .containsExactly("MJSLDF");
        at("KFNZZT", signIn("Dev"));
        assertThat(server.guest("New").ok(new QuickJoin(newId(), "spades")).room())
                .isEqualTo("KFNZZT");
    }

    private void playEuchreOn() {
        Player south = at("NVPLJT", ann);
        assertThat(south.view().seq()).isEqualTo(9);
        assertThat(south.you().hand())
                .map(Card::code)
                .containsExactlyInAnyOrder("9D", "QS", "KH", "JH");
        assertThat(south.log().chat()).map(ChatLine::text).containsExactly("good luck 🍀");
        Player west = at("NVPLJT", ben);
        west.ok(west.plausibleMove());
        assertThat(read(EuchreTable.class, south.caughtUp().view().table()).trick())
                .hasSize(2);
    }

    private void playWordGamesOn() {
        Player writer = at("XCLGLV", ann);
        writer.ok(writer.moving(new Word("ocean")));
        assertThat(new Records(http, ann).stats("wavelength"))
                .extracting(GameStats::wins, GameStats::best)
                .containsExactly(2, 1);

        User gus = http.get("/api/sessions/current", "Authorization", "Bearer " + GUEST_TOKEN)
                .session()
                .user();
        assertThat(gus.name()).isEqualTo("Gus \\ 🍀");
        Player guesser = server.connect(new Session(GUEST_TOKEN, gus, true)).join("PVMFCS");
        guesser.ok(guesser.moving(new Guess("lima")));
        GuessWhatRound riddle =
                read(GuessWhatTable.class, guesser.view().table()).lastRound();
        assertThat(riddle.wrongGuesses()).containsExactly(new GuessWhatGuess(1, "Cusco"));
        assertThat(riddle.rightGuess().seat()).isEqualTo(1);
    }

    private void playMemesAndSumsOn() {
        assertThat(http.get("/api/catalog").text()).contains("Pets");
        Player chooser = at("NTGKHC", ann);
        String picture = read(MemeTable.class, chooser.view().table()).picture().url();
        assertThat(picture).endsWith(Digests.sha256(http.get(picture).response().body()));
        chooser.ok(chooser.moving(new ChooseCaption(0)));
        assertThat(read(MemeTable.class, chooser.view().table()).result()).isNotNull();

        Player racer = at("CDZHHS", ann);
        server.time.advance(Duration.ofSeconds(5));
        racer.ok(racer.moving(new Solve(62, null)));
        assertThat(read(SpeedMathSeatView.class, racer.view().you()).score()).isEqualTo(2);
    }
}
