package parlor.games.api.notation;

/**
 * A game whose hands can be written down, for {@code parlor check}, {@code parlor advise} and
 * downloads.
 */
public interface HasNotation {
    Notation notation();
}
