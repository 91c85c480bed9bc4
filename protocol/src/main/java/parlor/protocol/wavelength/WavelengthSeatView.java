package parlor.protocol.wavelength;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.SeatView;

/**
 * What one Wavelength player alone may know.
 *
 * @param asked whether the table is waiting for this seat's word or vote
 * @param word this seat's word in this round, once written
 * @param vote this seat's vote in this round, once cast
 */
@JsonTypeName("wavelength")
public record WavelengthSeatView(
        int seat,
        int step,
        boolean asked,
        @Nullable String word,
        @Nullable Boolean vote) implements SeatView {}
