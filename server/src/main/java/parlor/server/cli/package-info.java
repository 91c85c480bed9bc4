/** The command line. */
@NullMarked
package parlor.server.cli;

import org.jspecify.annotations.NullMarked;
