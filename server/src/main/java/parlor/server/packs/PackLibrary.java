package parlor.server.packs;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.PicturePack;
import parlor.games.api.packs.QuestionPack;
import parlor.protocol.User;
import parlor.protocol.http.PackInfo;
import parlor.protocol.http.PackKind;
import parlor.server.catalog.PackNames;
import parlor.server.catalog.PackSource;
import parlor.server.memes.HostPacks;
import parlor.server.memes.UncleanedPictures;
import parlor.server.storage.Database;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The built-in, the hosts' and the shared packs, which are kept in memory, and players' own, which
 * are not.
 */
public final class PackLibrary implements PackSource {
    private final BuiltInPacks builtIn;
    private final Jdbi jdbi;
    private volatile List<Pack> shared;

    /** It has only the built-in packs until it follows the database. */
    public PackLibrary(BuiltInPacks builtIn, Jdbi jdbi) {
        this.builtIn = builtIn;
        this.jdbi = jdbi;
        shared = builtIn.all();
    }

    /**
     * Loads the hosts' packs, and keeps them up to date until the result is closed. It first cleans
     * any pictures that an earlier release stored, and stores the built-in ones.
     */
    public AutoCloseable follow(Database database) {
        jdbi.useHandle(UncleanedPictures::cleanAll);
        builtIn.pictures().ifPresent(pictures -> pictures.keepPictures(jdbi));
        return database.subscribe(HostPacks.CHANNEL, this::reload);
    }

    /**
     * Reads what everyone is offered. A pack that the host imports displaces a player's of the same
     * name. It blocks.
     */
    public synchronized void reload() {
        var all = new ArrayList<Pack>(builtIn.all());
        all.addAll(new HostPacks(jdbi).all());
        all.addAll(new HostQuestions(jdbi).all());
        Set<String> taken =
                all.stream().map(pack -> PackNames.keyOf(pack.name())).collect(Collectors.toSet());
        jdbi.useHandle(handle -> {
            var rows = new PackRows(handle);
            for (PackRows.Head head : rows.shared()) {
                String name = requireNonNull(head.sharedAs());
                if (!taken.contains(PackNames.keyOf(name))) {
                    all.add(rows.pack(head, PackNames.keyOf(name), name));
                }
            }
        });
        shared = List.copyOf(all);
    }

    /** Whether everyone is offered a pack of this name already. */
    boolean offers(String name) {
        return shared.stream()
                .anyMatch(pack -> PackNames.keyOf(pack.name()).equals(PackNames.keyOf(name)));
    }

    @Override
    public List<Pack> shared(PackKind kind) {
        return shared.stream().flatMap(pack -> pack.as(kind).stream()).toList();
    }

    @Override
    public Optional<Pack> own(String owner, String key) {
        UUID id = UUID.fromString(owner);
        return jdbi.withHandle(handle -> Stream.concat(
                        new PackRows(handle).ownedBy(id).stream(),
                        new PackRows(handle).lentTo(id).stream())
                .filter(head -> PackNames.keyOf(head.name()).equals(key))
                .findFirst()
                .map(head -> new PackRows(handle).pack(head, PackNames.ownValue(head.name()))));
    }

    /** Those that everyone is offered, then this person's own, and then their clubs'. It blocks. */
    List<PackInfo> describe(Optional<User> caller) {
        var all = new ArrayList<PackInfo>();
        shared.forEach(pack -> all.add(infoOf(pack, null)));
        caller.ifPresent(user -> jdbi.useHandle(handle -> {
            var rows = new PackRows(handle);
            UUID id = UUID.fromString(user.id());
            rows.ownedBy(id)
                    .forEach(head -> all.add(infoOf(rows, head, head.id().toString())));
            rows.lentTo(id).forEach(head -> all.add(infoOf(rows, head, null)));
        }));
        return all;
    }

    private static PackInfo infoOf(PackRows rows, PackRows.Head head, @Nullable String id) {
        String value = PackNames.ownValue(head.name());
        // Questions are counted where they are, since a person may have thousands.
        return head.holds() == PackKind.QUESTIONS
                ? questionsInfo(value, head.name(), rows.categories(head.id()), id)
                : infoOf(rows.pack(head, value), id);
    }

    private static PackInfo infoOf(Pack pack, @Nullable String id) {
        if (pack instanceof QuestionPack questions) {
            return questionsInfo(
                    pack.id(),
                    pack.name(),
                    questions.entries().stream()
                            .map(entry -> new PackInfo.Category(entry.category(), 1))
                            .toList(),
                    id);
        }
        List<PackKind> kinds = Stream.of(PackKind.values())
                .filter(kind -> pack.as(kind).isPresent())
                .toList();
        return new PackInfo(
                pack.id(),
                pack.name(),
                PackKind.PICTURES,
                kinds,
                ((PicturePack) pack).pictures().size(),
                List.of(),
                id);
    }

    /** Adds up the counts of categories that differ only in case. */
    private static PackInfo questionsInfo(
            String value, String name, List<PackInfo.Category> counts, @Nullable String id) {
        var sizes = new TreeMap<String, Integer>(String.CASE_INSENSITIVE_ORDER);
        counts.forEach(count -> sizes.merge(count.name(), count.size(), Integer::sum));
        return new PackInfo(
                value,
                name,
                PackKind.QUESTIONS,
                sizes.isEmpty() ? List.of() : List.of(PackKind.QUESTIONS),
                counts.stream().mapToInt(PackInfo.Category::size).sum(),
                sizes.entrySet().stream()
                        .map(size -> new PackInfo.Category(size.getKey(), size.getValue()))
                        .toList(),
                id);
    }
}
