package parlor.server.memes;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.Packs;
import parlor.server.storage.Database;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The packs in memory, for the game to read. It has only the built-in one until it follows a
 * database.
 */
public final class PackCache implements Packs {
    private final Optional<BuiltInPack> builtIn;
    private volatile List<Pack> imported = List.of();

    public PackCache(Optional<BuiltInPack> builtIn) {
        this.builtIn = builtIn;
    }

    @Override
    public List<Pack> all() {
        return Stream.concat(builtIn.map(BuiltInPack::pack).stream(), imported.stream())
                .toList();
    }

    /**
     * Loads the hosts' packs, and keeps them up to date until the result is closed.
     *
     * <p>It first cleans any pictures that an earlier release stored. It also stores the built-in
     * ones, so that history keeps those a later release redraws.
     */
    public AutoCloseable follow(Database database) {
        var repository = new PackRepository(database.jdbi());
        database.jdbi().useHandle(UncleanedPictures::cleanAll);
        builtIn.ifPresent(own -> repository.keepPictures(own.pack(), own::file));
        return database.subscribe(PackRepository.CHANNEL, () -> imported = repository.all());
    }
}
