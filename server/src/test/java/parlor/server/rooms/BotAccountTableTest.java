package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.UnratedReason;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Map;

/** How a table treats a bot account differently from a person. */
class BotAccountTableTest {
    private static TestServer server;

    @BeforeAll
    static void start() {
        server = new TestServer().start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void itIsKeptFromQuickTablesEvenWithTheCode() {
        Player bot = server.bot("Eager");
        bot.refused("not_for_bots", new QuickJoin(newId(), "spades"));
        String room =
                server.guest("Waiting").ok(new QuickJoin(newId(), "spades")).room();
        bot.refused("not_for_bots", Player.joining(room));
    }

    @Test
    void aGameIsUnratedWhileItHasASeatButNotWhileItWatches() {
        Player ann = server.user("Ann");
        String room = ann.create("euchre", null);
        server.user("Ben").join(room);
        server.user("Cat").join(room);
        Player bot = server.bot("Fourth").join(room);
        assertThat(ann.caughtUp().info().unrated().reason()).isEqualTo(UnratedReason.SEATS);

        bot.ok(new RoomSit(newId(), room, null));
        server.user("Dan").join(room);
        ann.awaitInfo(info -> Boolean.TRUE.equals(info.rated()));
    }

    @Test
    void theRoleOfHostPassesItByAndItGoesWithTheLastPerson() {
        Player host = server.guest("Host");
        String room = host.create("spades", null);
        Player bot = server.bot("Loyal").join(room);
        Player watcher = server.guest("Watcher").watch(room);
        host.start();

        host.leave();
        assertThat(bot.caughtUp().info().host()).isEqualTo(watcher.id());
        watcher.leave();
        assertThat(bot.awaitMessage(RoomClosed.class, any -> true).reason())
                .isEqualTo(CloseReason.DESERTED);
        assertThat(bot.refused("not_for_bots", Player.joining(room))).contains("Everyone has left");
    }

    @Test
    void itHostsItsOwnTableUntilAPersonSitsDown() {
        Player bot = server.bot("Opener");
        String room = bot.create("spades", null);
        server.bot("Rival").join(room);
        Player author = server.guest("Author").watch(room);
        assertThat(author.info().host()).isEqualTo(bot.id());

        author.ok(new RoomSit(newId(), room, 2));
        assertThat(author.info().host()).isEqualTo(author.id());
    }

    @Test
    void aPersonGetsASeatBeforeItWhenTheNextGameHasFewer() {
        Player host = server.guest("Host");
        String room = host.create("spades", null);
        Player bot = server.bot("Early").join(room);
        server.guest("Late").join(room);

        host.ok(new RoomNextGame(newId(), room, "wavelength", null));
        assertThat(host.info().queue()).containsExactly(bot.id());
    }

    @Test
    void aMatchWaitsForItsOnlyPersonThoughABotAccountIsConnected() {
        Player host = server.guest("Host");
        String room = host.create("euchre", Map.of("turnSeconds", 15));
        Player bot = server.bot("Patient").join(room);
        host.start();
        host.ok(new RoomDetach(newId(), room));
        int seq = bot.caughtUp().view().seq();

        for (int minute = 0; minute < 10; minute++) {
            server.time.advance(Duration.ofMinutes(1));
            bot.caughtUp();
        }
        assertThat(bot.view().seq()).isEqualTo(seq);
        assertThat(bot.info().seats().get(0).standIn()).isFalse();
        assertThat(bot.info().host()).isEqualTo(host.id());
    }

    @Test
    void aMatchOfBotsAloneRunsWithNobodyWatching() {
        Player bot = server.bot("Solo");
        bot.create("euchre", Map.of("turnSeconds", 15));
        bot.start();
        int seq = bot.view().seq();

        server.time.advance(Duration.ofSeconds(25));
        assertThat(bot.awaitView(seq + 1).seq()).isGreaterThan(seq);
    }
}
