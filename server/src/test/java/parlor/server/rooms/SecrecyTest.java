package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.GameJson.BlindNil;
import parlor.server.testing.GameJson.Discard;
import parlor.server.testing.GameJson.EuchreTable;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Nobody is sent what they may not know, on any path. */
class SecrecyTest {
    private static final Pattern CARD = Pattern.compile("\\b[2-9TJQKA][CDHS]\\b");

    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private static Set<String> cardsSentTo(Player... sockets) {
        return Stream.of(sockets)
                .flatMap(socket -> socket.caughtUp().transcript().stream())
                .flatMap(json -> CARD.matcher(json).results())
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }

    @Test
    void aSeatAndASpectatorLearnOnlyTheirOwnCardsAndThosePlayed() {
        var table = CardTable.spades(server, null);
        Player seat = table.seat(1);
        Set<String> own = seat.you().hand().stream().map(Card::code).collect(Collectors.toSet());
        Player spectator = server.guest("Watcher").watch(table.room);
        var played = new HashSet<String>();
        for (int i = 0; i < 30; i++) {
            if (table.toMove().plausibleMove().move() instanceof Play play) {
                played.add(play.card().code());
            }
            table.play(1);
        }
        assertThat(seat.send(seat.moving(new Bid(1)))).isInstanceOf(ErrorReply.class);
        spectator.refused("room_full", Player.joining(table.room));

        assertThat(cardsSentTo(spectator, spectator.resumed())).isEqualTo(played);
        played.addAll(own);
        assertThat(cardsSentTo(seat, seat.resumed())).isEqualTo(played);
    }

    @Test
    void euchresKittyAndDiscardReachNobodyElseEvenThroughHistory() {
        var table = new CardTable(server::guest, "euchre", null).start();
        Player spectator = server.guest("Watcher").watch(table.room);
        Player maker = table.toMove();
        Set<String> own = maker.you().hand().stream().map(Card::code).collect(Collectors.toSet());
        Card upcard = read(EuchreTable.class, maker.view().table()).upcard();
        maker.ok(maker.moving(new Order(false)));
        table.awaitView(1);
        Player dealer = table.toMove();
        Card discard = dealer.you().hand().stream()
                .filter(card -> !card.equals(upcard))
                .findFirst()
                .orElseThrow();
        dealer.ok(dealer.moving(new Discard(discard)));
        table.awaitView(2);
        var shown = new HashSet<>(Set.of(upcard.code()));
        for (int i = 0; i < 19; i++) {
            shown.add(((Play) table.toMove().plausibleMove().move()).card().code());
            table.play(1);
        }
        assertThat(maker.send(maker.moving(new Bid(1)))).isInstanceOf(ErrorReply.class);

        var http = new Http(server.uri());
        for (Player viewer : List.of(maker, spectator)) {
            http.get("/api/games/" + viewer.info().matchId(), Http.bearer(viewer.session))
                    .error(404, "game_not_found");
        }
        assertThat(cardsSentTo(spectator, spectator.resumed())).isEqualTo(shown);
        shown.addAll(own);
        assertThat(cardsSentTo(maker, maker.resumed())).isEqualTo(shown);
    }

    @Test
    void aHandIsNotSentBeforeABlindNilChoiceWhichIsAskedOnce() {
        var table = CardTable.spades(server, Map.of("blindNil", "always"));
        Player bold = table.toMove();
        assertThat(cardsSentTo(bold, bold.resumed())).isEmpty();

        bold.ok(bold.moving(new BlindNil(true)));
        server.restart();
        Player refreshed = bold.resumed();
        assertThat(refreshed.you().hand()).hasSize(13);
        assertThat(refreshed.you().legal()).isEmpty();
    }
}
