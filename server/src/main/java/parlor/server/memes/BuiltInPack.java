package parlor.server.memes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import parlor.server.files.Resources;
import parlor.server.games.meme.Pack;
import parlor.server.pictures.PictureFile;
import parlor.server.sheets.Sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The pack that comes with Parlor, put together from the resources under {@code memes/}. */
final class BuiltInPack {
    static final String NAME = "Parlor originals";

    private static final Pattern TITLE = Pattern.compile("<title>(.*?)</title>", Pattern.DOTALL);

    private final Map<String, PictureFile> files = new HashMap<>();
    private final Pack pack;

    BuiltInPack() {
        var cast = new Cast(new String(resource("cast.svg"), UTF_8));
        var captionsByScene = new LinkedHashMap<String, List<String>>();
        Sheet sheet =
                CaptionSheet.read(CaptionSheet.FILE_NAME, resource(CaptionSheet.FILE_NAME), UTF_8);
        for (Sheet.Row row : sheet.rows()) {
            captionsByScene
                    .computeIfAbsent(row.cell(CaptionSheet.IMAGE), scene -> new ArrayList<>())
                    .add(row.cell(CaptionSheet.CAPTION));
        }
        var pictures = new ArrayList<Pack.Picture>();
        captionsByScene.forEach((name, captions) -> {
            String scene = new String(resource("scenes/" + name), UTF_8);
            var file = new PictureFile("image/svg+xml", cast.complete(scene).getBytes(UTF_8));
            String hash = file.hash();
            files.put(hash, file);
            pictures.add(new Pack.Picture(hash, titleOf(scene), List.copyOf(captions)));
        });
        pack = new Pack(Pack.BUILT_IN, NAME, List.copyOf(pictures));
    }

    Pack pack() {
        return pack;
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

    private static byte[] resource(String name) {
        return Resources.read("/memes/" + name);
    }
}
