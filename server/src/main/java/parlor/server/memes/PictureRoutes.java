package parlor.server.memes;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

import org.jdbi.v3.core.Jdbi;

import parlor.games.api.packs.Pack;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.pictures.PictureFile;

import java.util.Optional;
import java.util.regex.Pattern;

/** Serves pictures by their hashes, which only those who were shown one can know. */
public final class PictureRoutes {
    private static final long CACHED_BYTES =
            Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final Pattern HASH = Pattern.compile("[\\w-]{43}");

    private final PackRepository repository;

    /** A whole table asks for each picture at the same moment. */
    private final Cache<String, PictureFile> recent = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((String hash, PictureFile file) -> file.bytes().length)
            .build();

    public PictureRoutes(Jdbi jdbi) {
        repository = new PackRepository(jdbi);
    }

    public void addTo(Router router, WorkerPool sql) {
        router.add("GET", Pack.PICTURE_PATH + "{hash}", sql, this::picture);
    }

    private Response picture(Request request) {
        PictureFile file = recent.get(request.segment("hash"), this::load);
        return Response.content(file.contentType(), file.bytes()).cachedForGood();
    }

    private PictureFile load(String hash) {
        return Optional.of(hash)
                .filter(HASH.asMatchPredicate())
                .flatMap(repository::picture)
                .orElseThrow(() -> new Refusal("not_found", "There is no such picture."));
    }
}
