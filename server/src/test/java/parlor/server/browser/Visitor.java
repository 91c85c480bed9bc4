package parlor.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Cookie;

import parlor.server.testing.Eventually;
import parlor.server.testing.Player;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;

/** A person at one browser tab, who finds things by what they say. */
final class Visitor {
    private static final String PLAYABLE = ".hand[aria-busy=false] button:enabled";
    private static final String QUESTION = ".decision:enabled";

    /** Presses Escape from within the page, which draws each scene without a round trip for it. */
    private static final String CATCH_UP = """
            async asked => {
              for (let scene = 0; scene < 20; scene++) {
                document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
                await null;
              }
              return document.querySelector(asked) !== null;
            }""";

    /**
     * Answers whatever the table asks as soon as it does, with a bid of six or the first choice.
     */
    private static final String PLAY_ON = """
            ([playable, question]) => {
              // Drawing hundreds of scenes that nobody sees would take longer than playing them.
              document.body.style.display = "none";
              const timer = setInterval(async () => {
                if (document.querySelector("[aria-label='Game over']")) {
                  document.body.style.display = "";
                  return clearInterval(timer);
                }
                await (%s)(playable);
                const six = [...document.querySelectorAll(`${question} label`)]
                    .find(label => label.textContent === "6");
                six?.click();
                await null;
                document.querySelector(`${playable}, ${question} button:enabled`)?.click();
              }, 50);
            }""".formatted(CATCH_UP);

    private static final String LISTEN = """
            window.heard = [];
            new MutationObserver(changes => {
              for (const { target, addedNodes } of changes) {
                if (!target.matches?.(".announcer[aria-live]")) continue;
                heard.push(...[...addedNodes].map(line => line.textContent));
              }
            }).observe(document, { childList: true, subtree: true });""";

    /** A jump of the clock would otherwise time out whatever the page happens to be fetching. */
    private static final String PATIENT_REQUESTS = """
            AbortController.prototype.abort = () => {};""";

    final Page page;
    private final boolean touch;
    private final Audit audit;
    private URI site;

    Visitor(Page page, URI site, boolean touch) {
        this.page = page;
        this.site = site;
        this.touch = touch;
        this.audit = new Audit(page);
    }

    /** Reaches the server by another address from now on. */
    Visitor through(URI other) {
        site = other;
        return this;
    }

    Visitor newTab() {
        return new Visitor(page.context().newPage(), site, touch);
    }

    /** Goes to a path on the server, or to a whole link. */
    Visitor open(String address) {
        page.navigate(site.resolve(address).toString());
        return this;
    }

    Visitor signedInAs(Player player) {
        page.context()
                .addCookies(List.of(new Cookie("parlor_session", player.session.token())
                        .setUrl(site.toString())));
        return this;
    }

    /** Opens this player's room as them, and waits until it shows. */
    Visitor beside(Player player) {
        signedInAs(player).open("/r/" + player.room());
        assertThat(button("Table menu")).isVisible();
        return this;
    }

    /** Watches a full table as this person. */
    Visitor watching(Player person, String room) {
        signedInAs(person).open("/r/" + room).press("Watch the game");
        assertThat(button("Table menu")).isVisible();
        return this;
    }

    Visitor followLink(String link, String nickname) {
        return open(link).fill("Nickname", nickname).press("Join the table");
    }

    /** Goes from a first visit to a game's set-up screen, as a guest. */
    Visitor setUp(String game, String nickname) {
        open("/").press("Play as a guest").fill("Nickname", nickname).press("Let's play");
        heading(game).click();
        return this;
    }

    /**
     * Fails unless what shows now is accessible in both themes and fits a phone. Wait for the
     * screen first. A name is audited once in a run, and names the screenshots.
     */
    Visitor audit(String screen) {
        audit.check(screen);
        return this;
    }

