package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PushService;
import parlor.server.testing.PushService.Device;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Notifications in a browser. Chromium can subscribe only at its maker's service, so the page is
 * given a subscription at the test's, and the test hands what arrives there to the real worker.
 */
class PushBrowserTest extends BrowserScenario {
    private static final String SUBSCRIBING = """
            const given = %s;
            const subscription = {
              endpoint: given.endpoint,
              toJSON: () => given,
              unsubscribe: async () => localStorage.removeItem("subscribed"),
            };
            PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
            PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
              localStorage.subscribed = applicationServerKey;
              return subscription;
            };
            const ask = Notification.requestPermission;
            Notification.requestPermission = () => { localStorage.asked = true; return ask(); };""";

    private static final String IN_WORKER = """
            const show = registration.showNotification.bind(registration);
            const tell = async () => (await clients.matchAll({ includeUncontrolled: true })).forEach(tab => tab.postMessage({ open: new URL(tab.url).pathname, shown: true }));
            registration.showNotification = (...notice) => show(...notice).then(tell);""";

    private final PushService service = new PushService();

    @AfterEach
    void stopService() {
        service.close();
    }

    private Visitor subscribing(Device device) {
        Visitor visitor = laptopWithNotifications();
        visitor.page.context().addInitScript(SUBSCRIBING.formatted(device.json()));
        return visitor;
    }

