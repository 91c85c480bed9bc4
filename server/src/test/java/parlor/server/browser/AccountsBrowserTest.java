package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

class AccountsBrowserTest extends BrowserScenario {
    private static final String PASSWORD = "ace of spades";

    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void mistakesInRegisteringAppearBesideTheirFields() {
        console.allowRefusal(400, "/api/users");
        Visitor visitor = phone().open("/")
                .fill("Username", "so")
                .fill("Email", "south@example.com")
                .fill("Password", PASSWORD)
                .fill("Confirm password", "another")
                .press("Create account");

        expect(visitor.field("Username")).hasAccessibleDescription(Pattern.compile("at least 3"));
        expect(visitor.field("Username")).isFocused();
        expect(visitor.field("Confirm password"))
                .hasAccessibleDescription(Pattern.compile("not the same"));
        expect(visitor.field("Email")).hasAttribute("aria-invalid", "false");
        visitor.audit("register-mistakes");

        visitor.fill("Username", "south")
                .fill("Confirm password", PASSWORD)
                .press("Create account");
        expect(visitor.heading("What shall we play, south?")).isVisible();
    }

    @Test
    void signingOutReachesEveryTabAndSigningInLeadsToTheHub() {
        console.allowRefusal(401, "/api/sessions");
        Visitor visitor = laptop().open("/signin");
        visitor.role(AriaRole.LINK, "Join now").click();
        visitor.register("south", PASSWORD);
        expect(visitor.heading("Your open tables")).isVisible();
        Visitor otherTab = visitor.newTab().open("/new/spades").press("Create table");
        expect(otherTab.button("Copy link")).isVisible();

        visitor.choose("Account", "Sign out");
        expect(visitor.heading("Create your account")).isVisible();
        expect(otherTab.field("Nickname")).isVisible();

        visitor.open("/signin").fill("Username or email", "South@Example.com");
        visitor.fill("Password", "a wrong guess").press("Sign in");
        expect(visitor.page.getByRole(AriaRole.ALERT)).containsText("do not match");
        visitor.audit("sign-in-refused");
        visitor.fill("Password", PASSWORD).press("Sign in");
        expect(visitor.text("Waiting to start")).isVisible();
    }

    @Test
    void aGuestWhoRegistersMidHandComesBackToTheSameCards() {
        Visitor south = phone().beside(spadesAtSouthsTurn().seat(0));
        List<String> cards = south.awaitHand(13);

        south.choose("Account", "Create an account").register("southerner", PASSWORD);

        assertThat(south.awaitHand(13)).isEqualTo(cards);
        south.playCard();
        expect(south.hand()).hasCount(12);
    }

    @Test
    void theFirstPageIsSmallAndLoadsWithoutErrors() {
        fullDevices = true;
        Visitor visitor = phone();
        var requests = new ArrayList<Request>();
        var complaints = new ArrayList<String>();
        visitor.page.onRequest(requests::add);
        visitor.page.onConsoleMessage(message -> complaints.add(message.text()));

        expect(visitor.open("/").button("Create account")).isVisible();

        int bytes = List.copyOf(requests).stream()
                .mapToInt(request -> request.sizes().responseBodySize)
                .sum();
        assertThat(bytes).isBetween(10_000, 150_000);
        assertThat(complaints).isEmpty();
    }

    @Test
    void wrongAddressesSaySoAndTheLogoLeadsHome() {
        console.allowRefusal(404, "/api/rooms/BBBBBB");
        console.allowRefusal(404, "/nowhere");
        Visitor visitor = phone();
        expect(visitor.open("/r/BBBBBB").heading("No table here")).isVisible();
        expect(visitor.open("/nowhere").heading("Page not found")).isVisible();

        visitor.role(AriaRole.LINK, "Parlor home").click();
        expect(visitor.heading("Create your account")).isVisible();
    }
}
