package parlor.games.wavelength.wire;

import org.jspecify.annotations.Nullable;

/**
 * What one Wavelength player alone may know.
 *
 * @param word this seat's word in this round, once written
 * @param vote this seat's vote in this round, once cast
 */
public record WavelengthSeatView(
        @Nullable String word, @Nullable Boolean vote) {}
