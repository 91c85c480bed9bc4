package parlor.games.api.packs;

import parlor.protocol.http.PackKind;

import java.util.Optional;

/** Content that a game is played with, and that hosts and players can add to. */
public sealed interface Pack permits PicturePack, QuestionPack {
    /** The id of the pack of each kind that comes with Parlor. */
    String BUILT_IN = "builtin";

    /** The value of a pack option that chooses no pack, where a game offers that. */
    String NONE = "none";

    /** The value of the option that picks it. */
    String id();

    String name();

    /** As much of it as a game that needs this kind can play with; empty if that is nothing. */
    Optional<Pack> as(PackKind kind);
}
