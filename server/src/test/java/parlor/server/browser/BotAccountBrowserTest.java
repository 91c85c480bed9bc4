package parlor.server.browser;

import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.server.BotLevel;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.server.testing.Player;

/** A person's way from a bot account's username to a game with it, and with a gentle bot. */
class BotAccountBrowserTest extends BrowserScenario {
    @Test
    void aPersonAddsABotInvitesItAndAlwaysSeesThatItIsOne() {
        server.start();
        Player host = server.user("Ann");
        Player robo = server.bot("Robo");
        Visitor ann = phone().signedInAs(host).open("/friends");
        ann.fill("Username or email", "robo").press("Find");
        expect(ann.text("A program plays from this account")).isVisible();
        ann.audit("bot-found").press("Add this bot");
        expect(ann.text("Bot · Online")).isVisible();
        ann.open("/r/" + host.create("spades", null)).press("Invite Robo (bot)");
        robo.ok(new InviteAnswer(
                newId(), robo.awaitMessage(InviteReceived.class, any -> true).invite(), true));
        expect(ann.role(AriaRole.GROUP, "Seat 2")).containsText("Bot");
        ann.button("Add a bot").first().click();
        ann.role(AriaRole.GROUP, "Seat 3").getByRole(AriaRole.COMBOBOX).selectOption("Gentle");
        host.awaitInfo(info -> info.seats().get(2).botLevel() == BotLevel.GENTLE);
        ann.audit("bot-account-lobby");
        ann.press("Start with 1 bot");

        Locator mark = ann.seat("Robo")
                .getByRole(AriaRole.IMG, new Locator.GetByRoleOptions().setName("Bot"));
        expect(mark).isVisible();
        robo.ok(robo.saying("Good luck"));
        expect(ann.openChat().chat()).containsText("(bot)");
    }
}
