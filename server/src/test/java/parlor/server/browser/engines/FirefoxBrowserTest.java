package parlor.server.browser.engines;

import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

import parlor.server.testing.Ports;
import parlor.server.testing.Programs;

/** The short evening in Firefox. */
class FirefoxBrowserTest extends ShortEvening {
    @Override
    RemoteWebDriver launch() {
        var service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Programs.findOrSkip("geckodriver").toFile())
                .usingPort(Ports.unused())
                .build();
        var options = new FirefoxOptions()
                .setBinary(Programs.findOrSkip("firefox"))
                .addArguments("-headless")
                .addPreference("layout.frame_rate", 20)
                .addPreference("dom.ipc.processPrelaunch.enabled", false)
                .enableBiDi();
        var driver = new FirefoxDriver(service, options);
        // Its window is never narrower than 500 pixels.
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(360, 740);
        return driver;
    }
}
