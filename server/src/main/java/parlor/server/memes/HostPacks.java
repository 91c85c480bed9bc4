package parlor.server.memes;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.PicturePack;
import parlor.server.catalog.PackNames;
import parlor.server.errors.PackException;

import java.util.List;
import java.util.Optional;

/** What a host can do with packs of their own. Running servers hear of each change. It blocks. */
public final class HostPacks {
    /**
     * The outcome of an import.
     *
     * @param replaced the pack that had the name before, if one did
     */
    public record Imported(PackSummary pack, @Nullable PackSummary replaced) {}

    /** Notified whenever a host saves or removes a pack of any kind. */
    public static final String CHANNEL = "meme_packs";

    private final MemeRepository repository;

    public HostPacks(Jdbi jdbi) {
        repository = new MemeRepository(jdbi);
    }

    /** Stores a pack in place of any with the same name, all or nothing. */
    public Imported save(PackDraft draft) {
        Optional<PicturePack> before = find(draft.pack().name());
        repository.save(draft.pack(), draft::file);
        return new Imported(
                PackSummary.of(draft.pack()), before.map(PackSummary::of).orElse(null));
    }

    public List<PicturePack> all() {
        return repository.all();
    }

    /** In the order of their names. */
    public List<PackSummary> list() {
        return repository.all().stream().map(PackSummary::of).toList();
    }

    /**
     * Takes a pack off offer. Games that used it keep their pictures.
     *
     * @throws PackException if the name is not that of a host's pack
     */
    public PackSummary remove(String name) {
        if (PackNames.isBuiltIn(name)) {
            throw new PackException("The built-in pack cannot be removed.");
        }
        PicturePack pack = find(name)
                .orElseThrow(() -> new PackException("There is no pack " + PackFolder.quoted(name)
                        + ". See 'parlor memes list'."));
        repository.remove(pack.id());
        return PackSummary.of(pack);
    }

    private Optional<PicturePack> find(String name) {
        return repository.all().stream()
                .filter(pack -> pack.id().equals(PackNames.keyOf(name)))
                .findFirst();
    }
}
