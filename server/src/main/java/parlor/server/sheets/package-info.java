/**
 * Reads a host's table of rows from a CSV or an Excel file, whatever the rows are about. It may use
 * {@code errors}, {@code files} and {@code text}.
 */
@NullMarked
package parlor.server.sheets;

import org.jspecify.annotations.NullMarked;
