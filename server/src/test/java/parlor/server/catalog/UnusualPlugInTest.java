package parlor.server.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.http.FriendForm;
import parlor.protocol.server.RoomStatus;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PlugIn;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Games that are unlike the built-in ones, by design or by mistake. */
class UnusualPlugInTest {
    @TempDir
    private Path work;

    @AutoClose
    private final TestServer server = new TestServer();

    private PlugIn game() throws IOException {
        return new PlugIn("odd", work);
    }

    private static void play(Player first, Player second, int... cells) {
        for (int i = 0; i < cells.length; i++) {
            Player mover = (i % 2 == 0 ? first : second).caughtUp();
            mover.ok(mover.moving(PlugIn.mark(cells[i])));
        }
    }

    private Records recordsOf(Player player) {
        return new Records(new Http(server.uri()), player);
    }

    @Test
    void anEventThatCouldNotBeReadAgainIsNeverStored() throws IOException {
        server.withGame(game().replacing(".events(Marked.class)", ".events(Other.class)")
                        .replacing(
                                "/** What everyone",
                                "@JsonTypeName(\"other\") public record Other() implements GameEvent {} /**")
                        .load())
                .start();
        Player ann = server.guest("Ann");
        server.guest("Ben").join(ann.create("odd", null));
        ann.start();

        ann.caughtUp().refused("internal_error", ann.moving(PlugIn.mark(0)));

        ann.awaitClose();
        assertThat(ann.resumed().view().you().legal()).hasSize(9);
    }

    @Test
    void aMatchThatItsGameCannotReplayIsExportedAsItsSummary() throws IOException {
        Player ann = server.withGame(game().load()).start().user("ann");
        Player ben = server.guest("Ben").join(ann.create("odd", null));
        ann.start();
        play(ann, ben, 0, 3, 1, 4, 2);

        server.withGame(game().replacing("@JsonTypeName(\"marked\")", "@JsonTypeName(\"renamed\")")
                        .load())
                .restart();

        JsonNode export = new ObjectMapper()
                .readTree(recordsOf(ann).call("GET", "/api/account/export").text());
        assertThat(export.at("/games/0/summary/ending").asText()).isEqualTo("A line after 5 marks");
    }

    @Test
    void aBotWhoseMoveWasTakenWhileItThoughtThinksAgain() throws IOException {
        // The game can see only the JDK, so it finds its gates among the system's properties.
        var thinking = new CompletableFuture<Void>();
        var taken = new CompletableFuture<Void>();
        System.getProperties().put("odd.gates", List.of(thinking, taken));
        server.withGame(game().replacing(
                                "implements Lists",
                                "implements parlor.games.api.bots.HasBot<OddGame.Board, OddGame.Mark, OddGame.Marked>, Lists")
                        .replacing(
                                "Question.turn(board.marked().size(), board.turn())",
                                "Question.of(0, SEATS)")
                        .replacing("/** What everyone", """
                        public parlor.games.api.bots.Bot bot() {
                            var gates = (List<java.util.concurrent.CompletableFuture<Void>>) System.getProperties().remove("odd.gates");
                            return (knowledge, random) -> {
                                gates.get(0).complete(null);
                                gates.get(1).join();
                                return knowledge.legal().get(0);
                            };
                        }
                        /**""")
                        .load())
                .withQuickBots()
                .start();
        Player ann = server.guest("Ann");
        ann.create("odd", null);
        ann.start();
        Player.result(thinking);

        ann.caughtUp().ok(ann.moving(PlugIn.mark(0)));
        taken.complete(null);

        ann.awaitInfo(info -> info.status() == RoomStatus.FINISHED);
    }

    @Test
    void aGameForOneThatIsRankedByWinsCanBeWon() throws IOException {
        server.withGame(game().replacing(
                                ".players(2, 2)",
                                ".players(1, 1).rankedBy(parlor.protocol.http.Measure.WINS)")
                        .replacing("List.of(0, 1)", "List.of(0)")
                        .replacing(", board.turn())", ", 0)")
                        .replacing("1 - board.turn()", "0")
                        .load())
                .start();
        Player ann = server.user("ann");
        ann.create("odd", null);
        ann.start();

        play(ann, ann, 0, 3, 1, 4, 2);

        assertThat(recordsOf(ann).stats("odd").value()).isOne();
    }

    @Test
    void anInviteToARatedGameWithoutBotsLeadsToARatedMatch() throws IOException {
        server.withGame(game().replacing("implements ListsLegalMoves", "implements Game")
                        .replacing("@Override\n    public List<Mark>", "public List<Mark>")
                        .load())
                .start();
        Player ann = server.user("ann");
        Player ben = server.user("ben");
        var http = new Http(server.uri());
        http.post("/api/friends", new FriendForm("ben"), Http.bearer(ann.session));
        http.post("/api/friends", new FriendForm("ann"), Http.bearer(ben.session));
        String invite = ann.ok(new InviteSend(newId(), ben.id(), "odd", null)).invite();
        ben.ok(new InviteAnswer(newId(), invite, true));
        ann.awaitInfo(info -> Boolean.TRUE.equals(info.rated()));

        ann.start();
        play(ann, ben, 0, 3, 1, 4, 2);

        assertThat(recordsOf(ann).games("").get(0).ratingChange()).isPositive();
    }

    @Test
    void anOpenTableForgetsAnOptionThatItsGameHasDropped() throws IOException {
        server.withGame(game().replacing(
                                ".build()",
                                ".options(List.of(OptionInfos.toggle(\"old\", true, \"Old\", \"It goes.\"))).build()")
                        .load())
                .start();
        Player ann = server.guest("Ann");
        String room = ann.create("odd", null);
        server.withGame(game().replacing(
                                ".build()",
                                ".options(List.of(OptionInfos.toggle(\"fresh\", true, \"Fresh\", \"It comes.\"))).build()")
                        .load())
                .restart();

        ann = ann.resumed();
        ann.ok(new RoomConfigure(newId(), room, Map.of("fresh", false), null, null, null));

        assertThat(ann.caughtUp().info().options()).isEqualTo(Map.of("fresh", false));
    }
}
