package parlor.server.memes;

import parlor.server.games.meme.Pack;
import parlor.server.games.meme.Packs;
import parlor.server.storage.Database;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The packs in memory, for the game to read. It has only the built-in one until it is stocked. */
public final class PackCache implements Packs {
    /** Shared, since it never changes, and put together while the database is starting. */
    private static final CompletableFuture<BuiltInPack> BUILT_IN =
            CompletableFuture.supplyAsync(BuiltInPack::new);

    private volatile List<Pack> imported = List.of();

    static BuiltInPack builtIn() {
        return BUILT_IN.join();
    }

    @Override
    public List<Pack> all() {
        return Stream.concat(Stream.of(builtIn().pack()), imported.stream()).toList();
    }

    /**
     * Puts the hosts' packs on the shelf, and keeps them up to date until the result is closed.
     *
     * <p>It first cleans any pictures that an earlier release stored. It also stores the built-in
     * ones, so that history keeps those a later release redraws.
     */
    public AutoCloseable stockFrom(Database database) {
        var repository = new PackRepository(database.jdbi());
        database.jdbi().useHandle(UncleanedPictures::cleanAll);
        repository.keepPictures(builtIn().pack(), builtIn()::file);
        return database.subscribe(PackRepository.CHANNEL, () -> imported = repository.all());
    }
}
