/** Moves and views of Wavelength. */
@NullMarked
package parlor.protocol.wavelength;

import org.jspecify.annotations.NullMarked;
