/** Hands of cards written down as JSON, and their replay on the engines that live tables use. */
@NullMarked
package parlor.server.notation;

import org.jspecify.annotations.NullMarked;
