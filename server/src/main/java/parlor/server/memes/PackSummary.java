package parlor.server.memes;

import parlor.server.games.meme.Pack;

/**
 * A pack's name and size.
 *
 * @param captions how many different ones
 */
public record PackSummary(String name, int pictures, int captions, boolean builtIn) {
    public static PackSummary ofBuiltIn() {
        return of(PackCache.builtIn().pack());
    }

    static PackSummary of(Pack pack) {
        return new PackSummary(
                pack.name(),
                pack.pictures().size(),
                pack.captions().size(),
                pack.id().equals(Pack.BUILT_IN));
    }
}
