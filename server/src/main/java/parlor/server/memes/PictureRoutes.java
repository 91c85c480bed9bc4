package parlor.server.memes;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.PicturePack;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.pictures.PictureFile;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Serves pictures by their hashes, which only those who were shown one can know. */
public final class PictureRoutes {
    private static final long CACHED_BYTES =
            Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final Pattern HASH = Pattern.compile("[\\w-]{43}");

    private final MemeRepository repository;

    /**
     * Players' own, by their ids. They can be deleted, so no cache but a browser's may keep them.
     */
    private final Function<String, Optional<PictureFile>> photos;

    /** A whole table asks for each picture at the same moment. */
    private final Cache<String, @Nullable PictureFile> recent = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((String hash, PictureFile file) -> file.bytes().length)
            .build();

    public PictureRoutes(Jdbi jdbi, Function<String, Optional<PictureFile>> photos) {
        this.photos = photos;
        repository = new MemeRepository(jdbi);
    }

    public void addTo(Router router, WorkerPool sql) {
        router.add("GET", PicturePack.PICTURE_PATH + "{hash}", sql, this::picture);
    }

    private Response picture(Request request) {
        Optional<String> hash =
                Optional.of(request.segment("hash")).filter(HASH.asMatchPredicate());
        return hash.map(key ->
                        recent.get(key, missing -> repository.picture(missing).orElse(null)))
                .map(file -> send(file).cachedForGood())
                .or(() -> hash.flatMap(photos)
                        .map(file -> send(file).header("cache-control", "private, max-age=86400")))
                .orElseThrow(() -> new Refusal("not_found", "There is no such picture."));
    }

    private static Response send(PictureFile file) {
        return Response.content(file.contentType(), file.bytes());
    }
}
