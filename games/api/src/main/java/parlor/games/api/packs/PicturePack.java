package parlor.games.api.packs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.PackKind;

import java.util.List;
import java.util.Optional;

/**
 * Pictures and their best captions. Any other caption in the pack may be offered as a wrong one.
 */
public record PicturePack(String id, String name, List<Picture> pictures) implements Pack {
    /** Where the server offers pictures, each under its hash. */
    public static final String PICTURE_PATH = "/api/memes/pictures/";

    /** How many of a picture's best captions a round offers. */
    public static final int BEST_OFFERED = 2;

    /** How many other captions a round offers. */
    public static final int OTHERS_OFFERED = 5;

    /**
     * A picture. In a pack of {@link PackKind#MEMES} it has at least {@link #BEST_OFFERED} best
     * captions and, elsewhere in its pack, at least {@link #OTHERS_OFFERED} others.
     *
     * @param hash the end of its address: that of its bytes, or random for a player's own photo
     */
    public record Picture(String hash, @Nullable String alt, List<String> best) {}

    /** Every caption, once. */
    public List<String> captions() {
        return pictures.stream()
                .flatMap(picture -> picture.best().stream())
                .distinct()
                .toList();
    }

    @Override
    public Optional<Pack> as(PackKind kind) {
        return switch (kind) {
            case QUESTIONS -> Optional.empty();
            case PICTURES -> pictures.isEmpty() ? Optional.empty() : Optional.of(this);
            case MEMES -> captioned();
        };
    }

    private Optional<Pack> captioned() {
        var pack = new PicturePack(
                id,
                name,
                pictures.stream()
                        .filter(picture -> picture.best().size() >= BEST_OFFERED)
                        .toList());
        int mostBest = pack.pictures.stream()
                .mapToInt(picture -> picture.best().size())
                .max()
                .orElse(0);
        return pack.captions().size() - mostBest >= OTHERS_OFFERED
                ? Optional.of(pack)
                : Optional.empty();
    }
}
