/** The JSON of Wavelength: its moves, views and rounds. */
@NullMarked
package parlor.games.wavelength.wire;

import org.jspecify.annotations.NullMarked;
