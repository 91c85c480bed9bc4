package parlor.server.memes;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.PicturePack;

/**
 * A pack's name and size.
 *
 * @param captions how many different ones
 */
public record PackSummary(String name, int pictures, int captions, boolean builtIn) {
    public static PackSummary of(BuiltInPack builtIn) {
        return of(builtIn.pack());
    }

    static PackSummary of(PicturePack pack) {
        return new PackSummary(
                pack.name(),
                pack.pictures().size(),
                pack.captions().size(),
                pack.id().equals(Pack.BUILT_IN));
    }
}
