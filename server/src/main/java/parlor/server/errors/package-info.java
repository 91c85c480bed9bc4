/** The exceptions whose messages are meant for players and hosts. It uses no other package. */
@NullMarked
package parlor.server.errors;

import org.jspecify.annotations.NullMarked;
