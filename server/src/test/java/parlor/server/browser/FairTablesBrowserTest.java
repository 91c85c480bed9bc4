package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.server.RoomStatus;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Who is shown what, and who is let in: TVs, latecomers, guests and ratings. */
class FairTablesBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void aTvInAPlayersBrowserFollowsTheNightWithoutTheirSecrets() {
        Player ann = server.guest("Ann");
        String room = ann.create("guesswhat", null);
        server.guest("Ben").join(room);
        Visitor tv = laptop().signedInAs(ann);
        var frames = new ArrayList<String>();
        tv.page.onWebSocket(socket -> socket.onFrameReceived(frame -> frames.add(frame.text())));
        expect(tv.open("/tv/" + room).heading("Guess What")).isVisible();

        ann.ok(new RoomNextGame(newId(), room, "wavelength", null));
        ann.start();
        ann.ok(ann.moving(new Word("zeppelin")));
        expect(tv.role(AriaRole.LIST, "This round")).containsText("Ready");
        tv.audit("tv-wavelength");
        ann.ok(ann.moving(new GiveUp()));
        ann.ok(new RoomNextGame(newId(), room, "spades", null));
        expect(tv.role(AriaRole.LIST, "Players")).containsText("Free seat");
        tv.audit("tv-card-lobby");
        ann.start();
        expect(tv.seat("Ann")).isVisible();
        tv.audit("tv-spades");
        ann.ok(new RoomEnd(newId(), room));
        expect(tv.gameOver()).containsText("Ended early");
        tv.audit("tv-card-finale");
        expect(tv.role(AriaRole.REGION, "How to join")).containsText(room);

        expect(tv.hand()).hasCount(0);
        expect(tv.button("Notifications")).hasCount(0);
        assertThat(frames)
                .anyMatch(frame -> frame.contains("bidding"))
                .noneMatch(Pattern.compile("\"/?you\\b|zeppelin").asPredicate());
    }

    @Test
    void aLatecomerAsksToPlayAndTheHostChoosesTheirSeat() {
        Player south = server.guest("South");
        south.ok(new RoomCreate(newId(), "euchre", Map.of(), null, true));
        south.start();
        Visitor host = phone().beside(south);
        Visitor late = phone().followLink("/r/" + south.room(), "Lee");
        expect(late.heading("The game has begun")).isVisible();
        late.audit("game-has-begun").press("Ask to play");
        expect(late.button("Stop asking")).isVisible();
        expect(late.audit("asking-to-play").hand()).hasCount(0);

        expect(host.button("Answer")).isVisible();
        host.audit("asked-for-a-seat").press("Answer");
        host.audit("answer-request").text("your partner").click();
        expect(late.hand()).hasCount(5);
        assertThat(south.caughtUp().info().seats().get(2).user().name()).isEqualTo("Lee");
    }

    @Test
    void aHostWhoseSeatWasGivenAwayIsToldAndTakesItBack() {
        var table = CardTable.spades(server, Map.of());
        Player stranger = server.guest("שרה").watch(table.room);
        table.seat(0).close();
        table.seat(1).awaitInfo(info -> !info.seats().get(0).online());
        server.time.advance(Duration.ofSeconds(35));
        table.seat(1).ok(new RoomHandOver(newId(), table.room, 0, stranger.id()));

        Visitor host = phone().signedInAs(table.seat(0)).open("/r/" + table.room);
        expect(host.text("has your seat")).isVisible();
        host.audit("seat-given-away").press("Take it back");
        expect(host.hand()).hasCount(13);
    }

    @Test
    void aGuestWhoSignsInKeepsTheirSeatAndGamesAndMakesTheGameRated() {
        server.user("Ann");
        Player guest = server.guest("Annie");
        WordGames.win(guest, server.guest("Pal"), 1);
        var table = new CardTable(
                name -> name.equals("South") ? guest : server.user(name), "euchre", null);
        Visitor phone = phone().beside(guest);
        expect(phone.text("will not be rated: you are playing without an account"))
                .isVisible();
        phone.audit("lobby-unrated").choose("Account", "Sign out");
        phone.audit("guest-sign-out").press("Move them to my account");
        phone.fill("Username or email", "ann").fill("Password", "correct horse");
        phone.audit("sign-in-as-guest").press("Sign in");

        expect(phone.text("This game will be rated")).isVisible();
        phone.press("Start the game");
        assertThat(table.seat(1)
                        .awaitInfo(info -> info.status() == RoomStatus.PLAYING)
                        .rated())
                .isTrue();
        expect(phone.open("/games").text("With Pal")).isVisible();
    }

    @Test
    void aPodiumHasEveryoneWhoTies() {
        for (String pair : List.of("Ann Ben", "Cat Dov")) {
            String[] names = pair.split(" ", 2);
            WordGames.win(server.user(names[0]), server.user(names[1]), 1);
        }
        WordGames.lose(server.user("Eve"), server.user("Fay"));
        Visitor phone = phone().open("/leaderboard?game=wavelength");

        expect(phone.role(AriaRole.LIST, "Podium").locator("bdi")).hasCount(4);
        phone.audit("podium-tie");
    }
}