    private static JsonObject with(String... namesAndValues) {
        var parameters = new JsonObject();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            parameters.addProperty(namesAndValues[i], namesAndValues[i + 1]);
        }
        return parameters;
    }

    /** The page's service worker, as the browser's own tools reach it. */
    private final class Worker {
        private final CDPSession tools;
        private String registration;
        private String target;

        Worker(Visitor visitor) {
            tools = visitor.page.context().newCDPSession(visitor.page);
            tools.on(
                    "ServiceWorker.workerVersionUpdated",
                    event -> event.getAsJsonArray("versions").forEach(each -> {
                        JsonObject version = each.getAsJsonObject();
                        if (version.has("targetId")
                                && version.get("status").getAsString().equals("activated")) {
                            registration = version.get("registrationId").getAsString();
                            target = version.get("targetId").getAsString();
                        }
                    }));
            tools.send("ServiceWorker.enable");
            visitor.page.waitForCondition(() -> target != null);
        }

        void deliver(String push) {
            tools.send(
                    "ServiceWorker.deliverPushMessage",
                    with(
                            "origin",
                            server.uri().toString(),
                            "registrationId",
                            registration,
                            "data",
                            push));
        }

        void run(String script) {
            String session = tools.send("Target.attachToTarget", with("targetId", target))
                    .get("sessionId")
                    .getAsString();
            var command = with("method", "Runtime.evaluate");
            command.addProperty("id", 1);
            command.add("params", with("expression", script));
            tools.send(
                    "Target.sendMessageToTarget",
                    with("sessionId", session, "message", command.toString()));
        }
    }

    @Test
    void aTapTurnsPushOnAndTheWorkerShowsOneNoticeThatOpensTheInvite() {
        server.withPushTo(service).start();
        Player ben = server.user("Ben");
        Player ann = friendOf(ben, "Ann");
        ben.close();
        Device device = service.newDevice();
        Visitor laptop = subscribing(device).signedInAs(ben).open("/friends");
        expect(laptop.button("Turn on notifications")).isVisible();
        assertThat(laptop.page.evaluate("localStorage.asked")).isNull();
        laptop.audit("friends-push-offer").press("Turn on notifications");
        expect(laptop.text("Notifications are on.")).isVisible();
        assertThat(new Http(server.uri()).get("/api/push/key").text())
                .contains((String) laptop.page.evaluate("localStorage.subscribed"));

        var worker = new Worker(laptop);
        // Chromium forgets a notification if the list is read while it is on its way to the screen.
        worker.run(IN_WORKER);
        laptop.page.evaluate(
                "window.shown = 0; navigator.serviceWorker.addEventListener('message', ({ data }) => { if (data.shown) shown++; })");
        laptop.page.evaluate(
                "Object.defineProperty(document, 'hidden', { value: true, configurable: true })");
        laptop.wake();
        List<String> games = List.of("euchre", "spades");
        for (int sent = 1; sent <= games.size(); sent++) {
            ann.ok(new InviteSend(newId(), ben.id(), games.get(sent - 1), null, true));
            int count = sent;
            eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
                // A push is held if it overtook the page's word that it is hidden.
                server.time.advance(Duration.ofSeconds(2));
                return device.received.size() >= count;
            });
            worker.deliver(device.textOf(device.received.get(device.received.size() - 1)));
            laptop.await("shown === " + sent);
        }
        assertThat(
                        laptop.page.evaluate(
                                "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map(each => each.title)"))
                .isEqualTo(List.of("Ann invites you to Spades"));

        worker.run(
                "registration.getNotifications().then(([notification]) => dispatchEvent(new NotificationEvent('notificationclick', { notification })))");
        expect(laptop.heading("Ann invites you to Spades")).isVisible();
        laptop.audit("invite-page");
    }

    @Test
    void settingsHoldDevicesKindsAndQuietHoursAndSigningOutEndsPushes() {
        server.withPushTo(service).start();
        Device device = service.newDevice();
        Visitor laptop = subscribing(device).signedInAs(server.user("Ben")).open("/settings");
        laptop.audit("settings-with-notifications")
                .role(AriaRole.LINK, "Notification settings")
                .click();
        laptop.press("Turn on notifications").press("Send a test");
        assertThat(device.await(1).title()).isEqualTo("Notifications work");
        expect(laptop.role(AriaRole.REGION, "Devices"))
                .containsText(Pattern.compile("Chrome on Linux.*This device"));

        laptop.role(AriaRole.SWITCH, "Nudges").uncheck();
        laptop.text("Quiet hours").click();
        laptop.fill("From", "23:15");
        eventually()
                .until(() -> server.count(
                                "notice_setting WHERE muted = '{NUDGE}' AND quiet_from = '23:15'")
                        == 1);
        laptop.page.reload();
        expect(laptop.field("Until")).hasValue("08:00");
        expect(laptop.button("Send a test")).isVisible();
        expect(laptop.button("Turn on notifications")).isHidden();
        laptop.audit("notification-settings").choose("Account", "Sign out");

        laptop.await("!localStorage.subscribed");
        assertThat(server.count("push_subscription")).isZero();
    }

    @Test
    void aGuestWhoBringsTheirGamesToAnAccountKeepsTheirPushes() {
        server.withPushTo(service).start();
        Player ben = server.user("Ben");
        Visitor laptop = subscribing(service.newDevice())
                .signedInAs(server.guest("Gus"))
                .open("/settings/notifications");
        expect(laptop.press("Turn on notifications").button("Send a test")).isVisible();

        laptop.open("/signin")
                .fill("Username or email", "Ben")
                .fill("Password", "correct horse")
                .press("Sign in");

        laptop.await("/%s.*http/.test(localStorage['parlor.push'])".formatted(ben.id()));
        assertThat(server.count("push_subscription WHERE account_id = '" + ben.id() + "'"))
                .isOne();
    }

    @Test
    void plainHttpIsToldWhyAndAnIphoneHowToInstallAndBringItsGuest() {
        server.start();
        Player gus = server.guest("Gus");
        Visitor plain = phone().through(
                        URI.create("http://" + Chromium.PLAIN_HOST + ":" + server.port()))
                .signedInAs(gus)
                .open("/");
        expect(plain.press("Notifications").text("need Parlor on HTTPS")).isVisible();
        expect(plain.button("Turn on notifications")).isHidden();

        Visitor safari = phone();
        safari.page.addInitScript("navigator.standalone = false");
        safari.signedInAs(gus).open("/settings/notifications").press("Show me how");
        String code = safari.page.locator(".sign-in-code b").textContent();
        safari.audit("how-to-install");

        Visitor app = phone().open("/signin");
        app.role(AriaRole.LINK, "Use a code").click();
        app.fill("Code", code.toLowerCase(Locale.ROOT))
                .audit("sign-in-with-a-code")
                .press("Sign in");
        expect(app.heading("What shall we play, Gus?")).isVisible();
    }
}
