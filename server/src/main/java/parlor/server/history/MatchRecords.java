package parlor.server.history;

import static java.util.Objects.requireNonNull;

import parlor.server.catalog.GameCatalog;
import parlor.server.storage.StoredJson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes the stored forms of every game's matches. */
public final class MatchRecords {
    private final Map<String, StoredJson> forms = new HashMap<>();
    private final StoredJson plain = new StoredJson(List.of());

    public MatchRecords(GameCatalog games) {
        games.all()
                .forEach(game -> forms.put(game.id(), new StoredJson(game.spec().eventKinds())));
    }

    String write(String game, MatchRecord record) {
        return formOf(game).write(record);
    }

    public MatchRecord read(String game, int format, String json) {
        if (format > MatchRecord.FORMAT) {
            throw new IllegalStateException("A match was written by a newer Parlor");
        }
        return formOf(game).read(json, MatchRecord.class);
    }

    String write(Outline outline) {
        return plain.write(outline);
    }

    Outline readOutline(String json) {
        return plain.read(json, Outline.class);
    }

    private StoredJson formOf(String game) {
        return requireNonNull(forms.get(game), game);
    }
}
