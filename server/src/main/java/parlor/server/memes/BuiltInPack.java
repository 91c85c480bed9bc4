package parlor.server.memes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.PicturePack;
import parlor.games.api.packs.UsesPacks;
import parlor.server.catalog.HostedGame;
import parlor.server.catalog.PackNames;
import parlor.server.pictures.PictureFile;
import parlor.server.sheets.Sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The pictures that come with Parlor, put together from the drawings and captions that a game
 * brings.
 */
public final class BuiltInPack {

    private static final Pattern TITLE = Pattern.compile("<title>(.*?)</title>", Pattern.DOTALL);

    private final Map<String, PictureFile> files = new HashMap<>();
    private final PicturePack pack;

    /** Empty if none of these games brings one. */
    public static Optional<BuiltInPack> of(List<HostedGame> games) {
        return games.stream()
                .flatMap(game -> game.rules() instanceof UsesPacks user
                        ? user.shippedPictures().stream()
                        : Stream.empty())
                .findFirst()
                .map(BuiltInPack::new);
    }

    private BuiltInPack(UsesPacks.ShippedPictures shipped) {
        var captionsByScene = new LinkedHashMap<String, List<String>>();
        Sheet sheet = CaptionSheet.read(
                CaptionSheet.FILE_NAME, shipped.captions().getBytes(UTF_8), UTF_8);
        for (Sheet.Row row : sheet.rows()) {
            captionsByScene
                    .computeIfAbsent(row.cell(CaptionSheet.IMAGE), scene -> new ArrayList<>())
                    .add(row.cell(CaptionSheet.CAPTION));
        }
        var pictures = new ArrayList<PicturePack.Picture>();
        captionsByScene.forEach((name, captions) -> {
            String scene = shipped.drawings().apply(name);
            var file = new PictureFile("image/svg+xml", scene.getBytes(UTF_8));
            String hash = file.hash();
            files.put(hash, file);
            pictures.add(new PicturePack.Picture(hash, titleOf(scene), List.copyOf(captions)));
        });
        pack = new PicturePack(Pack.BUILT_IN, PackNames.BUILT_IN, List.copyOf(pictures));
    }

    public PicturePack pack() {
        return pack;
    }

    /** Stores its pictures, so that history keeps those that a later release redraws. */
    public void keepPictures(Jdbi jdbi) {
        new MemeRepository(jdbi).keepPictures(pack, this::file);
    }

    PictureFile file(String hash) {
        return requireNonNull(files.get(hash));
    }

    private static String titleOf(String scene) {
        return TITLE.matcher(scene)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1)
                .replaceAll("\\s+", " ")
                .strip()
                .replace("&amp;", "&");
    }
}
