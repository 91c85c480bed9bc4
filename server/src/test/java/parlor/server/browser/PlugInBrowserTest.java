package parlor.server.browser;

import static parlor.server.testing.Eventually.eventually;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.testing.Player;
import parlor.server.testing.PlugIn;

import java.io.IOException;
import java.nio.file.Path;

/** The template's game in a browser, under the real content security policy. */
class PlugInBrowserTest extends BrowserScenario {
    @TempDir
    private Path work;

    @Test
    void twoFriendsPlayItOnItsOwnScreenAndFindItInHistory() throws IOException {
        server.withGame(new PlugIn("noughts", work).load()).start();
        Visitor ann =
                laptop().setUp("Noughts", "Ann").audit("plug-in-set-up").press("Create table");
        Visitor ben = phone().followLink(ann.field("Link to this table").inputValue(), "Ben");
        ann.press("Start the game").press("Cell 1: empty");
        ben.press("Cell 4: empty");
        expect(ben.button("Cell 2: empty")).isDisabled();
        ann.page.reload();
        ann.press("Cell 2: empty");
        expect(ben.button("Cell 2: X")).isVisible();
        ben.audit("plug-in-turn").press("Cell 5: empty");
        ann.press("Cell 3: empty");

        expect(ann.text("You win!").first()).isVisible();
        expect(ben.text("A line after 5 marks").first()).isVisible();
        ben.audit("plug-in-over").open("/games").audit("plug-in-history");
        ben.page
                .getByRole(AriaRole.LINK)
                .filter(new Locator.FilterOptions().setHasText("Noughts"))
                .first()
                .click();
        expect(ben.button("Cell 3: X")).isDisabled();
        ben.audit("plug-in-past-game");

        console.allowLostConnections();
        console.allowRefusal(404, "/api/games/");
        server.withoutGame("noughts").restart();
        ben.page.reload();
        expect(ben.text("no longer hosts")).isVisible();
        ben.audit("removed-game").open("/games");
        expect(ben.text("A line after 5 marks")).isVisible();
    }

    @Test
    void withoutAScreenItHasButtonsAndABot() throws IOException {
        server.withGame(new PlugIn("plain", work)
                        .withResource("screens/plain/screen.js", null)
                        .withResource("screens/plain/screen.css", null)
                        .load())
                .withQuickBots()
                .start();
        Player player = server.guest("Ann");
        player.create("plain", null);
        player.start();
        Visitor ann = phone().beside(player);

        expect(ann.button("Mark 4")).isVisible();
        ann.audit("plug-in-plain").press("Mark 4");

        eventually().until(() -> player.isAsked() && player.view().you().legal().size() == 7);
        expect(ann.button("Mark 4")).isHidden();

        Visitor tv = laptop().open("/tv/" + player.room());
        expect(tv.role(AriaRole.REGION, "The table")).containsText("X");
        expect(tv.heading("Ann's turn")).isVisible();
        tv.audit("tv-plug-in");
    }
}
