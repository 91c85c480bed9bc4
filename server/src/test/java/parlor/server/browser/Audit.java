package parlor.server.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ViewportSize;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Holds what a page shows to WCAG 2.2 AA in both themes and to a phone's width. */
final class Audit {
    static final String SCREENSHOTS = System.getProperty("parlor.screenshots");
    private static final ViewportSize PHONE = new ViewportSize(360, 740);
    private static final List<ViewportSize> PHOTOGRAPHED =
            List.of(PHONE, new ViewportSize(740, 360), new ViewportSize(1280, 720));
    private static final Set<String> PASSED = new HashSet<>();

    /** The looks of text whose contrast has passed in this run, as a JSON list. */
    private static String legible = "[]";

    private final Page page;
    private final Inspector inspector;

    Audit(Page page) {
        this.page = page;
        this.inspector = new Inspector(page);
    }

    /** Leaves the page at the size it had, and in the light theme that every device starts in. */
    void check(String screen) {
        if (PASSED.contains(screen)) {
            return;
        }
        ViewportSize own = page.viewportSize();
        List<String> faults = new ArrayList<>();
        inspector.run("shareLegible(" + legible + ").length");
        faults.addAll(inTheme(ColorScheme.DARK, "colourViolations()"));
        faults.addAll(inTheme(ColorScheme.LIGHT, "allViolations()"));
        legible = inspector.run("shareLegible([])").toString();
        faults.addAll(overflowAt(own));
        if (SCREENSHOTS != null) {
            for (ViewportSize size : PHOTOGRAPHED) {
                faults.addAll(overflowAt(size));
                photograph(screen, ColorScheme.DARK);
                photograph(screen, ColorScheme.LIGHT);
            }
            resize(PHONE);
            photographWholePage(screen);
        } else if (own.width != PHONE.width) {
            faults.addAll(overflowAt(PHONE));
        }
        resize(own);
        if (!faults.isEmpty()) {
            throw new AssertionError(screen + " fails its audit:\n" + String.join("\n", faults));
        }
        PASSED.add(screen);
    }

    private List<String> inTheme(ColorScheme theme, String call) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        return inspector.findings(call).stream()
                .map(fault -> "[" + name(theme) + "] " + fault)
                .toList();
    }

    private List<String> overflowAt(ViewportSize size) {
        resize(size);
        return inspector.findings("overflow()");
    }

    private void resize(ViewportSize size) {
        ViewportSize now = page.viewportSize();
        if (now.width != size.width || now.height != size.height) {
            page.setViewportSize(size.width, size.height);
            inspector.run("settle()");
        }
    }

    private void photograph(String screen, ColorScheme theme) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        inspector.run("settle()");
        ViewportSize size = page.viewportSize();
        String file = "%s-%dx%d-%s.png".formatted(screen, size.width, size.height, name(theme));
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(SCREENSHOTS, file)));
    }

    private void photographWholePage(String screen) {
        if (page.evaluate("document.documentElement.scrollHeight > innerHeight").equals(true)) {
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of(SCREENSHOTS, screen + "-whole.png")));
        }
    }

    private static String name(ColorScheme theme) {
        return theme.name().toLowerCase(Locale.ROOT);
    }
}
