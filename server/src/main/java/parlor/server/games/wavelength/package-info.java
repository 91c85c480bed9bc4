/** The rules of Wavelength. */
@NullMarked
package parlor.server.games.wavelength;

import org.jspecify.annotations.NullMarked;
