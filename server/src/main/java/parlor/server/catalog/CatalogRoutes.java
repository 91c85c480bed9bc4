package parlor.server.catalog;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameSpec;
import parlor.protocol.Codec;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Page;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.webclient.StaticFiles;

import java.util.HashMap;
import java.util.Map;

/** The HTTP routes that list the games, and that serve the screens of plug-ins. */
public final class CatalogRoutes {
    private static final String CATALOG = "catalog.json";

    private final Codec codec = new Codec();
    private final GameCatalog games;
    private final Map<String, StaticFiles> screens = new HashMap<>();

    public CatalogRoutes(GameCatalog games) {
        this.games = games;
        games.all().forEach(game -> screens.put(game.id(), StaticFiles.of(game.screen())));
    }

    public void addTo(Router router) {
        router.get("/api/catalog", this::catalog);
        screens.forEach((game, files) -> files.names()
                .forEach(name ->
                        router.get(pathOf(game, name), request -> files.serve(name, request))));
    }

    /** Every page waits for it, so it is compressed like the client's own files. */
    private Response catalog(Request request) {
        byte[] json =
                codec.encode(new Page<>(games.all().stream().map(this::describe).toList(), null));
        return StaticFiles.of(Map.of(CATALOG, json))
                .serve(CATALOG, request)
                .header("cache-control", "no-store");
    }

    private GameInfo describe(HostedGame game) {
        GameSpec spec = game.spec();
        return new GameInfo(
                spec.id(),
                spec.name(),
                spec.minPlayers(),
                spec.maxPlayers(),
                spec.options(),
                spec.presets(),
                !game.hasBots(),
                game.seatsLatecomers(),
                spec.endsOnRequest(),
                spec.playsDaily(),
                spec.tagline(),
                spec.howToPlay(),
                addressOf(game.id(), "screen.js"),
                addressOf(game.id(), "screen.css"));
    }

    private @Nullable String addressOf(String game, String name) {
        StaticFiles files = requireNonNull(screens.get(game));
        return files.names().contains(name) ? pathOf(game, name) + "?v=" + files.version() : null;
    }

    private static String pathOf(String game, String name) {
        return "/screens/" + game + "/" + name;
    }
}
