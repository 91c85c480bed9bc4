package parlor.games.meme;

import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.PicturePack;
import parlor.games.meme.wire.MemePicture;

import java.util.List;

/**
 * One round as it was dealt. It is stored within {@link MemeEvent.Dealt}.
 *
 * @param picture the hash of its bytes
 * @param captions in the order shown
 * @param best positions in {@code captions}, in rising order
 */
public record Puzzle(
        String picture, @Nullable String alt, List<String> captions, List<Integer> best) {

    MemePicture shownPicture() {
        return new MemePicture(PicturePack.PICTURE_PATH + picture, alt);
    }
}
