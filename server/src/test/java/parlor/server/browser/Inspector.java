package parlor.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Calls the functions of {@code inspector.js} on a page. They run in a world of their own, as an
 * extension's would, so neither the page's security policy nor a fake clock gets in their way.
 */
final class Inspector {
    private static final String SCRIPTS =
            read("/axe.min.js") + "\n" + read("/browser/inspector.js");

    private final Page page;
    private CDPSession devTools;

    Inspector(Page page) {
        this.page = page;
    }

    /** The findings of a function that returns a line for each. */
    List<String> findings(String call) {
        return run(call).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    JsonElement run(String call) {
        int world = world();
        if (!evaluate(world, "'axe' in globalThis").getAsBoolean()) {
            evaluate(world, SCRIPTS);
        }
        return evaluate(world, call);
    }

    /** The same world for as long as the document lasts. */
    private int world() {
        if (devTools == null) {
            devTools = page.context().newCDPSession(page);
        }
        JsonObject tree = devTools.send("Page.getFrameTree").getAsJsonObject("frameTree");
        var request = new JsonObject();
        request.add("frameId", tree.getAsJsonObject("frame").get("id"));
        request.addProperty("worldName", "inspector");
        return devTools.send("Page.createIsolatedWorld", request)
                .get("executionContextId")
                .getAsInt();
    }

    private JsonElement evaluate(int world, String script) {
        var request = new JsonObject();
        request.addProperty("contextId", world);
        request.addProperty("expression", script);
        request.addProperty("awaitPromise", true);
        request.addProperty("returnByValue", true);
        JsonObject reply = devTools.send("Runtime.evaluate", request);
        if (reply.has("exceptionDetails")) {
            throw new IllegalStateException(
                    "The inspector failed: " + reply.get("exceptionDetails"));
        }
        return reply.getAsJsonObject("result").get("value");
    }

    static String read(String resource) {
        try (InputStream script = Inspector.class.getResourceAsStream(resource)) {
            return new String(script.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
