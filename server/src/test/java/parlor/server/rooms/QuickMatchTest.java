package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.QuickStage;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.protocol.server.ServerMessage.QuickStatus;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Http;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Strangers finding each other, and the table without a host that they share. */
class QuickMatchTest {
    private final TestServer server =
            new TestServer().withGame(HostedGame.of(new SealedBids(), Map.of())).start();

    @AfterEach
    void stop() {
        server.close();
    }

    private static QuickJoin tap(String game) {
        return new QuickJoin(newId(), game);
    }

    private Player waiting(String name, String game) {
        Player player = server.guest(name);
        player.ok(tap(game));
        return player;
    }

    private static QuickStatus status(Player player) {
        List<QuickStatus> all = player.caughtUp().all(QuickStatus.class);
        return all.get(all.size() - 1);
    }

    private static List<String> names(RoomInfo info) {
        return info.seats().stream()
                .map(SeatInfo::user)
                .filter(Objects::nonNull)
                .map(User::name)
                .toList();
    }

    private static RoomInfo awaitPlay(Player player) {
        return player.awaitInfo(info -> info.status() == RoomStatus.PLAYING);
    }

    private static void awaitClosed(Player player, CloseReason reason) {
        player.awaitMessage(RoomClosed.class, closed -> closed.reason() == reason);
    }

    private void pass(int seconds) {
        server.time.advance(Duration.ofSeconds(seconds));
    }

    private void block(Player blocker, Player blocked) {
        new Http(server.uri())
                .send("PUT", "/api/blocks/" + blocked.id(), "", Http.bearer(blocker.session));
        blocker.awaitMessage(Contacts.class, list -> !list.contacts().isEmpty());
    }

    @Test
    void peopleWhoTapAtOnceFillOneTableAtATimeAndFullTablesStart() {
        List<Player> crowd =
                IntStream.range(0, 13).mapToObj(i -> server.guest("Guest " + i)).toList();
        crowd.stream()
                .map(player -> player.socket().send(tap("Spades")))
                .toList()
                .forEach(Player::result);

        Collection<List<Player>> tables =
                crowd.stream().collect(Collectors.groupingBy(Player::room)).values();
        assertThat(tables).map(List::size).containsExactlyInAnyOrder(4, 4, 4, 1);
        for (List<Player> table : tables) {
            if (table.size() == 4) {
                table.forEach(player -> assertThat(names(awaitPlay(player))).hasSize(4));
            } else {
                assertThat(status(table.get(0)).stage()).isEqualTo(QuickStage.GATHERING);
            }
        }
        crowd.get(0).refused("unknown_game", tap("chess"));
    }

    @Test
    void anyWaiterMayCallInBotsAfterAWaitAndNobodyHasAHostsPowers() {
        Player ann = waiting("Ann", "euchre");
        Player ben = waiting("Ben", "euchre");
        String room = ann.room();
        assertThat(ben.info().quick()).isTrue();
        assertThat(ben.info().host()).isNull();
        ann.refused("too_soon", new RoomStart(newId(), room));
        ann.refused(
                "not_host",
                new RoomConfigure(newId(), room, Map.of("target", 5), null, null, null));
        ann.refused("not_host", new RoomKick(newId(), room, ben.id()));
        ann.refused("not_host", new RoomAddBot(newId(), room, null));
        ann.refused("not_host", new RoomHandOver(newId(), room, 0, ben.id()));
        ann.refused("quick_table", new RoomSit(newId(), room, 2));

        pass(14);
        assertThat(status(ben).mayStart()).isFalse();
        pass(1);
        assertThat(status(ben).mayStart()).isTrue();
        ben.start();
        assertThat(awaitPlay(ann).seats())
                .filteredOn(seat -> seat.bot() != null)
                .hasSize(2);
        assertThat(waiting("Cy", "euchre").room()).isNotEqualTo(room);
    }

