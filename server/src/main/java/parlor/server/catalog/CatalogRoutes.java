package parlor.server.catalog;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameSpec;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.TableSizes;
import parlor.games.api.packs.Pack;
import parlor.protocol.Codec;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Page;
import parlor.protocol.http.TableSize;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.webclient.StaticFiles;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The HTTP routes that list the games, and that serve the screens of plug-ins. */
public final class CatalogRoutes {
    private static final String CATALOG = "catalog.json";

    private final Codec codec = new Codec();
    private final GameCatalog games;
    private final PackSource packs;
    private final Map<String, StaticFiles> screens = new HashMap<>();

    public CatalogRoutes(GameCatalog games, PackSource packs) {
        this.games = games;
        this.packs = packs;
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
        List<TableSize> sizes = TableSizes.of(game.rules());
        return new GameInfo(
                spec.id(),
                spec.name(),
                spec.minPlayers(),
                spec.maxPlayers(),
                spec.options().stream().map(this::withPacks).toList(),
                spec.presets(),
                !game.hasBots(),
                game.botLevels().size() > 1 ? game.botLevels() : null,
                game.rules() instanceof ListsLegalMoves,
                game.seatsLatecomers(),
                spec.endsOnRequest(),
                spec.playsDaily(),
                spec.hasLeaderboard(),
                spec.tagline(),
                spec.howToPlay(),
                addressOf(game.id(), "screen.js"),
                addressOf(game.id(), "screen.css"),
                sizes.isEmpty() ? null : sizes,
                game.eventFormats().isEmpty() ? null : game.eventFormats());
    }

    private OptionInfo withPacks(OptionInfo option) {
        if (option.pack() == null) {
            return option;
        }
        List<OptionChoice> choices = Stream.concat(
                        requireNonNull(option.choices()).stream()
                                .filter(choice -> choice.value().equals(Pack.NONE)),
                        packs.shared(option.pack()).stream()
                                .map(pack -> new OptionChoice(pack.id(), pack.name())))
                .toList();
        return new OptionInfo(
                option.name(),
                option.label(),
                option.help(),
                option.kind(),
                option.defaultValue(),
                choices,
                null,
                null,
                option.pack());
    }

    private @Nullable String addressOf(String game, String name) {
        StaticFiles files = requireNonNull(screens.get(game));
        return files.names().contains(name) ? pathOf(game, name) + "?v=" + files.version() : null;
    }

    private static String pathOf(String game, String name) {
        return "/screens/" + game + "/" + name;
    }
}
