package parlor.games.api.packs;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * Pictures and their best captions. Any other caption in the pack may be offered as a wrong one.
 *
 * @param id the value of the {@code pack} option that picks it
 */
public record Pack(String id, String name, List<Picture> pictures) {
    /** The id of the pack that comes with Parlor, and the only one that is ranked. */
    public static final String BUILT_IN = "builtin";

    /** Where the server offers pictures, each under its hash. */
    public static final String PICTURE_PATH = "/api/memes/pictures/";

    /** How many of a picture's best captions a round offers. */
    public static final int BEST_OFFERED = 2;

    /** How many other captions a round offers. */
    public static final int OTHERS_OFFERED = 5;

    /**
     * A picture, with at least {@link #BEST_OFFERED} best captions and, elsewhere in its pack, at
     * least {@link #OTHERS_OFFERED} others.
     *
     * @param hash of its bytes
     */
    public record Picture(String hash, @Nullable String alt, List<String> best) {}

    /** Every caption, once. */
    public List<String> captions() {
        return pictures.stream()
                .flatMap(picture -> picture.best().stream())
                .distinct()
                .toList();
    }
}