    Locator role(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator button(String name) {
        return role(AriaRole.BUTTON, name);
    }

    Locator heading(String name) {
        return role(AriaRole.HEADING, name);
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** Text on the page, and not its echo for a screen reader. */
    Locator text(String part) {
        return page.getByText(part).and(page.locator(":not(.announcer *)"));
    }

    Visitor fill(String label, String value) {
        field(label).fill(value);
        return this;
    }

    /** Opens the chat, unless it is open already. */
    Visitor openChat() {
        if (chat().isVisible()) {
            return this;
        }
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions()
                                .setName(Pattern.compile("^Chat(, \\d+ unread)?$")))
                .click();
        return this;
    }

    Visitor press(String name) {
        button(name).click();
        return this;
    }

    Visitor choose(String menu, String item) {
        press(menu).role(AriaRole.MENUITEM, item).click();
        return this;
    }

    Visitor register(String username, String password) {
        return fill("Username", username)
                .fill("Email", username + "@example.com")
                .fill("Password", password)
                .fill("Confirm password", password)
                .press("Create account");
    }

    Visitor say(String words) {
        openChat().fill("Message", words).field("Message").press("Enter");
        return this;
    }

    Locator chat() {
        return role(AriaRole.LOG, "Chat");
    }

    Locator seat(String name) {
        return role(AriaRole.REGION, name);
    }

    Locator hand() {
        return role(AriaRole.LIST, "Your hand").getByRole(AriaRole.BUTTON);
    }

    /** The names of the cards held, once there are this many. */
    List<String> awaitHand(int cards) {
        assertThat(hand()).hasCount(cards);
        return hand().getByRole(AriaRole.IMG).all().stream()
                .map(card -> card.getAttribute("aria-label"))
                .toList();
    }

    boolean hasPlayedFrom(int dealt) {
        int held = page.locator(".hand button").count();
        return held > 0 && held < dealt;
    }

    Locator playable() {
        return page.locator(PLAYABLE);
    }

    Locator trick() {
        return role(AriaRole.LIST, "Trick").getByRole(AriaRole.LISTITEM);
    }

    Locator question() {
        return page.locator(QUESTION);
    }

    Locator gameOver() {
        return role(AriaRole.REGION, "Game over");
    }

    /** Plays the first legal card by its corner, which is all that a fan leaves showing. */
    void playCard() {
        if (touch) {
            playable().first().tap(new Locator.TapOptions().setPosition(16, 24));
        } else {
            playable().first().click(new Locator.ClickOptions().setPosition(16, 24));
        }
    }

    /** Skips the table's pauses, then makes a plausible move if one is asked for. */
    void takeTurn() {
        if (page.evaluate(CATCH_UP, PLAYABLE + "," + QUESTION).equals(false)) {
            return;
        }
        if (playable().count() > 0) {
            playCard();
        } else if (role(AriaRole.RADIO, "3").count() > 0) {
            role(AriaRole.RADIO, "3").check();
            press("Bid 3");
        } else {
            question().getByRole(AriaRole.BUTTON).first().click();
        }
    }

    /** Has the page take its own turns to the end of the game, without a round trip for each. */
    void playOn() {
        page.evaluate(PLAY_ON, List.of(PLAYABLE, QUESTION));
    }

    /** Puts the page's clock under the test's control. It must come before the page is opened. */
    Visitor withFakeClock() {
        page.clock().install();
        page.context().addInitScript(PATIENT_REQUESTS);
        return this;
    }

    /** Stops every timer on the page, with its date this far ahead of where it was. */
    void stopClock(Duration ahead) {
        page.clock().pauseAt(((Number) page.evaluate("Date.now()")).longValue() + ahead.toMillis());
    }

    /** Waits for a script to give true. Playwright's own wait breaks the page's security policy. */
    void await(String script) {
        Eventually.eventually().alias(script).until(() -> page.evaluate(script).equals(true));
    }

    /** Answers the next request to addresses like this one with a 500. */
    Visitor failOnce(String glob) {
        var failure = new Route.FulfillOptions().setStatus(500).setBody("""
                {"code": "internal_error", "message": "The server made a mistake."}""");
        page.route(glob, route -> route.fulfill(failure), new Page.RouteOptions().setTimes(1));
        return this;
    }

    /** Answers the first socket message that contains this text with an error. */
    Visitor refuseOnce(String part) {
        var refused = new AtomicBoolean();
        page.routeWebSocket("**/ws?*", tab -> {
            WebSocketRoute server = tab.connectToServer();
            tab.onMessage(frame -> {
                if (frame.text().contains(part) && !refused.getAndSet(true)) {
                    tab.send("""
                            {"type": "error", "id": "%s", "code": "internal_error",
                             "message": "The server made a mistake."}""".formatted(
                                    frame.text().replaceFirst(".*\"id\":\"([^\"]+).*", "$1")));
                } else {
                    server.send(frame.text());
                }
            });
        });
        return this;
    }

    /** Notes, from the next page opened, all that is announced to a screen reader. */
    Visitor withScreenReader() {
        page.addInitScript(LISTEN);
        return this;
    }

    /** What has been announced since this was last asked. */
    String heard() {
        return (String) page.evaluate("heard.splice(0).map(line => line + ' ').join('')");
    }

    Locator focused() {
        return page.locator(":focus");
    }

    /** Presses these keys one after another. */
    Visitor keys(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
        return this;
    }

    /** Chooses a text size as if in another tab, which leaves whatever is open here as it is. */
    Visitor withTextAt(int percent) {
        page.evaluate("""
                textSize => {
                  localStorage["parlor.preferences"] = JSON.stringify({ textSize });
                  dispatchEvent(new StorageEvent("storage", { key: "parlor.preferences" }));
                }""", String.valueOf(percent));
        return this;
    }

    /** As when a phone is unlocked with this tab in front. */
    void wake() {
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    }
}