    @Test
    void aSecondTabOrAResentMessageTakesNoSecondSeatAndCancellingIsFinal() {
        Player ann = server.guest("Ann");
        Player tab = ann.newTab();
        QuickJoin first = tap("wavelength");
        List.of(ann.socket().send(first), tab.socket().send(tap("wavelength")))
                .forEach(Player::result);
        String room = ann.room();
        assertThat(tab.room()).isEqualTo(room);
        assertThat(names(tab.caughtUp().info())).containsExactly("Ann");

        ann.leave();
        server.restart();
        Player back = ann.newTab();
        assertThat(back.ok(first).room()).isEqualTo(room);
        assertThat(server.count("room_seat")).isZero();

        // One waits for one game at a time.
        back.ok(tap("wavelength"));
        ann.newTab().ok(tap("spades"));
        awaitClosed(back, CloseReason.LEFT);
        assertThat(names(waiting("Ben", "wavelength").info())).containsExactly("Ben");
    }

    @Test
    void nobodyIsDealtInWithADeadPhoneAndThoseWhoGoFreeTheirSeats() throws Exception {
        try (var relay = new Relay(server.port())) {
            Player dead = Player.guest(new ParlorClient(relay.uri()), "Dead");
            dead.ok(tap("wavelength"));
            relay.stall();
            Player ann = waiting("Ann", "wavelength");
            assertThat(status(ann).stage()).isEqualTo(QuickStage.STARTING);
            pass(5);
            assertThat(status(ann).stage()).isEqualTo(QuickStage.GATHERING);
            assertThat(names(ann.info())).containsExactly("Ann");
            assertThat(names(awaitPlay(waiting("Ben", "wavelength"))))
                    .containsExactlyInAnyOrder("Ann", "Ben");
        }

        Player cy = waiting("Cy", "spades");
        Player di = waiting("Di", "spades");
        di.ok(new RoomDetach(newId(), di.room()));
        pass(9);
        assertThat(names(cy.caughtUp().info())).hasSize(2);
        pass(1);
        assertThat(names(cy.caughtUp().info())).containsExactly("Cy");

        // A seat is not kept from somebody who needs it.
        di.ok(tap("spades"));
        di.ok(new RoomDetach(newId(), di.room()));
        List.of("Ed", "Flo", "Gus").forEach(name -> waiting(name, "spades"));
        assertThat(names(awaitPlay(cy))).containsExactlyInAnyOrder("Cy", "Ed", "Flo", "Gus");
    }

    @Test
    void blocksKeepPeopleApartAndLoneWaitersAreBroughtTogether() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        block(ann, ben);
        ann.ok(tap("spades"));
        Player cy = waiting("Cy", "spades");
        ben.ok(tap("spades"));
        assertThat(ben.room()).isNotEqualTo(ann.room());
        ben.leave();
        ben.ok(tap("euchre"));
        ann.ok(tap("euchre"));
        assertThat(ann.room()).isNotEqualTo(ben.room());

        ann.ok(tap("spades"));
        ben.ok(tap("spades"));
        ann.leave();
        pass(3);
        awaitClosed(ben, CloseReason.REGROUPED);
        assertThat(ben.ok(tap("spades")).room()).isEqualTo(cy.room());

