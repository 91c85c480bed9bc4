/** Packs of questions, and of pictures. */
@NullMarked
package parlor.games.api.packs;

import org.jspecify.annotations.NullMarked;
