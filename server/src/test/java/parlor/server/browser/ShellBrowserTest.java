package parlor.server.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.server.limits.LoadMonitor;
import parlor.server.testing.Player;
import parlor.server.testing.SmallMachine;

/** What surrounds every page: finding one's way, and being told when something is wrong. */
class ShellBrowserTest extends BrowserScenario {
    @Test
    void aNewPageIsNamedAndFocusedAndTheHeaderCanBeSkipped() {
        console.allowRefusal(404, "/nowhere");
        Player ann = server.start().guest("Ann");
        Visitor visitor = laptop().signedInAs(ann).open("/nowhere");
        expect(visitor.heading("Page not found")).isVisible();

        visitor.page.keyboard().press("Tab");
        expect(visitor.button("Skip to the content")).isInViewport();
        visitor.audit("not-found");
        visitor.page.keyboard().press("Enter");
        visitor.page.keyboard().press("Tab");
        expect(visitor.role(AriaRole.LINK, "Back to the games")).isFocused();

        visitor.role(AriaRole.LINK, "Settings").click();
        expect(visitor.heading("Settings")).isFocused();
        PlaywrightAssertions.assertThat(visitor.page).hasTitle("Settings · Parlor");
        visitor.page.goBack();
        expect(visitor.heading("Page not found")).isFocused();
        visitor.press("Notifications").audit("bell-empty");
    }

    @Test
    void aPageThatCannotBeDrawnSaysSoAndLeadsOn() {
        console.allow("TypeError");
        Player ann = server.start().guest("Ann");
        Visitor visitor = phone().signedInAs(ann);
        visitor.page.route(
                "**/api/rooms",
                route -> route.fulfill(new Route.FulfillOptions().setBody("{\"items\":[null]}")));
        expect(visitor.open("/").heading("Something went wrong")).isVisible();
        visitor.audit("fault");

        visitor.page.unrouteAll();
        expect(visitor.press("Reload").heading("Spades")).isVisible();
    }

    @Test
    void aFullServerAndALostNetworkAreEachNamedUntilTheyPass() {
        console.allowLostConnections();
        console.allowRefusal(503, "/api/admission");
        var machine = new SmallMachine(256L << 20, 20_000);
        Player ann = server.withMachine(machine).start().guest("Ann");
        machine.shortOfMemory = true;
        server.networkTime.advance(LoadMonitor.INTERVAL);

        Visitor visitor = phone().signedInAs(ann).open("/");
        Locator trouble = visitor.page.locator(".trouble");
        expect(trouble).containsText("full");
        visitor.audit("server-full");
        // The notice may stay for minutes, so it must leave the links within reach.
        visitor.role(AriaRole.LINK, "Profile").click(new Locator.ClickOptions().setTrial(true));

        server.stop();
        visitor.page.context().setOffline(true);
        expect(trouble).containsText("You are offline");
        visitor.choose("Account", "Sign out").press("Sign out anyway");
        expect(visitor.page.locator(".toast")).containsText("Parlor can't be reached");
        visitor.audit("offline-with-toast");

        machine.shortOfMemory = false;
        server.start();
        visitor.page.context().setOffline(false);
        expect(trouble).isHidden();
    }
}
