package parlor.games.meme;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.meme.wire.MemeMove.ChooseCaption;
import parlor.games.meme.wire.MemePhase;
import parlor.games.meme.wire.MemePlayer;
import parlor.games.meme.wire.MemePresence;
import parlor.games.meme.wire.MemeSeatView;
import parlor.games.meme.wire.MemeTable;
import parlor.protocol.GameData;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.RoomStatus;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;
import parlor.server.text.Digests;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The Meme Game over real sockets: secrets, clocks, comings and goings, and restarts. */
class MemeRoomTest {
    private final TestServer server = new TestServer().start();
    private final Player ann = server.guest("Ann");
    private final String room = ann.create("meme", null);
    private final Player ben = server.guest("Ben").join(room);

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aRightChoiceAndAWrongOneLookTheSameUntilTheResult() throws IOException {
        Player cy = server.guest("Cy").join(room);
        Player watcher = server.guest("Dee").watch(room);
        ann.start();
        MemeTable before = table(ann);
        choose(ann, AnswerKey.right(asSent(before)));
        choose(ben, AnswerKey.wrong(asSent(before)));

        assertThat(table(watcher).players())
                .containsExactly(
                        new MemePlayer(0, 0, true, MemePresence.HERE),
                        new MemePlayer(1, 0, true, MemePresence.HERE),
                        new MemePlayer(2, 0, false, MemePresence.HERE));
        assertThat(table(watcher))
                .usingRecursiveComparison()
                .ignoringFields("players")
                .isEqualTo(before);
        for (Player viewer : List.of(ann, ben, cy, watcher, cy.resumed())) {
            assertThat(viewer.log().rounds()).isEmpty();
            assertThat(viewer.transcript())
                    .noneMatch(json -> json.contains("\"best\"") || json.contains(".svg"));
        }
        assertThat(cy.transcript()).noneMatch(json -> json.contains("\"choice\""));

        Http.Reply picture = new Http(server.uri()).get(before.picture().url());
        assertThat(before.picture().url())
                .endsWith(Digests.sha256(picture.response().body()));
        assertThat(picture.header("Content-Type")).isEqualTo("image/svg+xml");
        assertThat(picture.header("Cache-Control")).contains("immutable");
        assertThat(picture.text()).doesNotContain(before.captions());
        new Http(server.uri()).get("/api/memes/pictures/%00").error(404, "not_found");

        choose(cy, AnswerKey.right(asSent(before)));
        assertThat(table(watcher).result().best()).isEqualTo(AnswerKey.best(asSent(before)));
        assertThat(table(watcher).players()).map(MemePlayer::score).containsExactly(5, 0, 5);
    }

    @Test
    void aRestartMidRoundKeepsChoicesAndTheGameGoesOnAsPeopleComeAndGo() {
        ann.start();
        assertThat(ann.view().clock()).isEqualTo(new Countdown(33_000, 30_000));
        int right = AnswerKey.right(asSent(table(ann)));
        choose(ann, right);
        MemeTable before = table(ben);
        server.time.advance(Duration.ofSeconds(25));

        server.stop();
        server.time.advance(Duration.ofSeconds(90));
        server.start();
        Player annAgain = ann.resumed();
        Player benAgain = ben.resumed();
        assertThat(table(benAgain)).isEqualTo(before);
        assertThat(benAgain.view().clock().remainingMillis()).isGreaterThanOrEqualTo(30_000);
        assertThat(read(MemeSeatView.class, annAgain.view().you()).choice()).isEqualTo(right);

        Player late = server.guest("Cy").join(room);
        choose(late, right);
        RoomMove tooLate = benAgain.moving(new ChooseCaption(right));
        server.time.advance(Duration.ofSeconds(33));
        benAgain.refused("stale_step", tooLate);
        assertThat(annAgain.caughtUp().view().clock()).isEqualTo(new Countdown(8_000, 8_000));

        benAgain.close();
        annAgain.awaitInfo(info -> !info.seats().get(1).online());
        server.time.advance(Duration.ofSeconds(8));
        choose(annAgain, AnswerKey.right(asSent(table(annAgain))));
        late.leave();
        assertThat(table(annAgain).phase()).isEqualTo(MemePhase.CHOOSING);
        server.time.advance(Duration.ofSeconds(22));
        assertThat(table(annAgain).phase()).isEqualTo(MemePhase.REVEALING);

        server.time.advance(Duration.ofSeconds(8));
        choose(annAgain, AnswerKey.wrong(asSent(table(annAgain))));
        assertThat(annAgain.info().status()).isEqualTo(RoomStatus.FINISHED);
        assertThat(table(annAgain).players()).map(MemePlayer::score).containsExactly(10, 0, 5);
        assertThat(annAgain.log().rounds()).hasSize(3);
    }

    @Test
    void onlyALatecomerWithNothingAtStakeIsHandedASeat() {
        ann.start();
        int right = AnswerKey.right(asSent(table(ann)));
        choose(ben, right);
        ben.close();
        ann.awaitInfo(info -> !info.seats().get(1).online());
        Player cy = server.guest("Cy").join(room);
        choose(cy, right);
        ann.refused("bad_user", new RoomHandOver(newId(), room, 1, cy.id()));
        choose(ann, right);
        ann.refused("bad_user", new RoomHandOver(newId(), room, 1, cy.id()));

        Player tablet = server.guest("Ben").join(room);
        Player dee = server.guest("Dee").join(room);
        cy.leave();
        ann.leave();
        assertThat(tablet.caughtUp().info().host()).isEqualTo(tablet.id());
        tablet.refused("bad_user", new RoomHandOver(newId(), room, 1, tablet.id()));
        tablet.ok(new RoomHandOver(newId(), room, 1, dee.id()));
        assertThat(dee.caughtUp().view().you().seat()).isOne();
    }

    private static void choose(Player player, int caption) {
        player.ok(player.caughtUp().moving(new ChooseCaption(caption)));
    }

    private static MemeTable table(Player player) {
        return read(MemeTable.class, player.caughtUp().view().table());
    }

    private static GameJson.MemeTable asSent(MemeTable table) {
        return read(GameJson.MemeTable.class, new GameData("meme", table));
    }
}
