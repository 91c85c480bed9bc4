package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Reaction;
import parlor.protocol.client.ClientMessage.RoomReact;
import parlor.protocol.server.ServerMessage.RoomReacted;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.Map;

/** Chat, reactions and muting, at a table of Spades. */
class TalkBrowserTest extends BrowserScenario {
    private CardTable table;
    private Player west;
    private Player north;

    @BeforeEach
    void start() {
        table = CardTable.spades(server.start(), Map.of());
        west = table.seat(1);
        north = table.seat(2);
    }

    @Test
    void reactionsAreGatheredByKindReadOutOnceAndSoonGone() {
        Visitor south = phone().withFakeClock().beside(table.seat(0));
        south.awaitHand(13);
        south.stopClock(Duration.ofMinutes(1));

        react(west, Reaction.APPLAUSE);
        react(north, Reaction.APPLAUSE);
        expect(reactions(south)).hasText("👏North+1");
        south.press("React").role(AriaRole.MENUITEM, "Laugh").click();
        west.awaitMessage(RoomReacted.class, heard -> heard.reaction() == Reaction.LAUGHTER);
        expect(reactions(south)).hasText(new String[] {"👏North+1", "😂South"});
        west.ok(west.saying("Well played, both of you, and now for the rest of the hand"));
        BoundingBox toast = south.page.locator(".toast").boundingBox();
        BoundingBox reacted = south.page.locator(".reactions").boundingBox();
        assertThat(toast.x).as("a toast's left edge").isGreaterThan(reacted.x + reacted.width);

        south.page.clock().runFor(2_000);
        expect(south.page.locator(".announcer").getByText("applauded"))
                .hasText("West and North applauded.");
        south.page.clock().runFor(2_000);
        expect(reactions(south)).hasCount(0);

        south.page.clock().resume();
        south.press("React").audit("react");
    }

    @Test
    void mutingHidesChatAndReactionsThroughAReloadUntilUndone() {
        west.ok(west.saying("Boo!"));
        Visitor south = phone().withFakeClock().beside(table.seat(0));
        south.choose("Table menu", "People").press("Options for West");
        south.press("Mute West").audit("people");

        south.beside(table.seat(0)).stopClock(Duration.ofMinutes(1));
        west.ok(west.saying("Hiss!"));
        react(west, Reaction.DISMAY);
        north.ok(north.saying("Pay no heed"));
        react(north, Reaction.LOVE);
        expect(reactions(south)).hasText(new String[] {"❤️North"});
        south.page.clock().resume();
        south.press("Chat, 1 unread");
        expect(south.text("2 muted messages")).isVisible();
        expect(namesAndWords(south)).hasText(new String[] {"North", "Pay no heed"});

        south.press("Close").choose("Table menu", "People").press("Options for West");
        south.press("Unmute West").press("Close");
        expect(namesAndWords(south.openChat()))
                .hasText(new String[] {"West", "Boo!", "Hiss!", "North", "Pay no heed"});
        south.say("Now, now. " + "Very".repeat(12) + " rude.").audit("chat");
    }

    @Test
    void whatWasSaidTakesItsSpeakersNewName() {
        Visitor south = laptop().beside(table.seat(0));
        west.ok(west.saying("Hello"));
        expect(namesAndWords(south)).hasText(new String[] {"West", "Hello"});

        new Http(server.uri())
                .send("PATCH", "/api/account", "{\"name\":\"Wes\"}", Http.bearer(west.session));

        expect(namesAndWords(south)).hasText(new String[] {"Wes", "Hello"});
    }

    private static void react(Player player, Reaction reaction) {
        player.ok(new RoomReact(newId(), player.room(), reaction));
    }

    private static Locator namesAndWords(Visitor visitor) {
        return visitor.chat().locator("bdi");
    }

    private static Locator reactions(Visitor visitor) {
        return visitor.page.locator(".reaction");
    }
}
