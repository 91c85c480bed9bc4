/** Packs of pictures and captions. */
@NullMarked
package parlor.games.api.packs;

import org.jspecify.annotations.NullMarked;
