package parlor.games.api.packs;

import java.util.List;

/** The packs that a new match can use. */
public interface Packs {
    /** The built-in pack first. It answers from memory, on any thread. */
    List<Pack> all();
}
