package parlor.games.captions;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import com.fasterxml.jackson.databind.JsonNode;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.captions.wire.CaptionsBallot;
import parlor.games.captions.wire.CaptionsHostView;
import parlor.games.captions.wire.CaptionsMove.Caption;
import parlor.games.captions.wire.CaptionsMove.Show;
import parlor.games.captions.wire.CaptionsMove.Vote;
import parlor.games.captions.wire.CaptionsPlayer;
import parlor.games.captions.wire.CaptionsRound;
import parlor.games.captions.wire.CaptionsTable;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.PastGameDetail;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Caption Contest over real sockets: spectators, the host's screening, and restarts. */
class CaptionsRoomTest {
    private final TestServer server = new TestServer().start();
    private final Player ann = server.user("Ann");
    private final String room = ann.create("captions", Map.of("rounds", 1));
    private final Player ben = server.user("Ben").join(room);
    private final Player cy = server.guest("Cy").join(room);

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aSpectatorHasOneVoteThroughTabsAndARestartAndNeitherATvNorAFormerPlayerHasAny() {
        Player dee = server.guest("Dee").join(room);
        Player fan = server.guest("Fan").watch(room);
        ann.start();
        write(ann, ben, cy, dee);
        dee.leave();
        dee.watch(room).refused("not_seated", vote(ann, "Ann"));
        assertThat(dee.view().spectator()).isNull();
        assertThat(fan.newTv().watch(room).view().spectator()).isNull();
        assertThat(fan.caughtUp().view().you()).isNull();
        assertThat(read(CaptionsBallot.class, fan.view().spectator()).ballot()).hasSize(4);
        assertThat(fan.transcript()).noneMatch(json -> json.contains("authors"));

        fan.ok(vote(ann, "Cy"));
        server.restart();
        Player annAgain = ann.resumed();
        fan.resumed().refused("already_voted", vote(annAgain, "Ann"));
        server.guest("Late").watch(room).ok(vote(annAgain, "Cy"));
        annAgain.ok(annAgain.moving(vote(annAgain, "Ben").move()));
        server.time.advance(Duration.ofSeconds(30));
        assertThat(table(annAgain).players())
                .map(CaptionsPlayer::score)
                .containsExactly(0, 10, 10, 0);

        server.time.advance(Duration.ofMillis(annAgain.view().clock().remainingMillis()));
        var http = new Http(server.uri());
        PastGameDetail past = http.get(
                        "/api/games/" + annAgain.caughtUp().info().matchId(),
                        Http.bearer(ann.session))
                .as(PastGameDetail.class);
        assertThat(read(CaptionsRound.class, past.rounds().get(0)).entries()).hasSize(4);
        server.awaitCounted();
        assertThat(http.get("/api/leaderboards/captions").text()).doesNotContain("\"rank\"");
    }

    @Test
    void captionsToScreenReachOnlyTheHostsOwnPageAndNeverAStandIn() {
        ann.ok(new RoomNextGame(newId(), room, "captions", Map.of("screening", true)));
        Player dee = server.guest("Dee").join(room);
        ann.refused("host_must_watch", new RoomStart(newId(), room));
        ann.ok(new RoomSit(newId(), room, null));
        ann.start();
        Player tv = ann.newTv().watch(room);
        ann.refused("seat_taken", new RoomSit(newId(), room, 0));
        write(ben, cy, dee);
        assertThat(read(CaptionsHostView.class, ann.caughtUp().view().host()).captions())
                .hasSize(3);

        ann.close();
        ben.awaitInfo(info -> !info.spectators().get(0).online());
        server.time.advance(Duration.ofSeconds(30));
        assertThat(ben.caughtUp().info().host()).isEqualTo(ben.id());
        ben.refused("not_host", ben.moving(new Show(1, List.of())));

        Player back = ann.resumed();
        int withheld =
                read(CaptionsHostView.class, back.view().host()).captions().indexOf("By Dee");
        back.ok(new RoomMove(newId(), room, 0, new Show(1, List.of(withheld))));
        server.time.advance(Duration.ofSeconds(30));
        assertThat(table(tv).result().entries()).hasSize(2);
        assertThat(Stream.of(ben, cy, tv)
                        .flatMap(viewer -> viewer.caughtUp().transcript().stream()))
                .noneMatch(json -> json.contains("By Dee"));
    }

    @Test
    void anEveningOfBothPictureGamesRepeatsNoPicture() {
        var shown = new ArrayList<String>();
        for (int game = 0; game < 20; game++) {
            ann.ok(new RoomNextGame(newId(), room, game % 2 == 0 ? "captions" : "meme", null));
            ann.start();
            shown.add(
                    ((JsonNode) ann.view().table().fields()).at("/picture/url").asText());
            ann.ok(new RoomEnd(newId(), room));
        }
        assertThat(shown).doesNotHaveDuplicates();
    }

    private static void write(Player... players) {
        for (Player player : players) {
            player.caughtUp()
                    .ok(player.moving(new Caption("By " + player.session.user().name())));
        }
    }

    private RoomMove vote(Player viewer, String author) {
        return new RoomMove(
                newId(), room, 0, new Vote(table(viewer).captions().indexOf("By " + author), null));
    }

    private static CaptionsTable table(Player viewer) {
        return read(CaptionsTable.class, viewer.caughtUp().view().table());
    }
}