        // A block made while both wait counts too.
        block(ben, cy);
        waiting("Di", "spades");
        Player ed = waiting("Ed", "spades");
        assertThat(names(ed.awaitInfo(info -> names(info).size() == 3)))
                .containsExactlyInAnyOrder("Cy", "Di", "Ed");
        assertThat(ed.info().status()).isEqualTo(RoomStatus.LOBBY);
    }

    @Test
    void waitersKeepTheirSeatsThroughARestartAndCountOnlyOnceTheyAreBack() {
        Player ann = waiting("Ann", "spades");
        Player ben = waiting("Ben", "spades");
        server.restart();
        Player cy = waiting("Cy", "spades");
        assertThat(cy.room()).isNotEqualTo(ann.room());
        cy.leave();
        ann = ann.resumed();
        ben.resumed();
        cy.ok(tap("spades"));
        waiting("Di", "spades");
        assertThat(names(awaitPlay(ann))).containsExactlyInAnyOrder("Ann", "Ben", "Cy", "Di");
    }

    @Test
    void aTableThatFilledBehindTheMatchmakersBackPassesThePlayerOn() {
        Player ann = waiting("Ann", "wavelength");
        awaitPlay(waiting("Ben", "wavelength"));
        server.jdbi()
                .useHandle(handle ->
                        handle.execute("UPDATE open_table SET kind = 'waiting', free_seats = 1"));
        Player cy = waiting("Cy", "wavelength");
        assertThat(cy.room()).isNotEqualTo(ann.room());
        assertThat(cy.all(Ack.class)).hasSize(1);
    }

    @Test
    void aGroupCountsDownSeatsLatecomersAndPlaysAgainWithThoseWhoWantTo() {
        Player ann = waiting("Ann", "bids");
        pass(20);
        assertThat(status(ann).mayStart()).isFalse();
        Player ben = waiting("Ben", "bids");
        pass(10);
        Player cy = waiting("Cy", "bids");
        assertThat(status(cy).clock()).isEqualTo(new Countdown(5000, 15_000));
        pass(5);
        String first = awaitPlay(ann).matchId();
        Player di = waiting("Di", "bids");
        assertThat(di.info().matchId()).isEqualTo(first);
        assertThat(di.view().you()).isNotNull();
        di.leave();
        assertThat(di.ok(tap("bids")).room()).isNotEqualTo(ann.room());
        di.leave();

        ann.caughtUp().ok(ann.moving(new Pass()));
        ann.start();
        ben.start();
        assertThat(status(cy).stage()).isEqualTo(QuickStage.DECIDING);
        assertThat(status(cy).ready()).containsExactly(ann.id(), ben.id());
        pass(30);
        RoomInfo second = ann.awaitInfo(info -> !first.equals(info.matchId()));
        assertThat(names(second)).containsExactly("Ann", "Ben");
        assertThat(second.spectators())
                .map(spectator -> spectator.user().name())
                .containsExactly("Cy");

        server.restart();
        assertThat(ann.resumed().info())
                .returns(true, RoomInfo::quick)
                .returns(null, RoomInfo::host)
                .returns(second.matchId(), RoomInfo::matchId);
    }

    @Test
    void everyGameStartsWithEnoughStrangersAndOneForOneMayBePlayedAlone() {
        for (HostedGame hosted : TestServer.BUILT_IN) {
            GameSpec game = hosted.spec();
            Map<String, Object> options = Options.of(game, game.quickOptions()).values();
            int wanted = Math.max(game.minPlayers(), hosted.minPlayers(options));
            List<Player> players = IntStream.range(0, Math.max(2, wanted))
                    .mapToObj(i -> waiting("Guest " + i, game.id()))
                    .toList();
            if (players.size() < hosted.seats(options)) {
                pass(15);
            }
            players.forEach(player -> assertThat(names(awaitPlay(player))).hasSameSizeAs(players));
            players.forEach(Player::leave);
            if (game.minPlayers() == 1) {
                Player alone = waiting("Ann", game.id());
                pass(15);
                alone.start();
                assertThat(alone.info().status()).isEqualTo(RoomStatus.PLAYING);
            }
        }
    }

    @Test
    void aMatchThatOnlyAHostCouldEndEndsWhenTooFewAreLeft() {
        Player ann = waiting("Ann", "guesswhat");
        Player ben = waiting("Ben", "guesswhat");
        Player cy = waiting("Cy", "guesswhat");
        pass(15);
        awaitPlay(ann);
        ben.leave();
        cy.close();
        ann.awaitInfo(
                info -> info.seats().stream().filter(seat -> seat.online()).count() == 1);
        pass(29);
        assertThat(ann.caughtUp().info().status()).isEqualTo(RoomStatus.PLAYING);
        pass(1);
        assertThat(ann.caughtUp().info().status()).isEqualTo(RoomStatus.FINISHED);
        assertThat(server.count("match_player")).isEqualTo(3);
    }

    @Test
    void aRematchWaitsForAStrangerInPlaceOfSomeoneWhoLeft() {
        Player ann = waiting("Ann", "wavelength");
        Player ben = waiting("Ben", "wavelength");
        awaitPlay(ann);
        ann.caughtUp().ok(ann.moving(new GiveUp()));
        ben.leave();
        ann.start();
        Player cy = waiting("Cy", "wavelength");
        assertThat(names(awaitPlay(cy))).containsExactlyInAnyOrder("Ann", "Cy");
    }
}
