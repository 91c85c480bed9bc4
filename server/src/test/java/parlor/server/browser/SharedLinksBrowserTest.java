package parlor.server.browser;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import java.net.URI;

/** The lobby and the TV show a way in that other devices can use, or say that there is none. */
class SharedLinksBrowserTest extends BrowserScenario {
    private static final String QR_CODE = "QR code of the table's link";

    @Test
    void onLoopbackTheHostIsToldAndByAnotherAddressTheLinkHasIt() {
        var ann = server.start().guest("Ann");
        String room = ann.create("guesswhat", null);

        Visitor host = laptop().beside(ann);
        expect(host.text("This link opens only on this computer")).isVisible();
        expect(host.role(AriaRole.IMG, QR_CODE)).isHidden();
        host.audit("lobby-local-link").press("Show on a TV");
        expect(host.text("On this computer only")).isVisible();
        host.audit("tv-dialog-local-link").open("/tv/" + room);
        expect(host.role(AriaRole.REGION, "How to join")).containsText("network address");
        host.audit("tv-local-link");

        String address = Chromium.PLAIN_HOST + ":" + server.port();
        host.through(URI.create("http://" + address)).beside(ann);
        expect(host.field("Link to this table")).hasValue("http://" + address + "/r/" + room);
        expect(host.role(AriaRole.IMG, QR_CODE)).isVisible();
        host.open("/tv/" + room);
        expect(host.role(AriaRole.REGION, "How to join")).containsText(address);
        expect(host.role(AriaRole.IMG, QR_CODE)).isVisible();
    }
}
