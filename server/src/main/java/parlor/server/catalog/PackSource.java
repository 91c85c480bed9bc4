package parlor.server.catalog;

import parlor.games.api.packs.Pack;
import parlor.protocol.http.PackKind;

import java.util.List;
import java.util.Optional;

/** Where the packs that tables play with come from. */
public interface PackSource {
    /** Those that every table is offered, the built-in one first. It answers from memory. */
    List<Pack> shared(PackKind kind);

    /** One of this person's own or their clubs', by {@link PackNames#ownKey}. It blocks. */
    Optional<Pack> own(String owner, String key);

    /** The shared pack of this id or name, or else the host's own if the value names it. */
    default Optional<Pack> find(PackKind kind, String value, Optional<Pack> own) {
        String key = PackNames.keyOf(value);
        return shared(kind).stream()
                .filter(pack ->
                        pack.id().equals(key) || PackNames.keyOf(pack.name()).equals(key))
                .findFirst()
                .or(() -> own.filter(
                                pack -> PackNames.ownKey(pack.id()).equals(PackNames.ownKey(value)))
                        .flatMap(pack -> pack.as(kind)));
    }
}
