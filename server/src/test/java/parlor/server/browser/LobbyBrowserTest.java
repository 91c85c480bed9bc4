package parlor.server.browser;

import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.SeatInfo;
import parlor.server.testing.CardTable;
import parlor.server.testing.Player;

import java.util.List;
import java.util.Map;

/** A room between matches: a crowd, the queue, and seats that change hands. */
class LobbyBrowserTest extends BrowserScenario {
    @Test
    void twentyLongNamesFitAndTheHostChoosesWhoOfThemPlaysCards() {
        Player first = server.start().guest(longName(0));
        String room = first.create("guesswhat", Map.of());
        for (int i = 1; i < 20; i++) {
            server.guest(longName(i)).join(room);
        }
        Visitor host = phone().beside(first);
        expect(host.text("20 here")).isVisible();
        expect(host.button("Start the game")).isInViewport();
        host.audit("lobby-crowded").press("Table menu").audit("table-menu");
        host.role(AriaRole.MENUITEM, "People").click();
        host.audit("people-crowded").press("Close");

        host.press("Change game").press("Euchre 4 play, 16 waiting");
        expect(host.text("16 waiting for a turn")).isVisible();
        host.audit("lobby-with-queue").press("Queue");
        host.press("Move " + longName(6) + " to the front");
        expect(host.page.getByRole(AriaRole.DIALOG).getByRole(AriaRole.LISTITEM).first())
                .containsText(longName(6));
        host.press("Swap " + longName(6) + " in").audit("queue");
        host.press("Give " + longName(6) + " the seat of " + longName(1));

        expect(host.role(AriaRole.GROUP, "Seat 2")).containsText(longName(6));
    }

    @Test
    void howToPlayIsOfferedUntilItIsReadRefusedOrPlayed() {
        Player ann = server.start().guest("Ann");
        ann.create("spades", Map.of());
        Visitor host = phone().beside(ann);
        Locator offer = host.role(AriaRole.REGION, "Your first time");
        expect(offer).isInViewport();
        expect(host.page.getByRole(AriaRole.DIALOG)).hasCount(0);
        host.press("New to Spades? Learn it in a minute");
        expect(host.page.locator(".step")).hasCount(4);
        expect(host.text("is a promise to win no trick")).isHidden();
        host.text("The finer points").click();
        expect(host.text("is a promise to win no trick")).isVisible();
        expect(host.beside(ann).button("Change game")).isVisible();
        expect(offer).isHidden();

        ann.create("wavelength", Map.of());
        host.beside(ann).press("I know Wavelength");
        expect(offer).isHidden();
        expect(host.beside(ann).button("Change game")).isVisible();
        expect(offer).isHidden();

        ann.create("euchre", Map.of());
        host.beside(ann).press("Start with 3 bots").awaitHand(5);
        host.await("'parlor.introduced.euchre' in localStorage");
    }

    /** As long as a name may be. */
    private static String longName(int person) {
        return "%02d Alexandria Featherton".formatted(person);
    }

    @Test
    void aResultKeepsItsNamesAfterASwapWithABotAndAReload() {
        Player south = server.withQuickBots().start().guest("South");
        south.create("euchre", Map.of("target", 5));
        south.start();
        CardTable.playOn(List.of(south));
        List<String> bots =
                south.info().seats().stream().skip(1).map(SeatInfo::bot).toList();

        south.ok(new RoomSit(newId(), south.room(), 1));
        Visitor reloaded = phone().beside(south);

        expect(reloaded.gameOver().locator(".final-scores .pair"))
                .hasText(
                        new String[] {"South & " + bots.get(1), bots.get(0) + " & " + bots.get(2)});
    }
}
