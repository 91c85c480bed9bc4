/**
 * The word filter: its lists, and finding their words however they are disguised. It may use
 * {@code errors} and {@code text}.
 */
@NullMarked
package parlor.server.filter;

import org.jspecify.annotations.NullMarked;
