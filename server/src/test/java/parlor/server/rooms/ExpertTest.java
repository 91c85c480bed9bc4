package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.advice.Hint;
import parlor.protocol.advice.Reason;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomHint;
import parlor.protocol.client.ClientMessage.RoomSetBot;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.BotLevel;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson;
import parlor.server.testing.LastMoveAdvisor;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Where rooms use the expert: bots' seats and hints. */
class ExpertTest {
    private final LastMoveAdvisor expert = new LastMoveAdvisor();
    private final TestServer server =
            new TestServer().withQuickBots().withExpert("euchre", expert).start();

    @AfterEach
    void stop() {
        expert.gate.complete(null);
        server.close();
    }

    private static RoomHint hint(Player player) {
        return new RoomHint(newId(), player.room());
    }

    @Test
    void botsAreExpertsUnlessTheHostSaysOtherwiseAndKeepTheirLevel() {
        Player host = server.guest("Host");
        String room = host.create("euchre", Map.of("target", 5));
        host.ok(new RoomAddBot(newId(), room, 1));
        host.refused("bad_seat", new RoomSetBot(newId(), room, 2, BotLevel.BASIC));
        server.guest("Other")
                .watch(room)
                .refused("not_host", new RoomSetBot(newId(), room, 1, BotLevel.BASIC));
        host.ok(new RoomSetBot(newId(), room, 1, BotLevel.BASIC));
        host.ok(new RoomAddBot(newId(), room, 3));
        host.ok(new RoomSetBot(newId(), room, 3, BotLevel.GENTLE));
        host.ok(new RoomSit(newId(), room, 1));
        server.restart();

        Player again = host.resumed();
        again.start();
        assertThat(again.info().seats())
                .map(SeatInfo::botLevel)
                .containsExactly(BotLevel.BASIC, null, BotLevel.EXPERT, BotLevel.GENTLE);
        again.refused("match_in_progress", new RoomSetBot(newId(), room, 2, BotLevel.BASIC));
        CardTable.playOn(List.of(again));
        assertThat(expert.asked).map(knowledge -> knowledge.seat()).containsOnly(2);
        assertThat(expert.threads).allMatch(name -> name.startsWith("search-"));
    }

    @Test
    void aHintComesOnlyOnOnesTurnAtAnUnratedTableThatAllowsThem() {
        Player rated = new CardTable(server::user, "euchre", Map.of("hints", true))
                .start()
                .toMove();
        rated.refused("no_hints", hint(rated));
        Player strict = server.guest("Strict");
        strict.create("euchre", null);
        strict.start();
        strict.refused("no_hints", hint(strict));

        Player ann = server.guest("Ann");
        Player ben = server.guest("Ben").join(ann.create("euchre", Map.of("hints", true)));
        Player watcher = server.guest("Watcher").watch(ann.room());
        ann.start();
        eventually().until(() -> ann.isAsked() || ben.isAsked());
        Player mover = ann.isAsked() ? ann : ben;
        Player waiter = ann.isAsked() ? ben : ann;
        waiter.refused("not_your_turn", hint(waiter));
        watcher.refused("not_your_turn", hint(watcher));
        server.guest("Stranger").refused("not_member", hint(ann));

        assertThat(List.of(rated, strict, mover))
                .map(player -> player.info().hints())
                .containsExactly(null, null, true);
        Hint hint = mover.ok(hint(mover)).hint();
        assertThat(hint.step()).isEqualTo(mover.you().step());
        assertThat(hint.choices())
                .map(choice -> GameJson.typed(choice.move()))
                .containsExactlyInAnyOrderElementsOf(mover.you().legal());
        assertThat(hint.reason())
                .isEqualTo(
                        new Reason("all goes well", 100, hint.choices().get(1).move(), 0));
        assertThat(waiter.caughtUp().transcript()).noneMatch(json -> json.contains("choices"));
    }

    @Test
    void peopleMoveWhileEverySearchIsStuck() {
        Player ann = server.guest("Ann");
        ann.create("euchre", Map.of("hints", true));
        ann.start();
        eventually().until(ann::isAsked);
        expert.gate = new CompletableFuture<>();
        CompletableFuture<ServerMessage> hint = ann.socket().send(hint(ann));

        ann.ok(ann.plausibleMove());
        new CardTable(server::guest, "euchre", null).start().play(10);
        assertThat(hint).isNotDone();
        expert.gate.complete(null);
        assertThat(((Ack) Player.result(hint)).hint().step())
                .isLessThan(ann.you().step());
    }
}
