/** The rules of Wavelength. */
@NullMarked
package parlor.games.wavelength;

import org.jspecify.annotations.NullMarked;
